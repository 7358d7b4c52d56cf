// The function that a rubric wants to call: finding it in the sources, and the code that calls it.
#ifndef DICELAB_BUILD_PROTOTYPE_H
#define DICELAB_BUILD_PROTOTYPE_H

#include "build/unit.h"

typedef struct {
    const char *result, *name;
    Strings numbers; // the types of the parameters before the array
    bool has_array;
} Prototype;

bool prototype_parse(Arena *arena, const char *text, Prototype *prototype, Error *error);

typedef struct {
    const Unit *unit; // NULL if there is none
    bool is_member;   // of a class or a namespace
    bool looks_right; // its types are spelled as the prototype's
} Definition;

// The likeliest definition of that name. In Java and C# its first letter may have either case.
Definition prototype_find(const Prototype *prototype, Units units);

// Code for the end of the unit that defines the function. The compiler checks the types, and
// leaves CALLABLE_MARK in the program if they are right.
char *prototype_driver(Arena *arena, const Prototype *prototype, Language language);

#define CALLABLE_MARK "dicelab can call it: 1"
#define DRIVER_FILE "<dicelab's call>"

#endif
