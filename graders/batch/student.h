// Grades one student: reads their upload, chooses the files, and adds up an assignment's parts.
#ifndef DICELAB_BATCH_STUDENT_H
#define DICELAB_BATCH_STUDENT_H

#include "batch/cache.h"
#include "intake/submission.h"

typedef struct {
    const Assignment *assignment;
    GradeOptions options;
    Cache cache;
} Grading;

// The result leaves out who it belongs to. False is a fault of the grader or the machine.
bool student_grade(Arena *arena, const Grading *grading, const Submission *student, Result *result,
                   Error *error);

#endif
