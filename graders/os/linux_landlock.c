// Landlock: the files that may be opened, with no need for any privilege.
#define _GNU_SOURCE
#include "os/linux.h"

#ifdef CONFINE_LINUX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

// From linux/landlock.h.
enum {
    CALL_CREATE_RULESET = 444,
    CALL_ADD_RULE,
    CALL_RESTRICT_SELF,
    ASK_VERSION = 1,
    RULE_PATH_BENEATH = 1,

    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    MAKE_DEVICE = 1 << 6 | 1 << 11,
    RIGHTS_OF_VERSION_1 = (1 << 13) - 1,
    MOVE_BETWEEN_FOLDERS = 1 << 13, // version 2
    TRUNCATE = 1 << 14,             // version 3
    BIND_AND_CONNECT = 3,           // version 4
    SOCKETS_AND_SIGNALS = 3,        // version 6
};

typedef struct {
    uint64_t files, network, scopes;
} Ruleset;

typedef struct __attribute__((packed)) {
    uint64_t rights;
    int32_t file;
} Rule;

const char *const linux_devices[] = {"/dev/null",    "/dev/zero", "/dev/random",
                                     "/dev/urandom", "/dev/tty",  NULL};

static bool allow_file(int ruleset, int file, uint64_t rights)
{
    struct stat status;
    if (fstat(file, &status) == 0 && !S_ISDIR(status.st_mode)) {
        rights &= EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;
    }
    return syscall(CALL_ADD_RULE, ruleset, RULE_PATH_BENEATH, &(Rule){rights, file}, 0) == 0;
}

// A path that is missing needs no rule.
static bool allow(int ruleset, const char *path, uint64_t rights)
{
    int file = open(path, O_PATH | O_CLOEXEC);
    if (file < 0) {
        return true;
    }
    bool ok = allow_file(ruleset, file, rights);
    close(file);
    return ok;
}

bool linux_landlock(const Plan *plan)
{
    long version = syscall(CALL_CREATE_RULESET, NULL, 0, ASK_VERSION);
    Ruleset handled = {
        .files = RIGHTS_OF_VERSION_1 | (version >= 2 ? MOVE_BETWEEN_FOLDERS : 0) |
                 (version >= 3 ? TRUNCATE : 0),
        .network = version >= 4 ? BIND_AND_CONNECT : 0,
        .scopes = version >= 6 ? SOCKETS_AND_SIGNALS : 0,
    };
    int ruleset = version < 1 ? -1 : (int)syscall(CALL_CREATE_RULESET, &handled, sizeof handled, 0);
    if (ruleset < 0) {
        return false;
    }
    // Runtimes read /proc/self. Landlock itself keeps other processes' files and memory closed.
    bool ok = allow(ruleset, ".", handled.files & ~(uint64_t)MAKE_DEVICE) &&
              allow(ruleset, "/proc", READ_FILE | READ_FOLDER) &&
              allow_file(ruleset, plan->terminal, READ_FILE | WRITE_FILE);
    FOR_EACH (const char *, path, plan->readable) {
        ok = ok && allow(ruleset, *path, EXECUTE | READ_FILE | READ_FOLDER);
    }
    for (const char *const *device = linux_devices; *device != NULL; device++) {
        ok = ok && allow(ruleset, *device, READ_FILE | WRITE_FILE);
    }
    SAVE_COVERAGE();
    ok = ok && syscall(CALL_RESTRICT_SELF, ruleset, 0) == 0;
    close(ruleset);
    return ok;
}
#endif
