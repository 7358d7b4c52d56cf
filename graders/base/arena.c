#include "base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

// Under the address sanitizer each allocation is its own block, so that overruns are seen.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__ 1
#endif
#endif
#ifdef __SANITIZE_ADDRESS__
enum {
    BLOCK_BYTES = 0
};
#else
enum {
    BLOCK_BYTES = 32 * 1024
};
#endif

struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, capacity;
    alignas(max_align_t) unsigned char bytes[];
};

static _Noreturn void out_of_memory(void)
{
    fputs("dicelab: out of memory\n", stderr);
    exit(STATUS_FAULT);
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / 2 / size) {
        out_of_memory();
    }
    const size_t alignment = alignof(max_align_t);
    size_t bytes = (count * size + alignment - 1) / alignment * alignment;
    struct ArenaBlock *block = arena->newest;
    if (block == NULL || block->capacity - block->used < bytes) {
        size_t capacity = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
        block = malloc(sizeof *block + capacity);
        if (block == NULL) {
            out_of_memory();
        }
        *block = (struct ArenaBlock){.older = arena->newest, .capacity = capacity};
        arena->newest = block;
    }
    void *memory = block->bytes + block->used;
    block->used += bytes;
    return memset(memory, 0, bytes);
}

void arena_free(Arena *arena)
{
    while (arena->newest != NULL) {
        struct ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}

void *arena_make_room(Arena *arena, void *items, size_t count, size_t *capacity, size_t size)
{
    if (count < *capacity) {
        return items;
    }
    *capacity = count < 4 ? 8 : count * 2;
    void *moved = arena_alloc(arena, *capacity, size);
    return count == 0 ? moved : memcpy(moved, items, count * size);
}
