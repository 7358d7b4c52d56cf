// What sandbox.c sets up for process.c. Private to this stage.
#ifndef DICELAB_OS_SANDBOX_PRIVATE_H
#define DICELAB_OS_SANDBOX_PRIVATE_H

#include "os/confine.h"
#include "os/process.h"
#include "os/scratch.h"
#include "os/terminal.h"

struct Sandbox {
    Arena arena;
    const char *folder;
    const char *path; // the PATH of its programs
    Scratch scratch;
    Terminal terminal;
    int pipe; // the output of programs that aren't interactive
    int channel;
    Confinement spawner;
    pid_t keeper;
    pid_t owner;     // the process that opened it, as a forked worker inherits the list
    Strings started; // the programs in the scratch folder that have run
    bool running;
    Sandbox *next;
};

#endif
