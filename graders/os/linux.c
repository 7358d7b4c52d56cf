#define _GNU_SOURCE
#include "os/linux.h"

#ifdef CONFINE_LINUX
#include <sys/personality.h>
#include <sys/prctl.h>
#include <unistd.h>

unsigned confine_layers(void)
{
    return LAYER_NOTIFY;
}

void confine_adopt_orphans(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
}

pid_t confine_fork(const Plan *plan)
{
    (void)plan;
    return fork();
}

bool confine_self(const Plan *plan, Confinement *confinement, Error *error)
{
    *confinement = (Confinement){.pid = getpid(), .listener = -1};
    confine_adopt_orphans();
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    confinement->layers = linux_filter(plan->layers, &confinement->listener);
    return chdir(plan->folder) == 0 || fail(error, "can't enter %s", plan->folder);
}

void confine_randomize(bool random_addresses)
{
    personality(random_addresses ? PER_LINUX : ADDR_NO_RANDOMIZE);
}

void confine_close_from(int first)
{
    for (int file = first; file < 1024; file++) {
        close(file);
    }
}
#endif
