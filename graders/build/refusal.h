// Source that no compiler should be given, and compilers that had to be stopped. Each function
// returns whether it refuses, and then fills in a `no-build` finding.
#ifndef DICELAB_BUILD_REFUSAL_H
#define DICELAB_BUILD_REFUSAL_H

#include "build/unit.h"
#include "os/process.h"

bool refuse_huge(Arena *arena, Sources sources, Finding *failure);

// Brackets that nest too deep, and macros that multiply each other.
bool refuse_unending(Arena *arena, Units units, Finding *failure);

bool refuse_past_limit(Arena *arena, const ProcessEvent *compiler, Limits limits, Finding *failure);

#endif
