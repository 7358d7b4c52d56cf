// The layers that linux.c puts together. Private to this stage.
//
// The kernel's own headers are not used: they may be older than the kernel, or, with musl, absent.
// Its interfaces never change, so the few constants are written out where they are needed.
#ifndef DICELAB_OS_LINUX_H
#define DICELAB_OS_LINUX_H

#include "os/confine.h"

// Replaces the root with one that holds only what the plan allows.
bool linux_build_root(const Plan *plan, Error *error);

// False if the kernel has no Landlock.
bool linux_landlock(const Plan *plan, const char *folder);

// Installs the filter for LAYER_SECCOMP and LAYER_NOTIFY, and returns which of them hold.
unsigned linux_filter(unsigned layers, int *listener);

#endif
