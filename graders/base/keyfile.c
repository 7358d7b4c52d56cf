#include "base/keyfile.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

bool keyfile_fail(const Section *section, int line, Error *error, const char *text, ...)
{
    char message[sizeof error->message];
    va_list arguments;
    va_start(arguments, text);
    vsnprintf(message, sizeof message, text, arguments);
    va_end(arguments);
    return fail(error, "%s:%d: %s", section->path, line, message);
}

// Quotes keep the spaces at a value's ends. Word processors curl them, which changes nothing.
static Str unquote(Str value)
{
    static const char *const pairs[][2] = {{"\"", "\""}, {"“", "”"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        size_t mark = strlen(pairs[i][0]);
        if (value.len >= 2 * mark && str_starts(value, pairs[i][0]) &&
            str_ends(value, pairs[i][1])) {
            return str_slice(value, mark, value.len - mark);
        }
    }
    return value;
}

static bool parse_heading(Arena *arena, Str line, Section *section, Error *error)
{
    Strings words = keyfile_words(arena, str_copy(arena, str_slice(line, 1, line.len - 1)));
    if (!str_ends(line, "]") || words.count < 1 || words.count > 2) {
        return keyfile_fail(section, section->line, error,
                            "a heading looks like [kind] or [kind name], but this is %.*s",
                            STR_ARG(line));
    }
    section->kind = str_lower(arena, str(words.items[0]));
    section->name = words.count == 2 ? words.items[1] : "";
    return true;
}

static bool parse_entry(Arena *arena, Str line, int number, Section *section, Error *error)
{
    size_t equals = str_find(line, str("="));
    if (equals == NOT_FOUND || equals == 0) {
        return keyfile_fail(section, number, error, "expected `key = value`, but found: %.*s",
                            STR_ARG(str_slice(line, 0, 80)));
    }
    Str value = unquote(str_trim(str_slice(line, equals + 1, line.len)));
    const char *key = str_lower(arena, str_trim(str_slice(line, 0, equals)));
    PUSH(arena, section->entries, (Entry){key, str_copy(arena, value), number});
    return true;
}

// Pasting from a web page or a word processor brings no-break spaces with it.
static Str with_plain_spaces(Arena *arena, Str text)
{
    Buf buf = {.arena = arena};
    while (text.len > 0) {
        uint32_t character = text_next(&text);
        text_put(&buf, character == 0xA0 ? ' ' : character);
    }
    return buf_str(&buf);
}

bool keyfile_parse(Arena *arena, const char *path, Str bytes, Sections *sections, Error *error)
{
    *sections = (Sections){0};
    PUSH(arena, *sections, (Section){.path = path, .kind = "", .name = "", .line = 1});
    Str rest = with_plain_spaces(arena, text_decode(arena, bytes));
    Str line;
    bool ok = true;
    for (int number = 1; ok && str_next(&rest, '\n', &line); number++) {
        line = str_trim(line);
        Section *current = &sections->items[sections->count - 1];
        if (memchr(line.ptr, '\0', line.len) != NULL) {
            ok = keyfile_fail(current, number, error, "this isn't a text file");
        } else if (str_starts(line, "[")) {
            Section next = {.path = path, .line = number};
            ok = parse_heading(arena, line, &next, error);
            PUSH(arena, *sections, next);
        } else if (line.len > 0 && line.ptr[0] != '#') {
            ok = parse_entry(arena, line, number, current, error);
        }
    }
    return ok;
}

static bool fail_unknown_key(Arena *arena, const Section *section, const Entry *entry, Strings keys,
                             Error *error)
{
    const char *closest = strings_closest(keys, entry->key);
    return keyfile_fail(
        section, entry->line, error, "unknown key `%s`; %s", entry->key,
        closest != NULL ? format(arena, "did you mean `%s`?", closest)
                        : format(arena, "the keys here are %s", strings_join(arena, keys, ", ")));
}

bool keyfile_check_keys(Arena *arena, const Section *section, const char *allowed, Error *error)
{
    Strings marked = keyfile_words(arena, allowed);
    Strings keys = {0};
    FOR_EACH (const char *, word, marked) {
        PUSH(arena, keys, str_copy(arena, (Str){*word, strcspn(*word, "!*")}));
    }
    FOR_EACH (const Entry, entry, section->entries) {
        if (!strings_contain(keys, entry->key)) {
            return fail_unknown_key(arena, section, entry, keys, error);
        }
        const Entry *first = keyfile_find(section, entry->key);
        if (first != entry && !strings_contain(marked, format(arena, "%s*", entry->key))) {
            return keyfile_fail(section, entry->line, error, "`%s` is already set on line %d",
                                entry->key, first->line);
        }
    }
    for (size_t i = 0; i < keys.count; i++) {
        if (str_ends(str(marked.items[i]), "!") && keyfile_find(section, keys.items[i]) == NULL) {
            return keyfile_fail(section, section->line, error, "`%s = ...` is missing here",
                                keys.items[i]);
        }
    }
    return true;
}

bool keyfile_check_format(const Section *top, int newest, Error *error)
{
    int64_t version = 1;
    if (!keyfile_whole(top, "format", 1, INT32_MAX, &version, error)) {
        return false;
    }
    return version <= newest ||
           keyfile_fail(top, keyfile_find(top, "format")->line, error,
                        "format %" PRId64 " needs a newer dicelab; this one reads format %d",
                        version, newest);
}

const Entry *keyfile_find(const Section *section, const char *key)
{
    FOR_EACH (const Entry, entry, section->entries) {
        if (same(entry->key, key)) {
            return entry;
        }
    }
    return NULL;
}

const char *keyfile_text(const Section *section, const char *key, const char *otherwise)
{
    const Entry *entry = keyfile_find(section, key);
    return entry == NULL ? otherwise : entry->value;
}

Strings keyfile_all(Arena *arena, const Section *section, const char *key)
{
    Strings values = {0};
    FOR_EACH (const Entry, entry, section->entries) {
        if (same(entry->key, key)) {
            PUSH(arena, values, entry->value);
        }
    }
    return values;
}

Strings keyfile_words(Arena *arena, const char *value)
{
    Strings words = {0};
    for (const char *at = value; at != NULL && *at != '\0';) {
        size_t length = strcspn(at, ", \t");
        if (length > 0) {
            PUSH(arena, words, str_copy(arena, (Str){at, length}));
        }
        at += length > 0 ? length : 1;
    }
    return words;
}

bool keyfile_flag(const Section *section, const char *key, bool *value, Error *error)
{
    const Entry *entry = keyfile_find(section, key);
    if (entry == NULL) {
        return true;
    }
    Str text = str(entry->value);
    *value = str_is_nocase(text, "yes") || str_is_nocase(text, "true");
    return *value || str_is_nocase(text, "no") || str_is_nocase(text, "false") ||
           keyfile_fail(section, entry->line, error, "`%s` is yes or no, not `%s`", key,
                        entry->value);
}

bool keyfile_number(const Section *section, const char *key, double least, double most,
                    double *value, Error *error)
{
    const Entry *entry = keyfile_find(section, key);
    return entry == NULL ||
           (str_to_double(str(entry->value), value) && *value >= least && *value <= most) ||
           keyfile_fail(section, entry->line, error,
                        "`%s` is a number from %g to %g, with a point for decimals, not `%s`", key,
                        least, most, entry->value);
}

bool keyfile_whole(const Section *section, const char *key, int64_t least, int64_t most,
                   int64_t *value, Error *error)
{
    const Entry *entry = keyfile_find(section, key);
    uint64_t number = 0;
    if (entry == NULL) {
        return true;
    }
    if (!str_to_u64(str(entry->value), &number) || number > (uint64_t)most ||
        (int64_t)number < least) {
        return keyfile_fail(section, entry->line, error,
                            "`%s` is a whole number from %" PRId64 " to %" PRId64
                            ", in digits alone, not `%s`",
                            key, least, most, entry->value);
    }
    *value = (int64_t)number;
    return true;
}
