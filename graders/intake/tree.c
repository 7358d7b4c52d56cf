#include "intake/tree.h"

#include <string.h>

#include "base/path.h"
#include "intake/names.h"
#include "os/disk.h"

enum {
    MOST_INNER_ZIP_BYTES = 48 << 20,
    MOST_ENTRIES_AT_ONCE = 500
};

static bool is_litter(const char *name)
{
    return name[0] == '.' || str_starts(str(name), "~$") ||
           name_is_among(str(name), "__MACOSX Thumbs.db desktop.ini Icon\r");
}

// Sorted by name, the entries under one folder are neighbours.
static Node zip_child(Arena *arena, const Node *folder, size_t first)
{
    const ZipEntry *entries = folder->zip->entries.items;
    const char *name = entries[first].name + folder->prefix;
    size_t length = strcspn(name, "/");
    Node child = {.name = str_copy(arena, (Str){name, length}),
                  .zip = folder->zip,
                  .first = first,
                  .count = 1,
                  .prefix = folder->prefix + length + 1};
    child.path = path_join(arena, folder->path, child.name);
    child.kind = name[length] == '/'         ? FILE_FOLDER
                 : entries[first].is_special ? FILE_LINK
                                             : FILE_REGULAR;
    while (child.kind == FILE_FOLDER && length > 0 &&
           first + child.count < folder->first + folder->count &&
           strncmp(entries[first + child.count].name + folder->prefix, name, length + 1) == 0) {
        child.count++;
    }
    return child;
}

bool node_list(Arena *arena, const Node *folder, Nodes *children, Error *error)
{
    *children = (Nodes){0};
    for (size_t at = folder->first; folder->zip != NULL && at < folder->first + folder->count;) {
        Node child = zip_child(arena, folder, at);
        at += child.count;
        if (child.name[0] != '\0' && !is_litter(child.name)) {
            PUSH(arena, *children, child);
        }
    }
    Strings names = {0};
    if (folder->zip == NULL && !folder_list(arena, folder->path, &names, error)) {
        return false;
    }
    FOR_EACH (const char *, name, names) {
        if (!is_litter(*name)) {
            const char *path = path_join(arena, folder->path, *name);
            PUSH(arena, *children,
                 (Node){.name = name_decode(arena, str(*name)),
                        .path = path,
                        .kind = file_kind_nofollow(path)});
        }
    }
    return true;
}

uint64_t node_bytes(Arena *arena, const Node *file)
{
    if (file->zip != NULL) {
        // Packing can't make a file much larger, unless the entry is false.
        const ZipEntry *entry = &file->zip->entries.items[file->first];
        return entry->packed_bytes / 2 > entry->bytes ? entry->packed_bytes : entry->bytes;
    }
    DiskFacts facts;
    return disk_facts(arena, file->path, &facts) ? facts.bytes : 0;
}

static const char *unreadable(Arena *arena, const Node *file, size_t most_bytes)
{
    if (file->kind != FILE_REGULAR) {
        return "it is a link or a special file, and those are never followed";
    }
    return node_bytes(arena, file) > most_bytes
               ? format(arena, "it is larger than the limit of %zu MiB", most_bytes >> 20)
               : NULL;
}

// Reads files[at] and those after it that are in the same archive, and says how many they were.
static bool read_from_zip(Arena *arena, Nodes files, size_t at, Content *contents, size_t *count,
                          Error *error)
{
    const Zip *zip = files.items[at].zip;
    ZipEntries wanted = {0};
    for (size_t i = at; i < files.count && files.items[i].zip == zip &&
                        contents[i].problem == NULL && wanted.count < MOST_ENTRIES_AT_ONCE;
         i++) {
        PUSH(arena, wanted, &zip->entries.items[files.items[i].first]);
    }
    Str *bytes = NEW(arena, Str, wanted.count);
    const char *damage = NULL;
    if (!zip_unpack(arena, zip, wanted, bytes, &damage, error)) {
        return false;
    }
    for (size_t i = 0; i < wanted.count; i++) {
        contents[at + i].bytes = bytes[i];
        contents[at + i].problem =
            damage == NULL ? NULL : format(arena, "its zip can't be unpacked, as %s", damage);
    }
    *count = wanted.count;
    return true;
}

bool nodes_read(Arena *arena, Nodes files, size_t most_bytes, Content *contents, Error *error)
{
    for (size_t i = 0; i < files.count; i++) {
        contents[i] = (Content){.problem = unreadable(arena, &files.items[i], most_bytes)};
    }
    for (size_t at = 0, count = 1; at < files.count; at += count) {
        const Node *file = &files.items[at];
        Error reason;
        count = 1;
        if (contents[at].problem != NULL) {
            continue;
        }
        if (file->zip != NULL) {
            if (!read_from_zip(arena, files, at, contents, &count, error)) {
                return false;
            }
        } else if (!file_read(arena, file->path, most_bytes, &contents[at].bytes, &reason)) {
            contents[at].problem = str_copy(arena, str(reason.message));
        }
    }
    return true;
}

bool node_is_zip(const Node *node)
{
    return node->kind == FILE_REGULAR && str_is_nocase(path_extension(node->name), "zip");
}

bool node_open_zip(Arena *arena, Node *node, const char **problem, Error *error)
{
    Zip *zip = NEW(arena, Zip, 1);
    Content content = {0};
    if (!zip_can_unpack(arena, node->path, error)) {
        return false;
    }
    if (node->zip == NULL) {
        *zip = (Zip){.path = node->path, .size = node_bytes(arena, node)};
    } else if (nodes_read(arena, (Nodes){node, 1, 1}, MOST_INNER_ZIP_BYTES, &content, error)) {
        *zip = (Zip){.held = content.bytes, .size = content.bytes.len};
    } else {
        return false;
    }
    Error reason;
    *problem = content.problem;
    if (*problem == NULL && !zip_list(arena, zip, &reason)) {
        *problem = str_copy(arena, str(reason.message));
    }
    if (*problem == NULL) {
        *node = (Node){node->name, node->path, FILE_FOLDER, zip, .count = zip->entries.count};
    }
    return true;
}

static bool fail_absent(const char *path, Error *error)
{
    return fail(error, "there is no file or folder %s", path);
}

// Reports name files inside a download, and the commands that they suggest have to find them.
bool node_at(Arena *arena, const char *path, Node *node, Error *error)
{
    *node = (Node){name_decode(arena, path_name(path)), path, .kind = file_kind(path)};
    if (node->kind != FILE_NONE) {
        return true;
    }
    Node parent;
    const char *problem = NULL;
    Nodes children;
    if (!str_has(str(str_lower(arena, str(path))), ".zip/") ||
        same(path_folder(arena, path), path) ||
        !node_at(arena, path_folder(arena, path), &parent, error) ||
        (node_is_zip(&parent) && !node_open_zip(arena, &parent, &problem, error)) ||
        parent.kind != FILE_FOLDER || !node_list(arena, &parent, &children, error)) {
        return fail_absent(path, error);
    }
    FOR_EACH (const Node, child, children) {
        if (str_is(path_name(path), child->name)) {
            *node = *child;
            return true;
        }
    }
    return fail_absent(path, error);
}
