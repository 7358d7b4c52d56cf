// A golden case: a seed, the lines to type, and what the reference program made of them.
#ifndef DICELAB_COURSE_CASE_H
#define DICELAB_COURSE_CASE_H

#include "base/str.h"

typedef struct {
    const char *name; // in the program's working folder
    Str golden;
} CaseFile;

typedef struct {
    const char *name; // NAME.case, beside NAME.golden and a NAME.FILE.golden for each file
    const char *path;
    const char *about; // or NULL
    uint64_t seed;
    Strings arguments;
    Strings typed;
    bool ends_input; // after the last line, the program reads end of input
    Str golden;      // the transcript, with LF line ends
    VEC(CaseFile) files;
} Case;

typedef VEC(Case) Cases;

// Reads the text of a .case file, leaving the goldens empty.
bool case_parse(Arena *arena, const char *path, Str bytes, Case *parsed, Error *error);

// Every case in a folder, by name. A missing golden is an error unless `may_lack_goldens`.
bool cases_load(Arena *arena, const char *folder, bool may_lack_goldens, Cases *cases,
                Error *error);

// Where the transcript's golden is kept, or with `file` that file's.
const char *case_golden_path(Arena *arena, const char *folder, const Case *of, const char *file);

#endif
