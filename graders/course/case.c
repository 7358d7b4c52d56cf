#include "course/case.h"

#include <string.h>

#include "base/keyfile.h"
#include "base/path.h"
#include "base/text.h"
#include "os/files.h"

enum {
    CASE_FORMAT = 1,
    LARGEST_FILE = 16 << 20,
    LONGEST_TYPED_LINE = 1000
};

static bool check_entry(const Section *top, const Entry *entry, Error *error)
{
    uint64_t seed = 0;
    if (same(entry->key, "seed") && !str_to_u64(str(entry->value), &seed)) {
        return keyfile_fail(top, entry->line, error, "`seed` is a whole number, not `%s`",
                            entry->value);
    }
    // A terminal holds 1,024 bytes of one line on macOS, and drops the rest.
    if (same(entry->key, "type") && strlen(entry->value) > LONGEST_TYPED_LINE) {
        return keyfile_fail(top, entry->line, error, "a typed line holds at most %d bytes",
                            LONGEST_TYPED_LINE);
    }
    if (same(entry->key, "file") && (entry->value[0] == '\0' || strchr(entry->value, '/'))) {
        return keyfile_fail(top, entry->line, error, "`file` is a name without a folder");
    }
    return true;
}

bool case_parse(Arena *arena, const char *path, Str bytes, Case *parsed, Error *error)
{
    Sections sections;
    *parsed = (Case){0};
    if (!keyfile_parse(arena, path, bytes, &sections, error)) {
        return false;
    }
    const Section *top = &sections.items[0];
    if (sections.count > 1) {
        return keyfile_fail(top, sections.items[1].line, error, "a case has no headings");
    }
    *parsed = (Case){
        .name = str_copy(arena, path_stem(path)),
        .path = path,
        .about = keyfile_text(top, "about", NULL),
        .arguments = keyfile_all(arena, top, "argument"),
        .typed = keyfile_all(arena, top, "type"),
    };
    if (!keyfile_check_format(top, CASE_FORMAT, error) ||
        !keyfile_check_keys(arena, top, "format about seed! argument* type* end-input file*",
                            error)) {
        return false;
    }
    FOR_EACH (const Entry, entry, top->entries) {
        if (!check_entry(top, entry, error)) {
            return false;
        }
        if (same(entry->key, "file")) {
            PUSH(arena, parsed->files, (CaseFile){.name = entry->value});
        }
    }
    str_to_u64(str(keyfile_text(top, "seed", "")), &parsed->seed);
    return keyfile_flag(top, "end-input", &parsed->ends_input, error);
}

const char *case_golden_path(Arena *arena, const char *folder, const Case *of, const char *file)
{
    return path_join(arena, folder,
                     format(arena, "%s%s%s.golden", of->name, file ? "." : "", file ? file : ""));
}

static bool load_golden(Arena *arena, const char *path, bool may_lack, Str *golden, Error *error)
{
    if (file_kind(path) == FILE_NONE) {
        return may_lack || fail(error, "%s is missing; `dicelab record` writes it", path);
    }
    if (!file_read(arena, path, LARGEST_FILE, golden, error)) {
        return false;
    }
    *golden = text_decode(arena, *golden);
    return true;
}

static bool load_case(Arena *arena, const char *folder, const char *name, bool may_lack,
                      Case *loaded, Error *error)
{
    const char *path = path_join(arena, folder, name);
    Str bytes;
    bool ok = file_read(arena, path, LARGEST_FILE, &bytes, error) &&
              case_parse(arena, path, bytes, loaded, error) &&
              load_golden(arena, case_golden_path(arena, folder, loaded, NULL), may_lack,
                          &loaded->golden, error);
    for (size_t i = 0; ok && i < loaded->files.count; i++) {
        CaseFile *file = &loaded->files.items[i];
        ok = load_golden(arena, case_golden_path(arena, folder, loaded, file->name), may_lack,
                         &file->golden, error);
    }
    return ok;
}

bool cases_load(Arena *arena, const char *folder, bool may_lack_goldens, Cases *cases, Error *error)
{
    *cases = (Cases){0};
    Strings names = {0};
    if (file_kind(folder) != FILE_NONE && !folder_list(arena, folder, &names, error)) {
        return false;
    }
    FOR_EACH (const char *, name, names) {
        Case loaded;
        if ((*name)[0] == '.' || !str_is_nocase(path_extension(*name), "case")) {
            continue;
        }
        if (!load_case(arena, folder, *name, may_lack_goldens, &loaded, error)) {
            return false;
        }
        PUSH(arena, *cases, loaded);
    }
    return true;
}
