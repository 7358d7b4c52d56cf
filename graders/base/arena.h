// Memory that is freed all at once when a job ends. `Arena arena = {0};` is ready to use.
#ifndef DICELAB_BASE_ARENA_H
#define DICELAB_BASE_ARENA_H

#include <stddef.h>

typedef struct {
    struct ArenaBlock *newest;
} Arena;

// Zeroed memory. Never NULL: running out ends dicelab with STATUS_FAULT.
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void arena_free(Arena *arena);

#define NEW(arena, Type, count) ((Type *)arena_alloc((arena), (count), sizeof(Type)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// A growing array in an arena: `typedef VEC(Row) Rows;`. Zeroed, it is empty.
#define VEC(Type)                                                                                  \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

// Appends a value. The items may move, and `vec` is evaluated more than once.
#define PUSH(arena, vec, ...)                                                                      \
    do {                                                                                           \
        (vec).items = arena_make_room((arena), (vec).items, (vec).count, &(vec).capacity,          \
                                      sizeof *(vec).items);                                        \
        (vec).items[(vec).count] = (__VA_ARGS__);                                                  \
        (vec).count++;                                                                             \
    } while (0)

// `FOR_EACH (const Row, row, rows)` points `row` at each item in turn.
#define FOR_EACH(Type, item, vec)                                                                  \
    for (Type *item = (vec).items; item != NULL && item < (vec).items + (vec).count; item++)

void *arena_make_room(Arena *arena, void *items, size_t count, size_t *capacity, size_t size)
    __attribute__((returns_nonnull));

#endif
