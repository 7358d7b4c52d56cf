// A root folder of the sandbox's own, in which other files don't exist at all.
#define _GNU_SOURCE
#include "os/linux.h"

#ifdef CONFINE_LINUX
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/path.h"
#include "os/files.h"
#include "os/scratch.h"

// The new root is put together on top of a folder that holds nothing that it needs.
#define STAGE "/proc"

static char *staged(Arena *arena, const char *path)
{
    return format(arena, STAGE "%s", path);
}

// A mount's other restrictions have to be repeated, as a user namespace may not lift them.
static bool make_read_only(const char *path)
{
    struct statvfs system;
    if (statvfs(path, &system) != 0) {
        return false;
    }
    unsigned long kept = ((system.f_flag & ST_NODEV) != 0 ? MS_NODEV : 0) |
                         ((system.f_flag & ST_NOEXEC) != 0 ? MS_NOEXEC : 0);
    return mount(NULL, path, NULL, MS_REMOUNT | MS_BIND | MS_RDONLY | MS_NOSUID | kept, NULL) == 0;
}

static bool show(Arena *arena, const char *path, Error *error)
{
    const char *real = file_real_path(arena, path), *place = staged(arena, path);
    if (real == NULL) {
        return true; // this machine has none
    }
    if (!folder_make(path_folder(arena, place), error)) {
        return false;
    }
    bool ok;
    if (!same(real, path)) {
        ok = symlink(real, place) == 0 || errno == EEXIST;
    } else {
        bool is_folder = file_kind(path) == FILE_FOLDER;
        ok = (is_folder ? mkdir(place, 0755) : mknod(place, S_IFREG | 0644, 0)) == 0 &&
             mount(path, place, NULL, MS_BIND | MS_REC, NULL) == 0 && make_read_only(place);
    }
    return ok || fail(error, "can't show %s in the sandbox: %s", path, strerror(errno));
}

static bool add_scratch(Arena *arena, const Plan *plan)
{
    const char *place = STAGE CONFINE_FOLDER;
    if (mkdir(place, 0755) != 0) {
        return false;
    }
    if (plan->folder != NULL) {
        return mount(plan->folder, place, NULL, MS_BIND, NULL) == 0;
    }
    // Twice the limit, so that a program is seen to pass it before dicelab's own writes can fail.
    size_t bytes = 2 * plan->disk_bytes;
    return mount("scratch", place, "tmpfs", MS_NOSUID | MS_NODEV,
                 format(arena, "mode=700,size=%zu,nr_inodes=%zu", bytes,
                        bytes / SCRATCH_LEAST_FILE_BYTES)) == 0;
}

static bool add_proc(void)
{
    unsigned long flags = MS_RDONLY | MS_NOSUID | MS_NODEV | MS_NOEXEC;
    return mkdir(STAGE "/proc", 0755) == 0 &&
           mount("proc", STAGE "/proc", "proc", flags, "hidepid=2") == 0 &&
           symlink("/proc/self/fd", STAGE "/dev/fd") == 0 &&
           symlink("fd/0", STAGE "/dev/stdin") == 0 && symlink("fd/1", STAGE "/dev/stdout") == 0 &&
           symlink("fd/2", STAGE "/dev/stderr") == 0;
}

// With both arguments ".", the old root ends up on top of the new one, ready to be taken off.
static bool switch_root(void)
{
    SAVE_COVERAGE();
    return chdir(STAGE) == 0 && syscall(SYS_pivot_root, ".", ".") == 0 &&
           umount2(".", MNT_DETACH) == 0 && chdir("/") == 0 && make_read_only("/");
}

bool linux_build_root(Arena *arena, const Plan *plan, Error *error)
{
    if (mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) != 0 ||
        mount("root", STAGE, "tmpfs", MS_NOSUID | MS_NODEV, "mode=755") != 0 ||
        !add_scratch(arena, plan)) {
        return fail(error, "can't mount in a namespace: %s", strerror(errno));
    }
    FOR_EACH (const char *, path, plan->readable) {
        if (!show(arena, *path, error)) {
            return false;
        }
    }
    for (const char *const *device = linux_devices; *device != NULL; device++) {
        if (!show(arena, *device, error)) {
            return false;
        }
    }
    return (add_proc() && switch_root()) ||
           fail(error, "can't give the sandbox its own root: %s", strerror(errno));
}
#endif
