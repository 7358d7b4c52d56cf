#include "os/disk.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool disk_facts(Arena *arena, const char *path, DiskFacts *facts)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return false;
    }
    facts->bytes = (uint64_t)status.st_size;
    facts->age_seconds = difftime(time(NULL), status.st_mtime);
    facts->stamp =
        format(arena, "%ju %jd %jd.%09ld %jd", (uintmax_t)status.st_ino, (intmax_t)status.st_size,
               (intmax_t)status.st_mtime, (long)status.st_mtim.tv_nsec, (intmax_t)status.st_ctime);
    return true;
}

bool disk_read_part(Arena *arena, const char *path, uint64_t offset, size_t length, Str *bytes)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    char *data = NEW(arena, char, length + 1);
    size_t have = 0;
    ssize_t got = 1;
    while (have < length && got > 0) {
        got = pread(file, data + have, length - have, (off_t)(offset + have));
        have += got > 0 ? (size_t)got : 0;
    }
    close(file);
    *bytes = (Str){data, have};
    return have == length;
}

void disk_touch(const char *path)
{
    utimensat(AT_FDCWD, path, NULL, 0);
}

void disk_remove(const char *path)
{
    unlink(path);
}

bool disk_keep_private(const char *folder)
{
    return chmod(folder, S_IRWXU) == 0;
}
