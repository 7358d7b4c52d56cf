// Where this machine keeps its toolchains and libraries. Private to this stage.
#ifndef DICELAB_OS_SYSTEM_PATHS_H
#define DICELAB_OS_SYSTEM_PATHS_H

#include "base/str.h"

// What a sandbox may read: those files and folders, and `extra`. All exist, all are absolute, and
// none is named under another, though one may be a link into another.
Strings system_readable(Arena *arena, Strings extra);

// A PATH that has the toolchains and the system's commands, and nothing else of the user's.
const char *system_search_path(void);

// Where to make scratch folders: TMPDIR, unless programs can't be run from there.
const char *system_temporary_folder(Arena *arena);

#endif
