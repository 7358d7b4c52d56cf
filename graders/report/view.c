#include "report/view.h"

#include <math.h>

Parts view_parts(Arena *arena, const Result *result)
{
    Parts parts = {0};
    FOR_EACH (const Result, part, result->parts) {
        PUSH(arena, parts, part);
    }
    if (parts.count == 0) {
        PUSH(arena, parts, result);
    }
    return parts;
}

const char *view_decimal(Arena *arena, double number, int places)
{
    Str digits = str(format(arena, "%.*f", places, isfinite(number) ? number : 0));
    while (str_has(digits, ".") && (str_ends(digits, "0") || str_ends(digits, "."))) {
        digits.len--;
    }
    return str_is(digits, "-0") ? "0" : str_copy(arena, digits);
}

const char *view_points(Arena *arena, double points)
{
    return view_decimal(arena, points, 2);
}

const char *view_reproduce(Arena *arena, const Result *result, const Result *part,
                           const Finding *finding)
{
    const char *path = part->path != NULL ? part->path : result->path;
    return result_reproduce(arena, part, finding, path != NULL ? path : ".");
}
