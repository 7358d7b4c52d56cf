// Crash reports, turned into a sentence and a source line. Each function looks at a run that ended
// badly. If it finds its kind of report, it fills in `crash` and cuts the report from the output.
#ifndef DICELAB_BUILD_CRASH_H
#define DICELAB_BUILD_CRASH_H

#include "build/unit.h"
#include "os/process.h"

// The status with which the sanitizers exit, so that a program's own words aren't taken for theirs.
#define SANITIZER_STATUS 86

bool crash_native(Arena *arena, Units units, ProcessEvent *last, Finding *crash);
bool crash_java(Arena *arena, Units units, ProcessEvent *last, Finding *crash);
bool crash_csharp(Arena *arena, Units units, ProcessEvent *last, Finding *crash);

// For a signal that came without a report.
bool crash_signal(Arena *arena, const ProcessEvent *last, Finding *crash);

#endif
