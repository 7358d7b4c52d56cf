// The part of a rubric that describes the experiment: [results], [menu] and each [trial].
#ifndef DICELAB_COURSE_TRIALS_H
#define DICELAB_COURSE_TRIALS_H

#include "course/rubric.h"

bool trials_parse(Arena *arena, Sections sections, Rubric *rubric, Error *error);

#endif
