// The keeper: makes the scratch folder, starts the spawner, and clears up after it.
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/census.h"
#include "os/channel.h"
#include "os/scratch.h"
#include "os/spawner.h"

// Standard error stays open, so that whoever reads dicelab's to its end waits for the clearing up.
static void arrange_files(int channel, int terminal, int pipe)
{
    int files[] = {channel, terminal, pipe};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        files[i] = fcntl(files[i], F_DUPFD, SPAWNER_FILES_END);
    }
    for (int i = 0; i < (int)COUNT_OF(files); i++) {
        dup2(files[i], SPAWNER_CHANNEL + i);
        fcntl(SPAWNER_CHANNEL + i, F_SETFD, FD_CLOEXEC);
    }
    int nothing = open("/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    confine_close_from(SPAWNER_FILES_END);
}

// Only the closing of the channel ends a sandbox, so that it always ends in good order.
static void block_signals(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    signal(SIGCHLD, SIG_DFL);
}

static void refuse(const char *what, const char *where)
{
    Greeting greeting = {0};
    fail(&greeting.error, "can't make %s%s: %s", what, where, strerror(errno));
    channel_send(SPAWNER_CHANNEL, &greeting, sizeof greeting);
}

static void outlive(pid_t spawner)
{
    for (int file = SPAWNER_CHANNEL; file < SPAWNER_FILES_END; file++) {
        close(file);
    }
    // Where nothing guards signals, a program may have stopped the spawner instead of killing it.
    int status;
    while (waitpid(spawner, &status, WUNTRACED) == spawner && WIFSTOPPED(status)) {
        kill(spawner, SIGKILL);
    }
    while (waitpid(-1, NULL, WNOHANG) >= 0 && census_kill(getpid()) > 0) {
        waitpid(-1, NULL, 0);
    }
}

// Not exit, which would flush a copy of dicelab's buffered output.
static _Noreturn void leave(void)
{
    SAVE_COVERAGE();
    _exit(STATUS_CLEAN);
}

void keeper_main(Plan plan, int channel)
{
    block_signals();
    setsid();
    arrange_files(channel, plan.terminal, plan.pipe);
    plan.terminal = SPAWNER_TERMINAL;
    plan.pipe = SPAWNER_PIPE;
    confine_adopt_orphans();
    umask(S_IWGRP | S_IWOTH);

    Arena arena = {0};
    const char *parent = plan.folder;
    if (parent != NULL) {
        plan.folder = mkdtemp(format(&arena, "%s/dicelab-XXXXXX", parent));
    }
    if (parent != NULL && plan.folder == NULL) {
        refuse("a scratch folder in ", parent);
        leave();
    }
    pid_t spawner = confine_fork(&plan);
    if (spawner == 0) {
        spawner_main(&plan);
        leave();
    }
    if (spawner < 0) {
        refuse("a process for the sandbox", "");
    } else {
        outlive(spawner);
    }
    if (plan.folder != NULL) {
        scratch_destroy(plan.folder);
    }
    leave();
}
