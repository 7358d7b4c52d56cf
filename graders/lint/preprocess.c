// From all of a file's tokens to its code. No macro is expanded, and both sides of an `#ifdef`
// are kept: the standard binds what the student wrote, whichever platform compiles it.
#include "lint/unit.h"

typedef enum {
    TRUTH_UNKNOWN,
    TRUTH_NEVER,
    TRUTH_ALWAYS
} Truth;

// An `#if` whose `#endif` is still to come.
typedef struct {
    bool outer_off; // the whole of it is switched off or set aside
    bool settled;   // an earlier branch is always taken
    bool lopsided;  // an earlier branch opens or closes a bracket for the code after it
    bool off, aside;
    long depth; // of brackets, where the branch began
    VEC(size_t) branch_starts;
} Condition;

// Tokens that are outlined apart from the file: a macro's body, or a branch set aside.
typedef struct {
    size_t name, first, end;
    bool has_parameters;
} Fragment;

typedef struct {
    Unit *unit;
    VEC(Condition) conditions;
    VEC(Fragment) fragments;
    size_t open; // the innermost open bracket
    long depth;
} Reader;

static size_t append(Reader *reader, Token token, size_t origin)
{
    Unit *unit = reader->unit;
    size_t at = unit->code.count++;
    unit->code.items[at] = token;
    unit->nodes[at] = (Node){.origin = origin, .partner = at, .parent = reader->open};
    return at;
}

static void close_bracket(Reader *reader, size_t last)
{
    Node *opener = code_node(reader->unit, reader->open);
    opener->partner = last;
    reader->open = opener->parent;
    reader->depth--;
}

static void add_code(Reader *reader, size_t origin)
{
    Unit *unit = reader->unit;
    size_t at = append(reader, unit->all.items[origin], origin);
    if (code_in(unit, at, "( [ {")) {
        reader->open = at;
        reader->depth++;
    } else if (code_in(unit, at, ") ] }")) {
        while (code_is(unit, at, "}") && !code_is(unit, reader->open, "{")) {
            close_bracket(reader, at - 1);
        }
        bool is_made_up = code_node(unit, reader->open)->scope != SCOPE_BLOCK;
        if (!is_made_up && code_is(unit, at, "}") == code_is(unit, reader->open, "{")) {
            unit->nodes[at].partner = reader->open;
            close_bracket(reader, at);
            unit->nodes[at].parent = reader->open;
        }
    }
}

static void open_part(Reader *reader, Scope scope)
{
    reader->open = append(reader, (Token){.text = str("{"), .kind = TOKEN_PUNCTUATION}, 0);
    code_node(reader->unit, reader->open)->scope = scope;
}

static void close_part(Reader *reader)
{
    Unit *unit = reader->unit;
    while (code_node(unit, reader->open)->scope == SCOPE_BLOCK) {
        close_bracket(reader, unit->code.count - 1);
    }
    size_t at = append(reader, (Token){.text = str("}"), .kind = TOKEN_PUNCTUATION}, 0);
    unit->nodes[at].partner = reader->open;
    close_bracket(reader, at);
}

// The next token of a preprocessor line that is no comment, or the line's end.
static size_t next_word(const Unit *unit, size_t at, size_t end)
{
    do {
        at++;
    } while (at < end && unit->all.items[at].kind == TOKEN_COMMENT);
    return at < end ? at : end;
}

static Truth truth_of(const Unit *unit, size_t keyword, size_t end)
{
    if (!token_in(token_at(unit->all, keyword), "if elif")) {
        return TRUTH_UNKNOWN;
    }
    Truth truth = TRUTH_UNKNOWN;
    bool is_conjunction = false;
    for (size_t at = next_word(unit, keyword, end); at < end; at = next_word(unit, at, end)) {
        const Token *token = &unit->all.items[at];
        if (truth == TRUTH_UNKNOWN && token_in(token, "0 false FALSE 1 true")) {
            truth = token_in(token, "1 true") ? TRUTH_ALWAYS : TRUTH_NEVER;
        } else if (truth == TRUTH_NEVER && token_is(token, "&&")) {
            is_conjunction = true;
        } else if (is_conjunction ? token_is(token, "||") : !token_in(token, "( )")) {
            return TRUTH_UNKNOWN;
        }
    }
    return truth;
}

static Condition *innermost(const Reader *reader)
{
    size_t count = reader->conditions.count;
    return count > 0 ? &reader->conditions.items[count - 1] : NULL;
}

static bool is_off(const Reader *reader)
{
    const Condition *condition = innermost(reader);
    return condition != NULL && (condition->outer_off || condition->off || condition->aside);
}

static void end_branch(Reader *reader, Condition *condition, size_t directive)
{
    Unit *unit = reader->unit;
    if (condition->off) {
        unit->disabled.items[unit->disabled.count - 1].end = directive;
    } else if (condition->aside) {
        reader->fragments.items[reader->fragments.count - 1].end = directive;
    }
    condition->lopsided |= reader->depth != condition->depth;
}

