#include "os/layers.h"

#include <stdlib.h>

#include "os/confine.h"

static const struct {
    Layer layer;
    const char *name;
} table[] = {
    {LAYER_NAMESPACES, "namespaces"},     {LAYER_LANDLOCK, "landlock"},
    {LAYER_SECCOMP, "seccomp"},           {LAYER_NOTIFY, "notify"},
    {LAYER_UNPRIVILEGED, "unprivileged"},
};

static unsigned layer_named(Str name)
{
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        if (str_is(name, table[i].name)) {
            return table[i].layer;
        }
    }
    return str_is(name, "all") ? ~0U : 0;
}

bool layers_wanted(unsigned *layers, Error *error)
{
    *layers = confine_layers();
    Str rest = str(getenv("DICELAB_DISABLE"));
    for (Str name; str_next(&rest, ',', &name);) {
        name = str_trim(name);
        if (name.len > 0 && layer_named(name) == 0) {
            Arena arena = {0};
            fail(error, "DICELAB_DISABLE names `%.*s`, but it takes %s or all", STR_ARG(name),
                 strings_join(&arena, layers_names(&arena, ~0U), ", "));
            arena_free(&arena);
            return false;
        }
        *layers &= ~layer_named(name);
    }
    return true;
}

Strings layers_names(Arena *arena, unsigned layers)
{
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        if ((layers & table[i].layer) != 0) {
            PUSH(arena, names, table[i].name);
        }
    }
    return names;
}

static bool has(unsigned layers, unsigned needed)
{
    return (layers & needed) == needed;
}

// Landlock doesn't cover a file's mode, owner or times, so it needs the filter beside it.
bool layers_guard_files(unsigned layers)
{
    return has(layers, LAYER_NAMESPACES) || has(layers, LAYER_LANDLOCK | LAYER_SECCOMP);
}

bool layers_guard_network(unsigned layers)
{
    return has(layers, LAYER_NAMESPACES) || has(layers, LAYER_SECCOMP);
}
