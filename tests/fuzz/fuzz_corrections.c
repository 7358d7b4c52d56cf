// No corrections file may give a mark outside the assignment's range.
#include <stdlib.h>

#include "batch/corrections.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Error error;
    Corrections rows;
    const Assignment assignment = {.name = "a", .rubric.points = 20};
    const char *known[] = {"a", "b"};
    Submission students[] = {{.name = "x", .path = "x.c", .student_id = "1"},
                             {.name = "x", .path = "y.c", .email = "y@z"},
                             {.name = "y z", .path = "z.c"}};
    const Correction *assigned[COUNT_OF(students)] = {0};
    if (corrections_parse(&arena, "c.csv", (Str){(const char *)data, size}, &assignment,
                          (Strings){known, COUNT_OF(known), 0}, &rows, &error)) {
        corrections_assign("c.csv", rows, (Submissions){students, COUNT_OF(students), 0}, assigned,
                           &error);
        FOR_EACH (const Correction, row, rows) {
            Result result = {.score = 7, .max_score = 20};
            correction_apply(&arena, row, &result);
            if (!(result.score >= 0 && result.score <= 20 && result.extra_credit >= 0)) {
                abort();
            }
        }
    }
    arena_free(&arena);
    return 0;
}
