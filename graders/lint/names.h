// A hash table from names to numbers. Start one with `Names names = {.arena = arena};`.
#ifndef DICELAB_LINT_NAMES_H
#define DICELAB_LINT_NAMES_H

#include "base/str.h"

typedef struct {
    Str name;
    size_t value;
} NameEntry;

typedef struct {
    Arena *arena;
    VEC(NameEntry) entries; // in the order they were added
    size_t *slots;          // each an entry's index plus 1, or 0 when free
    size_t slot_count;
} Names;

// The name's value, or 0 if it has none.
size_t names_get(const Names *names, Str name);
void names_set(Names *names, Str name, size_t value);

// For use as a set.
bool names_have(const Names *names, Str name);
void names_add(Names *names, Str name);
bool names_any(const Names *names);

#endif
