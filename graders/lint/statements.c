// Finds where each statement ends, and from that the loops and switches round each token.
#include "lint/unit.h"

// A macro such as `#define REPEAT(n) for (int i = 0; i < (n); i++)` is a loop where it is used.
static void find_loop_macros(Unit *unit)
{
    FOR_EACH (const Macro, macro, unit->macros) {
        size_t keyword = macro->name + 2;
        if (code_in(unit, keyword, "for while") &&
            code_after(unit, keyword + 1) == code_node(unit, macro->name + 1)->partner) {
            names_set(&unit->loop_macros, code_at(unit, macro->name)->text, keyword);
        }
    }
}

// The keyword that the token stands for: itself, or the one in its loop macro.
static size_t keyword_at(const Unit *unit, size_t at)
{
    if (code_at(unit, at)->kind == TOKEN_KEYWORD) {
        return at;
    }
    bool is_use = code_is_name(unit, at) && !code_node(unit, at)->is_declared;
    return is_use ? names_get(&unit->loop_macros, code_at(unit, at)->text) : 0;
}

static size_t end_of(const Unit *unit, size_t at)
{
    return at < unit->code.count ? unit->nodes[at].end : unit->code.count - 1;
}

// The end of a statement that holds another, or 0 for any other kind.
static size_t compound_end(const Unit *unit, size_t at)
{
    size_t keyword = keyword_at(unit, at);
    size_t head = at + 1 + code_is(unit, at + 1, "constexpr");
    bool has_head = code_is(unit, head, "(");
    size_t end = end_of(unit, has_head ? code_after(unit, head) : at + 1);
    if (code_is(unit, at, "{")) {
        return code_node(unit, at)->partner;
    }
    if (keyword == 0) {
        return code_is_name(unit, at) && code_is(unit, at + 1, ":") ? end_of(unit, at + 2) : 0;
    }
    if (code_is(unit, keyword, "if")) {
        return code_is(unit, end + 1, "else") ? end_of(unit, end + 2) : end;
    }
    if (code_is(unit, keyword, "do")) {
        end = end_of(unit, at + 1);
        return code_is(unit, end + 1, "while") ? end_of(unit, end + 1) : end;
    }
    if (code_in(unit, keyword, "try catch finally")) {
        return code_in(unit, end + 1, "catch finally") ? end_of(unit, end + 1) : end;
    }
    bool holds_one = code_in(unit, keyword, "for while foreach switch") ||
                     (has_head && code_in(unit, keyword, "using lock fixed synchronized"));
    return holds_one ? end : 0;
}

// Working backwards, the end of every inner statement is known by the time it is needed.
static void find_ends(Unit *unit)
{
    uint32_t *plain_ends = NEW(unit->arena, uint32_t, unit->code.count + 1);
    plain_ends[unit->code.count] = unit->code.count - 1;
    for (size_t at = unit->code.count - 1; at > 0; at--) {
        if (code_is(unit, at, ";")) {
            plain_ends[at] = at;
        } else if (code_in(unit, at, ") ] }")) {
            plain_ends[at] = at - 1;
        } else {
            plain_ends[at] = plain_ends[code_after(unit, at)];
        }
        size_t end = compound_end(unit, at);
        unit->nodes[at].end = end > 0 ? end : plain_ends[at];
    }
}

typedef struct {
    size_t end;
    size_t body, breakable;
    bool in_loop, in_for;
} Context;

void unit_find_statements(Unit *unit)
{
    find_loop_macros(unit);
    find_ends(unit);
    VEC(Context) outer = {0};
    Context context = {.end = SIZE_MAX};
    for (size_t at = 1; at < unit->code.count; at++) {
        while (outer.count > 0 && at > context.end) {
            context = outer.items[--outer.count];
        }
        Node *node = code_node(unit, at);
        node->body = context.body;
        node->breakable = context.breakable;
        node->in_loop = context.in_loop;
        node->in_for = context.in_for;

        size_t keyword = keyword_at(unit, at);
        if (node->scope == SCOPE_FUNCTION || node->scope == SCOPE_LAMBDA ||
            node->scope == SCOPE_MACRO) {
            PUSH(unit->arena, outer, context);
            context.end = node->partner;
            context.body = at;
            context.breakable = 0;
        } else if (keyword > 0 && code_in(unit, keyword, "for foreach while do switch")) {
            PUSH(unit->arena, outer, context);
            context.end = node->end;
            context.breakable = at;
            context.in_loop |= !code_is(unit, keyword, "switch");
            context.in_for |= code_in(unit, keyword, "for foreach");
        }
    }
}
