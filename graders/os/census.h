// What the descendants of a process are using, from /proc or macOS's libproc. Private to this
// stage.
#ifndef DICELAB_OS_CENSUS_H
#define DICELAB_OS_CENSUS_H

#include <sys/stat.h>
#include <sys/types.h>

#include "base/str.h"

typedef struct {
    size_t tasks; // processes and threads
    size_t memory_bytes;
    double cpu_seconds;    // with that of the children that they have waited for
    double reaped_seconds; // of all the children that the ancestor has ever waited for
    bool busy;             // one of them is running, or waiting for a processor or a disk
} Census;

// Memory that processes share is counted for each of them, unless that makes more than
// `most_bytes`: then it is measured again, slowly, and counted once.
Census census_take(pid_t ancestor, size_t most_bytes);

// The size of the files that they have deleted but still hold open.
size_t census_deleted_bytes(pid_t ancestor);

// Sends SIGKILL to each of them, and returns how many there were.
size_t census_kill(pid_t ancestor);

bool census_descends(pid_t pid, pid_t ancestor);

// Whether a process's standard input is known to be something other than this device.
bool census_input_differs(pid_t pid, dev_t device);

#endif
