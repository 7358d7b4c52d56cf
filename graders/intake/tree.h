// Files and folders that look the same on the disk and inside a zip. Links are never followed.
#ifndef DICELAB_INTAKE_TREE_H
#define DICELAB_INTAKE_TREE_H

#include "intake/zip.h"
#include "os/files.h"

typedef struct {
    const char *name; // its own, in UTF-8
    const char *path; // inside a zip, that of the zip with the entry's name after it
    FileKind kind;
    const Zip *zip;      // NULL on the disk
    size_t first, count; // its entries there,
    size_t prefix;       // and the length of the folder name that they share
} Node;

typedef VEC(Node) Nodes;

// What reading gave. A student's broken file is a `problem`; an Error is a fault of the machine.
typedef struct {
    Str bytes;
    const char *problem; // as "it is larger than 1 MiB", or NULL
} Content;

// A path that the user gave, which may be a link or lead into a zip.
bool node_at(Arena *arena, const char *path, Node *node, Error *error);

// A folder's entries by name, without hidden files and what operating systems leave behind.
bool node_list(Arena *arena, const Node *folder, Nodes *children, Error *error);

bool node_is_zip(const Node *node);

// Turns a zip into the folder that it holds, or else sets `*problem`.
bool node_open_zip(Arena *arena, Node *node, const char **problem, Error *error);

// Gives `contents` an item for each file, with one run of unzip for neighbours in an archive.
bool nodes_read(Arena *arena, Nodes files, size_t most_bytes, Content *contents, Error *error);

// Its size once it is unpacked.
uint64_t node_bytes(Arena *arena, const Node *file);

#endif
