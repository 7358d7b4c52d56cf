#include "build/refusal.h"

#include <stdlib.h>
#include <string.h>

#include "build/diagnostics.h"

enum {
    MOST_KIB = 1024,
    MOST_FILES = 200,
    MOST_NESTING = 256, // clang's own limit
    MOST_EXPANSION = 1000000
};

static const char *const smaller_hint =
    "Hand in only the program's own source. Look for a macro, template or #include that uses "
    "itself, and for a huge array with an initializer.";

static bool refuse(Finding *failure, const char *message)
{
    *failure = no_build(message, smaller_hint);
    return true;
}

bool refuse_huge(Arena *arena, Sources sources, Finding *failure)
{
    size_t bytes = 0;
    FOR_EACH (const Source, source, sources) {
        bytes += source->text.len;
    }
    if (sources.count > MOST_FILES) {
        return refuse(failure, format(arena, "There are %zu source files, and the limit is %d.",
                                      sources.count, MOST_FILES));
    }
    return bytes > (size_t)MOST_KIB * 1024 &&
           refuse(failure, format(arena, "The source is %zu KiB long, and the limit is %d KiB.",
                                  (bytes + 1023) / 1024, MOST_KIB));
}

static bool refuse_nesting(Arena *arena, const Unit *unit, Finding *failure)
{
    int depth = 0;
    FOR_EACH (const Token, token, unit->tokens) {
        if (token->kind == TOKEN_PUNCTUATION) {
            depth += token_in(token, "( [ {") - (depth > 0 && token_in(token, ") ] }"));
        }
        if (depth > MOST_NESTING) {
            *failure = no_build(format(arena, "Brackets nest more than %d deep.", MOST_NESTING),
                                "Close each bracket, and move inner blocks into functions.");
            unit_locate(arena, unit, token->line, 0, failure);
            return true;
        }
    }
    return false;
}

typedef struct {
    Str name;
    const Token *body, *end;
    size_t size; // in tokens once expanded, at least; 0 until it is known
} Macro;

typedef VEC(Macro) Macros;

static int compare_macros(const void *a, const void *b)
{
    Str x = ((const Macro *)a)->name, y = ((const Macro *)b)->name;
    return x.len != y.len ? (x.len < y.len ? -1 : 1) : memcmp(x.ptr, y.ptr, x.len);
}

static Macros macros_of(Arena *arena, const Unit *unit)
{
    Macros macros = {0};
    for (size_t at = 0; at + 2 < unit->tokens.count; at++) {
        const Token *token = &unit->tokens.items[at];
        if (token->kind == TOKEN_DIRECTIVE && token_is(token + 1, "define")) {
            size_t end = at + 3;
            while (token_at(unit->tokens, end)->in_directive &&
                   token_at(unit->tokens, end)->kind != TOKEN_DIRECTIVE) {
                end++;
            }
            PUSH(arena, macros, (Macro){token[2].text, token + 3, unit->tokens.items + end, 0});
        }
    }
    if (macros.count > 0) {
        qsort(macros.items, macros.count, sizeof(Macro), compare_macros);
    }
    return macros;
}

// Arguments aren't followed. What they multiply runs into the compiler's limits instead.
static size_t expanded_size(Macros macros, const Token *token, int depth)
{
    Macro *macro = token->kind != TOKEN_NAME || depth > MOST_NESTING
                       ? NULL
                       : bsearch(&(Macro){.name = token->text}, macros.items, macros.count,
                                 sizeof(Macro), compare_macros);
    if (macro != NULL && macro->size == 0) {
        macro->size = 1; // a macro doesn't expand inside itself
        size_t size = 1;
        for (const Token *part = macro->body; part < macro->end && size <= MOST_EXPANSION; part++) {
            size += expanded_size(macros, part, depth + 1);
        }
        macro->size = size;
    }
    return macro != NULL ? macro->size : 1;
}

static bool refuse_expansion(Arena *arena, const Unit *unit, Finding *failure)
{
    Macros macros = macros_of(arena, unit);
    FOR_EACH (const Token, token, unit->tokens) {
        if (macros.count > 0 && !token->in_directive &&
            expanded_size(macros, token, 0) > MOST_EXPANSION) {
            refuse(failure, format(arena, "The macro %.*s expands to more than a million tokens.",
                                   STR_ARG(token->text)));
            unit_locate(arena, unit, token->line, 0, failure);
            return true;
        }
    }
    return false;
}

bool refuse_unending(Arena *arena, Units units, Finding *failure)
{
    FOR_EACH (const Unit, unit, units) {
        if (refuse_nesting(arena, unit, failure) || refuse_expansion(arena, unit, failure)) {
            return true;
        }
    }
    return false;
}

static const char *limit_passed(Arena *arena, const ProcessEvent *compiler, Limits limits)
{
    Str said = compiler->output;
    if (compiler->state == PROCESS_CPU_LIMIT || str_has(said, "CPU time limit exceeded")) {
        return format(arena, "%g seconds of CPU time", limits.cpu_seconds);
    }
    if (compiler->state == PROCESS_MEMORY_LIMIT || str_has(said, "out of memory") ||
        str_has(said, "memory exhausted") || str_has(said, "OutOfMemory")) {
        return format(arena, "%zu MiB of memory", limits.memory_bytes >> 20);
    }
    if (compiler->state == PROCESS_DISK_LIMIT || str_has(said, "File size limit exceeded") ||
        str_has(said, "File too large")) {
        return "disk space";
    }
    if (str_has(said, "StackOverflow")) {
        return "nesting";
    }
    return compiler->state == PROCESS_IDLE_LIMIT     ? "waiting time"
           : compiler->state == PROCESS_OUTPUT_LIMIT ? "messages"
                                                     : NULL;
}

bool refuse_past_limit(Arena *arena, const ProcessEvent *compiler, Limits limits, Finding *failure)
{
    const char *limit = limit_passed(arena, compiler, limits);
    return limit != NULL &&
           refuse(failure, format(arena, "Compiling it was stopped at the limit of %s.", limit));
}
