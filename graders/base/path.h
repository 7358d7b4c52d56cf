// File names as text. Nothing here looks at the disk.
#ifndef DICELAB_BASE_PATH_H
#define DICELAB_BASE_PATH_H

#include "base/str.h"

char *path_join(Arena *arena, const char *folder, const char *name);
char *path_folder(Arena *arena, const char *path); // "a/b.c" gives "a", and "b.c" gives "."
Str path_name(const char *path);                   // "a/b.c" gives "b.c", and "a/" gives "a"
Str path_stem(const char *path);                   // "a/b.c" gives "b"
Str path_extension(const char *path);              // "a/b.c" gives "c"

#endif
