// Jobs shared among forked workers, with their answers handed back in the jobs' order.
#ifndef DICELAB_OS_POOL_H
#define DICELAB_OS_POOL_H

#include "base/str.h"

typedef struct {
    size_t jobs, workers;
    void *context;
    // Runs in a worker. `arena` is freed once the answer has been sent.
    bool (*work)(void *context, size_t job, Arena *arena, Str *answer, Error *error);
    // These run in the caller: `take` for job 0, 1, 2..., and `progress` as jobs end in any order.
    bool (*take)(void *context, size_t job, Str answer, Error *error);
    void (*progress)(void *context, size_t ended);
    const char *(*describe)(void *context, size_t job); // for an error
} Pool;

// Stops at the first error, a worker's death or an interrupt. No worker outlives it.
bool pool_run(const Pool *pool, Error *error);

// Between these two, Ctrl-C and its like only make pool_run fail, so that the caller can tidy up.
// The second then lets the signal take its course.
void pool_hold_interrupts(void);
void pool_release_interrupts(void);

// The processors that this process may use.
size_t pool_cores(void);

#endif
