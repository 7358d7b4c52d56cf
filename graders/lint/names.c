#include "lint/names.h"

static size_t *slot_for(const Names *names, Str name)
{
    uint64_t hash = 0xcbf29ce484222325U; // FNV-1a
    for (size_t i = 0; i < name.len; i++) {
        hash = (hash ^ (unsigned char)name.ptr[i]) * 0x100000001b3U;
    }
    size_t mask = names->slot_count - 1;
    size_t at = (size_t)(hash ^ (hash >> 32)) & mask;
    while (names->slots[at] != 0 &&
           !str_equal(names->entries.items[names->slots[at] - 1].name, name)) {
        at = (at + 1) & mask;
    }
    return &names->slots[at];
}

size_t names_get(const Names *names, Str name)
{
    size_t slot = names->slot_count > 0 ? *slot_for(names, name) : 0;
    return slot > 0 ? names->entries.items[slot - 1].value : 0;
}

static void grow(Names *names)
{
    names->slot_count = names->slot_count > 0 ? names->slot_count * 2 : 16;
    names->slots = NEW(names->arena, size_t, names->slot_count);
    for (size_t i = 0; i < names->entries.count; i++) {
        *slot_for(names, names->entries.items[i].name) = i + 1;
    }
}

void names_set(Names *names, Str name, size_t value)
{
    if (names->entries.count * 2 >= names->slot_count) {
        grow(names);
    }
    size_t *slot = slot_for(names, name);
    if (*slot == 0) {
        PUSH(names->arena, names->entries, (NameEntry){.name = name});
        *slot = names->entries.count;
    }
    names->entries.items[*slot - 1].value = value;
}

bool names_have(const Names *names, Str name)
{
    return names_get(names, name) != 0;
}

void names_add(Names *names, Str name)
{
    names_set(names, name, 1);
}

bool names_any(const Names *names)
{
    FOR_EACH (const NameEntry, entry, names->entries) {
        if (entry->value != 0) {
            return true;
        }
    }
    return false;
}