static void begin_branch(Reader *reader, Condition *condition, size_t directive, size_t end)
{
    Unit *unit = reader->unit;
    Truth truth = truth_of(unit, next_word(unit, directive, end), end);
    condition->off = condition->settled || truth == TRUTH_NEVER;
    condition->aside = !condition->off && condition->lopsided;
    condition->settled |= truth == TRUTH_ALWAYS;
    condition->depth = reader->depth;
    if (condition->off) {
        PUSH(unit->arena, unit->disabled, (Disabled){directive, end, unit->all.count});
    } else if (condition->aside) {
        PUSH(unit->arena, reader->fragments, (Fragment){.first = end, .end = unit->all.count});
    }
}

static void read_conditional(Reader *reader, size_t directive, size_t keyword, size_t end)
{
    Unit *unit = reader->unit;
    const Token *word = &unit->all.items[keyword];
    bool opens = str_starts(word->text, "if");
    if (opens) {
        Condition opened = {.outer_off = is_off(reader), .depth = reader->depth};
        PUSH(unit->arena, reader->conditions, opened);
    }
    Condition *condition = innermost(reader);
    if (condition == NULL) {
        return;
    }
    if (!condition->outer_off) {
        end_branch(reader, condition, directive);
        for (size_t at = keyword + 1; at < end; at++) {
            names_add(&unit->conditions, unit->all.items[at].text);
        }
    }
    if (token_is(word, "endif")) {
        FOR_EACH (const size_t, start, condition->branch_starts) {
            // The node of the token at `start` may not be written yet, so the one before holds it.
            unit->nodes[*start - 1].resume = unit->code.count;
        }
        reader->conditions.count--;
    } else if (!condition->outer_off) {
        begin_branch(reader, condition, directive, end);
        if (!opens) {
            PUSH(unit->arena, condition->branch_starts, unit->code.count);
        }
    }
}

static void read_define(Reader *reader, size_t name, size_t end)
{
    Unit *unit = reader->unit;
    const Token *next = token_at(unit->all, name + 1);
    Fragment macro = {.name = name, .first = name + 1, .end = end};
    macro.has_parameters = token_is(next, "(") && next->start == unit->all.items[name].end;
    while (macro.has_parameters && macro.first < end &&
           !token_is(&unit->all.items[macro.first - 1], ")")) {
        macro.first++;
    }
    PUSH(unit->arena, reader->fragments, macro);
}

// Returns the index after the line.
static size_t read_directive(Reader *reader, size_t directive)
{
    Unit *unit = reader->unit;
    size_t end = directive + 1;
    while (token_at(unit->all, end)->in_directive && unit->all.items[end].kind != TOKEN_DIRECTIVE) {
        end++;
    }
    size_t keyword = next_word(unit, directive, end);
    size_t operand = next_word(unit, keyword, end);
    const Token *word = token_at(unit->all, keyword);
    if (keyword < end && token_in(word, "if ifdef ifndef elif elifdef elifndef else endif")) {
        read_conditional(reader, directive, keyword, end);
    } else if (operand < end && !is_off(reader)) {
        if (token_is(word, "define")) {
            read_define(reader, operand, end);
        } else if (unit->all.items[operand].kind == TOKEN_HEADER) {
            PUSH(unit->arena, unit->includes,
                 (Include){&unit->all.items[directive], &unit->all.items[operand],
                           reader->conditions.count > 0});
        }
    }
    return end;
}

static void add_fragment(Reader *reader, const Fragment *fragment)
{
    Unit *unit = reader->unit;
    size_t name = 0;
    if (fragment->name > 0) {
        name = append(reader, unit->all.items[fragment->name], fragment->name);
        unit->nodes[name].is_declared = true;
        PUSH(unit->arena, unit->macros, (Macro){name, fragment->has_parameters});
    }
    open_part(reader, SCOPE_MACRO);
    code_node(unit, reader->open)->owner = name;
    for (size_t at = fragment->first; at < fragment->end; at++) {
        const Token *token = &unit->all.items[at];
        if (token->kind != TOKEN_COMMENT && token->in_directive == (name > 0)) {
            add_code(reader, at);
        }
    }
    close_part(reader);
}

// Turns each note of where a branch leads into the `resume` of the token after it.
static void link_branches(Unit *unit)
{
    for (size_t at = unit->code.count; at > 0; at--) {
        size_t target = unit->nodes[at - 1].resume;
        unit->nodes[at].resume = target > at ? unit->nodes[target].resume : at;
    }
}

void unit_preprocess(Unit *unit)
{
    // A fragment's braces take the places of its directive's first two tokens.
    unit->code.capacity = unit->all.count + 2;
    unit->code.items = NEW(unit->arena, Token, unit->code.capacity);
    unit->nodes = NEW(unit->arena, Node, unit->code.capacity + 1);
    Reader reader = {.unit = unit};
    open_part(&reader, SCOPE_FILE);
    for (size_t at = 0; at < unit->all.count;) {
        TokenKind kind = unit->all.items[at].kind;
        if (kind != TOKEN_DIRECTIVE && kind != TOKEN_COMMENT && !is_off(&reader)) {
            add_code(&reader, at);
        }
        at = kind == TOKEN_DIRECTIVE ? read_directive(&reader, at) : at + 1;
    }
    close_part(&reader);
    FOR_EACH (const Fragment, fragment, reader.fragments) {
        add_fragment(&reader, fragment);
    }
    link_branches(unit);
}
