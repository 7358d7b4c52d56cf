// One thing that is wrong with a submission. Every stage speaks to the student through these.
#ifndef DICELAB_SCORE_FINDING_H
#define DICELAB_SCORE_FINDING_H

#include "base/str.h"

typedef enum {
    KIND_BEHAVIOUR,
    KIND_LAYOUT,
    KIND_STRUCTURE,
    KIND_STYLE
} FindingKind;

// A string that doesn't apply is NULL. Any of them may quote a student's bytes, so each report
// makes them safe for its own medium.
typedef struct {
    const char *code;
    FindingKind kind;
    const char *cause;
    const char *message; // what was seen, in a sentence or two
    const char *hint;    // what to try
    const char *detail;  // lines for a fixed-width font: a diff, a plot, a source line and caret
    const char *file;
    int line, column;   // from 1, in characters; 0 when unknown
    const char *replay; // the options with which `dicelab run` shows it again
    const char *check;  // the rubric's check that found it
    double points_lost;
    bool needs_review; // the evidence allows another reading, so a person should look
} Finding;

typedef VEC(Finding) Findings;

const char *finding_kind_name(FindingKind kind);

// A source line above a caret at `column`, for `detail`.
const char *finding_excerpt(Arena *arena, Str source_text, int line, int column);

#endif
