// The kinds of check that a rubric can use, and the keys that each takes.
#ifndef DICELAB_COURSE_CHECK_TYPES_H
#define DICELAB_COURSE_CHECK_TYPES_H

#include "course/rubric.h"

// Reads a [check NAME] section. The rubric's trials and menu have been read already.
bool check_parse(Arena *arena, const Section *section, const Rubric *rubric, Check *check,
                 Error *error);

// A value such as "3.5 1.5 1 4". False if a word isn't a number.
bool parse_numbers(Arena *arena, const char *value, Weights *numbers);

// The same for a die's weights, with an error for the entry's line.
bool parse_weights(Arena *arena, const Section *section, const Entry *entry, Weights *weights,
                   Error *error);

// A value such as "212 -> 100": a function's arguments and what it should return.
bool parse_call(Arena *arena, const char *value, Weights *arguments, double *returns);

#endif
