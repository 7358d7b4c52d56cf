// The syntax that rubrics and cases share: `key = value` lines under `[kind name]` headings.
#ifndef DICELAB_BASE_KEYFILE_H
#define DICELAB_BASE_KEYFILE_H

#include "base/str.h"

typedef struct {
    const char *key, *value;
    int line;
} Entry;

typedef struct {
    const char *path;
    const char *kind, *name; // both empty for the lines above the first heading
    int line;
    VEC(Entry) entries;
} Section;

typedef VEC(Section) Sections;

// The first section is always the one without a heading. `path` is only for messages.
bool keyfile_parse(Arena *arena, const char *path, Str bytes, Sections *sections, Error *error);

// Fails with "PATH:LINE: message".
bool keyfile_fail(const Section *section, int line, Error *error, const char *text, ...)
    PRINTF_LIKE(4, 5);

// Checks the keys against a list such as "title points! type*": `!` marks a key that is required
// and `*` one that may repeat.
bool keyfile_check_keys(Arena *arena, const Section *section, const char *allowed, Error *error);

// Checks the `format` key, so that a file from a later release is refused and not misread.
bool keyfile_check_format(const Section *top, int newest, Error *error);

const Entry *keyfile_find(const Section *section, const char *key);
const char *keyfile_text(const Section *section, const char *key, const char *otherwise);
Strings keyfile_all(Arena *arena, const Section *section, const char *key);

// The pieces of a value between commas or spaces.
Strings keyfile_words(Arena *arena, const char *value);

// These leave `*value` alone when the key is absent.
bool keyfile_flag(const Section *section, const char *key, bool *value, Error *error);
bool keyfile_number(const Section *section, const char *key, double least, double most,
                    double *value, Error *error);
bool keyfile_whole(const Section *section, const char *key, int64_t least, int64_t most,
                   int64_t *value, Error *error);

#endif
