#include "os/self.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "os/files.h"

const char *self_path(Arena *arena)
{
#ifdef __APPLE__
    char path[4096];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? file_real_path(arena, path) : NULL;
#else
    return file_real_path(arena, "/proc/self/exe");
#endif
}

void self_sleep(double seconds)
{
    struct timespec left = {(time_t)seconds, (long)((seconds - (double)(time_t)seconds) * 1e9)};
    while (nanosleep(&left, &left) != 0 && errno == EINTR) {
    }
}

bool self_is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) == 1;
}

bool self_wants_colour(FILE *stream)
{
    return self_is_terminal(stream) && str(getenv("NO_COLOR")).len == 0 &&
           !same(getenv("TERM"), "dumb");
}
