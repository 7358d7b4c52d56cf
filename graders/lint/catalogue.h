// Looks names up in the tables of standard_headers.h.
#ifndef DICELAB_LINT_CATALOGUE_H
#define DICELAB_LINT_CATALOGUE_H

#include "lint/names.h"
#include "lint/standard_headers.h"

typedef enum {
    NEED_UNKNOWN, // the table doesn't have the title
    NEED_UNUSED,
    NEED_USED
} Need;

// Whether `uses` holds anything that the header, package or namespace declares.
Need catalogue_need(const Declarations *table, Str title, const Names *uses);

// Gives the value 0 to each of `names` that anything in the table declares.
void catalogue_cross_off(const Declarations *table, Names *names);

#endif
