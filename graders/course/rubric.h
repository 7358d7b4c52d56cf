// A rubric: what a program is asked, what it should count, and the checks that earn its points.
// docs/rubrics.md describes the file.
#ifndef DICELAB_COURSE_RUBRIC_H
#define DICELAB_COURSE_RUBRIC_H

#include "base/keyfile.h"

// The statistics share one error budget between at most this many experiments.
enum {
    MOST_EXPERIMENTS = 40
};
// The largest number of possible totals that a program may be asked to count.
enum {
    MOST_OUTCOMES = 256
};

typedef VEC(double) Weights;

// One experiment that the program is asked to perform.
typedef struct {
    const char *name;
    int64_t rolls, dice, sides;
    Weights weights; // one for each side; none for a fair die
    int64_t sample;  // runs are repeated with other seeds until this many rolls are pooled
    bool sanitize;   // also run once under the sanitizers
} Trial;

// The menu choices to type. A program may have `die` and `file` either way round.
typedef struct {
    const char *die, *file, *simulate, *exit;
    bool either_order;
} Menu;

typedef struct {
    const char *name, *type;
    const char *title; // what earns the points, in a student's words
    const char *hint;  // or NULL
    double points;
    bool extra_credit;
    const Section *keys; // the keys of its type, already validated
} Check;

typedef struct {
    const char *title;
    double points;       // its checks' sum, without extra credit; 0 for a rubric of parts
    bool extra_credit;   // as a part, all of it is extra credit
    Strings parts;       // the assignments that it is made of; then it has no checks
    Strings file_names;  // words in a file's name that mark it as this part
    const char *example; // the case shown beside a transcript; NULL for "example" or the first

    bool asks_rolls, asks_dice; // in either order
    Strings labels;             // the outcomes' names, when they aren't numbers
    const Menu *menu;           // or NULL
    VEC(Trial) trials;          // none when the program counts nothing
    VEC(Check) checks;

    double cpu_seconds;
    size_t memory_bytes, output_bytes;

    const Section *top; // the keys above the first heading, for errors that need their line
} Rubric;

bool rubric_parse(Arena *arena, const char *path, Str bytes, Rubric *rubric, Error *error);

// The first check of a type, or NULL.
const Check *rubric_find_check(const Rubric *rubric, const char *type);

#endif
