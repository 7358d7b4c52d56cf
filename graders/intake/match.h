// Whether a file's name says which assignment, or which part of one, it is for.
#ifndef DICELAB_INTAKE_MATCH_H
#define DICELAB_INTAKE_MATCH_H

#include "base/str.h"

// From the weakest evidence to the strongest.
typedef enum {
    MATCH_NONE,
    MATCH_COPY_MARK, // `rolls-4.c`, where the 4 may as well mark a repeated upload
    MATCH_FOLDER_NUMBER,
    MATCH_FILE_NUMBER,
    MATCH_FOLDER_WORD,
    MATCH_FILE_WORD,
} MatchStrength;

typedef struct {
    MatchStrength strength;
    size_t length; // of the word: between two of one strength, the longer says more
    bool numbered; // the word has a number, as `part4` has
} Match;

// The best match of any of the words in a path, ignoring letter case and separators.
Match match_route(Arena *arena, const char *route, Strings words);

// Positive if `a` is the better one.
int match_compare(Match a, Match b);

// Whether the path says that this isn't the real work: `old/dice.c`, `test_roll.c`.
bool route_is_aside(Arena *arena, const char *route);

#endif
