// What every report says in the same way.
#ifndef DICELAB_REPORT_VIEW_H
#define DICELAB_REPORT_VIEW_H

#include "score/result.h"

typedef VEC(const Result *) Parts;

// The results that have checks and findings: its parts, or else itself.
Parts view_parts(Arena *arena, const Result *result);

// Rounded to `places`, without trailing zeros.
const char *view_decimal(Arena *arena, double number, int places);
const char *view_points(Arena *arena, double points);

// The command that shows a finding of `part` again, which is `result` or one of its parts.
const char *view_reproduce(Arena *arena, const Result *result, const Result *part,
                           const Finding *finding);

#endif
