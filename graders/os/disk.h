// What archives and caches need of a file besides reading and writing it whole.
#ifndef DICELAB_OS_DISK_H
#define DICELAB_OS_DISK_H

#include "base/str.h"

typedef struct {
    uint64_t bytes;
    double age_seconds; // since it was last written or touched
    const char *stamp;  // text that changes whenever the file does
} DiskFacts;

bool disk_facts(Arena *arena, const char *path, DiskFacts *facts); // false if there is no such file

// Exactly `length` bytes from `offset` on; false if they aren't all there.
bool disk_read_part(Arena *arena, const char *path, uint64_t offset, size_t length, Str *bytes);

// Lets only its owner into a folder.
bool disk_keep_private(const char *folder);

// These do what they can, for files whose loss or survival harms nothing.
void disk_touch(const char *path);
void disk_remove(const char *path);

#endif
