// Confinement where there is only POSIX: no layers, and so no notices.
#include "os/confine.h"

#ifndef CONFINE_LINUX
#include <errno.h>
#include <string.h>
#include <unistd.h>

unsigned confine_layers(void)
{
    return 0;
}

void confine_adopt_orphans(void)
{
}

pid_t confine_fork(const Plan *plan)
{
    (void)plan;
    return fork();
}

bool confine_self(const Plan *plan, Confinement *confinement, Error *error)
{
    *confinement = (Confinement){.pid = getpid(), .listener = -1};
    return chdir(plan->folder) == 0 ||
           fail(error, "can't enter %s: %s", plan->folder, strerror(errno));
}

void confine_randomize(bool random_addresses)
{
    (void)random_addresses;
}

void confine_close_from(int first)
{
    // The system's own ceiling may be in the billions, and descriptors are given lowest first.
    for (int file = first; file < 4096; file++) {
        close(file);
    }
}
#endif

#ifndef CONFINE_ARCHITECTURE
bool notice_take(int listener, Notice *notice)
{
    (void)listener;
    (void)notice;
    return false;
}

void notice_answer(int listener, const Notice *notice, Answer answer)
{
    (void)listener;
    (void)notice;
    (void)answer;
}
#endif
