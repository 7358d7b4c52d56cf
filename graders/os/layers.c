#include "os/layers.h"

#include <stdlib.h>

#include "os/confine.h"

static const struct {
    Layer layer;
    const char *name, *purpose, *advice;
} table[] = {
    {LAYER_NAMESPACES, "namespaces", "a root folder, process list and network of its own",
     "refused, as on Ubuntu 24.04 and in most containers; landlock with seccomp stands in"},
    {LAYER_LANDLOCK, "landlock", "opens only the files that are allowed",
     "needs Linux 5.13 with landlock in its lsm= boot option, and a container that allows it"},
    {LAYER_SECCOMP, "seccomp", "refuses sockets and other system calls that homework never needs",
     "needs x86-64 or AArch64, and a kernel with seccomp filters"},
    {LAYER_NOTIFY, "notify", "checks each new process and signal, and reports reads of input",
     "needs Linux 5.5 and seccomp; job control reports the reads instead"},
    {LAYER_UNPRIVILEGED, "unprivileged", "programs never run as root",
     "root can't become another user here; run dicelab as an ordinary user"},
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

Safeguards layers_describe(Arena *arena, unsigned layers)
{
    unsigned wanted;
    Error ignored; // reported by sandbox_open
    layers_wanted(&wanted, &ignored);
    Safeguards list = {0};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        Layer layer = table[i].layer;
        const char *text = has(layers, layer)              ? table[i].purpose
                           : !has(confine_layers(), layer) ? "only in a build for Linux"
                           : !has(wanted, layer)           ? "switched off by DICELAB_DISABLE"
                                                           : table[i].advice;
        PUSH(arena, list, (Safeguard){table[i].name, has(layers, layer), text});
    }
    return list;
}

Safeguards layers_guarantees(Arena *arena, unsigned layers)
{
    bool files = layers_guard_files(layers), network = layers_guard_network(layers);
    bool signals = has(layers, LAYER_NAMESPACES) || has(layers, LAYER_NOTIFY);
    bool leftovers = confine_layers() != 0;
    const Safeguard all[] = {
        {"files", files,
         files ? "reads only its own and the toolchain's, writes only its scratch folder"
               : "needs namespaces, or landlock with seccomp"},
        {"network", network, network ? "has none" : "needs namespaces or seccomp"},
        {"signals", signals,
         signals ? "reach only its own processes" : "needs namespaces or notify"},
        {"leftovers", leftovers,
         leftovers ? "every process ends with its run"
                   : "a process that leaves its group can outlive its run"},
        {"limits", true, "CPU time, idle time, memory, output, processes and disk"},
    };
    Safeguards list = {0};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        PUSH(arena, list, all[i]);
    }
    return list;
}
