// Calling one of a submission's functions directly. The call interrupts the running program while
// it waits for input, so that whatever `main` seeds or sets up is in place.
#ifndef DICELAB_BUILD_CALL_H
#define DICELAB_BUILD_CALL_H

#include "build/build.h"

typedef VEC(double) Doubles;

typedef struct {
    double value;
    int64_t times;
} Returned;

typedef VEC(Returned) Returns;

// Whether a rubric's prototype can be called: it returns int, long or double, and takes those and
// at most one `double *`, last.
bool call_check_prototype(const char *prototype, Error *error);

// Leaves the request in the run's working `folder`, ahead of process_interrupt. Each parameter
// takes one of the `arguments`, and a `double *` takes all that are left. The program then makes
// the calls, with whatever they print thrown away, and exits.
bool call_request(const Program *program, const char *folder, Doubles arguments, int64_t times,
                  Error *error);

// The distinct values returned (the first 256), ascending. False if the calls didn't finish.
bool call_collect(Arena *arena, const Program *program, const char *folder, Returns *returns);

#endif
