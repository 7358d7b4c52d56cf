#include "intake/class.h"

#include "base/path.h"
#include "intake/match.h"
#include "intake/roster.h"

enum {
    MOST_WRAPPERS = 4
};

typedef struct {
    Arena *arena;
    const Assignment *assignment;
    Strings own_files; // as real paths
    Strings *skipped;
    Error *error;
} Search;

static bool has_file(Arena *arena, const Node *folder, const char *name)
{
    return file_kind_nofollow(path_join(arena, folder->path, name)) == FILE_REGULAR;
}

// One of this run's files, or the reports of an earlier run.
static bool is_own(const Search *search, const Node *entry)
{
    Arena scratch = {0};
    bool own = entry->zip == NULL && entry->kind != FILE_LINK &&
               strings_contain(search->own_files, file_real_path(&scratch, entry->path));
    arena_free(&scratch);
    return own;
}

static bool holds_reports(const Node *entry)
{
    Arena scratch = {0};
    bool found = entry->zip == NULL && entry->kind == FILE_FOLDER &&
                 has_file(&scratch, entry, "results.json") &&
                 has_file(&scratch, entry, "grades.csv") && has_file(&scratch, entry, "index.html");
    arena_free(&scratch);
    return found;
}

// A folder that is there only to hold this run's files, as `out` is for `--out class/out/1`.
static bool leads_to_own(const Search *search, const Node *entry, int depth)
{
    Arena scratch = {0};
    Nodes children = {0};
    Error ignored;
    bool leads = is_own(search, entry);
    if (!leads && search->own_files.count > 0 && depth < MOST_WRAPPERS && entry->zip == NULL &&
        entry->kind == FILE_FOLDER && node_list(&scratch, entry, &children, &ignored)) {
        leads = children.count > 0;
        FOR_EACH (const Node, child, children) {
            leads = leads && (holds_reports(child) || leads_to_own(search, child, depth + 1));
        }
    }
    arena_free(&scratch);
    return leads;
}

static bool list_entries(const Search *search, const Node *folder, Nodes *entries, Strings *skipped)
{
    Nodes all;
    if (!node_list(search->arena, folder, &all, search->error)) {
        return false;
    }
    *entries = (Nodes){.items = all.items, .capacity = all.capacity};
    FOR_EACH (const Node, entry, all) {
        if (leads_to_own(search, entry, 0)) {
            continue;
        }
        if (holds_reports(entry)) {
            PUSH(search->arena, *skipped, entry->name);
        } else {
            entries->items[entries->count++] = *entry;
        }
    }
    return true;
}

// Whether it is called what a student would call a piece of their work, rather than after them.
static bool is_named_for_work(const Search *search, const Node *entry)
{
    Strings words = {0};
    PUSH(search->arena, words, search->assignment->name);
    FOR_EACH (const Assignment, part, search->assignment->parts) {
        FOR_EACH (const char *, word, part->rubric.file_names) {
            PUSH(search->arena, words, *word);
        }
    }
    Str stem = path_stem(entry->name);
    return name_is_among(stem, "main program source src include") ||
           str_is_nocase(stem, search->assignment->name) ||
           (search->assignment->parts.count > 0 &&
            match_route(search->arena, entry->name, words).strength == MATCH_FILE_WORD);
}

static const Node *only_work(Nodes entries)
{
    const Node *only = NULL;
    FOR_EACH (const Node, entry, entries) {
        if (roster_is_work(entry)) {
            if (only != NULL) {
                return NULL;
            }
            only = entry;
        }
    }
    return only;
}

// A lone folder is either the one student of a small class or a wrapper around the real class.
// If it is a wrapper, this moves `folder` and `entries` inside it.
static bool unwrap(const Search *search, Node *folder, Nodes *entries, int depth, bool *moved)
{
    const Node *only = only_work(*entries);
    *moved = false;
    if (only == NULL || depth == MOST_WRAPPERS ||
        download_name_parse(str(only->name)).platform != PLATFORM_NONE) {
        return true;
    }
    Node inner = *only;
    const char *problem = NULL;
    if (node_is_zip(&inner) && !node_open_zip(search->arena, &inner, &problem, search->error)) {
        return false;
    }
    Nodes inside;
    bool deeper = false;
    if (inner.kind != FILE_FOLDER) {
        return true;
    }
    if (!list_entries(search, &inner, &inside, search->skipped) ||
        !unwrap(search, &inner, &inside, depth + 1, &deeper)) {
        return false;
    }
    size_t people = 0;
    size_t pieces = 0;
    FOR_EACH (const Node, entry, inside) {
        bool is_piece = roster_is_work(entry) && is_named_for_work(search, entry);
        pieces += is_piece;
        people += roster_is_work(entry) && !is_piece;
    }
    bool named_as_class = str_equal(path_stem(only->name), path_stem(folder->name)) ||
                          name_is_among(path_stem(only->name), "class submissions students");
    *moved = deeper || named_as_class || roster_platform(inside) != PLATFORM_NONE ||
             (people >= 2 && people > pieces);
    if (*moved) {
        *folder = inner;
        *entries = inside;
    }
    return true;
}

bool class_open(Arena *arena, const char *path, const Assignment *assignment, Strings own_files,
                Class *class, Error *error)
{
    *class = (Class){0};
    Search search = {arena, assignment, .skipped = &class->skipped, .error = error};
    FOR_EACH (const char *, own, own_files) {
        const char *real = file_real_path(arena, *own);
        if (real != NULL) {
            PUSH(arena, search.own_files, real);
        }
    }
    Node folder;
    const char *problem = NULL;
    if (!node_at(arena, path, &folder, error)) {
        return false;
    }
    // A browser may save a download under any name, so any file is tried as a zip.
    if (folder.kind != FILE_FOLDER && !node_open_zip(arena, &folder, &problem, error)) {
        return false;
    }
    if (problem != NULL) {
        return fail(error, "can't open %s: %s. --class takes a folder or a zip", path, problem);
    }
    Nodes entries;
    bool moved = false;
    if (!list_entries(&search, &folder, &entries, &class->skipped) ||
        !unwrap(&search, &folder, &entries, 0, &moved) ||
        !roster_make(arena, &folder, entries, class, error)) {
        return false;
    }
    return class->students.count > 0 || fail(error, "found no student's work in %s", path);
}
