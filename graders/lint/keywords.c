// The rules that ban a word: goto, break, continue, an early return, exit and an inferred type.
#include "lint/rules.h"

typedef struct {
    Linter *linter;
    const Unit *unit;
    // Keyed by `call_key`: the program's own functions that are named like a way to exit.
    Names own_functions, own_members;
    Names outside_switch, inside_switch; // where each name is used in this unit
    Names member_bodies;                 // the names of this unit's member functions
    bool imports_exit;                   // it can be called without its class
} Checker;

#define C_EXITS "exit _Exit _exit quick_exit abort"

static void report(const Checker *checker, Rule rule, size_t at, const char *message)
{
    linter_report(checker->linter, checker->unit, rule, code_at(checker->unit, at), message);
}

static bool is_in_switch(const Unit *unit, size_t at)
{
    return code_is(unit, code_node(unit, at)->breakable, "switch");
}

// A macro's bare `break` leaves whatever the macro is used in.
static bool macro_leaves_switch(const Checker *checker, size_t at)
{
    const Unit *unit = checker->unit;
    size_t body = code_node(unit, at)->body;
    if (code_node(unit, body)->scope != SCOPE_MACRO || code_node(unit, at)->breakable > 0) {
        return false;
    }
    Str name = code_at(unit, code_node(unit, body)->owner)->text;
    return code_in(unit, body + 1, "case default") || (names_have(&checker->inside_switch, name) &&
                                                       !names_have(&checker->outside_switch, name));
}

static void check_break(const Checker *checker, size_t at)
{
    const Unit *unit = checker->unit;
    size_t target = code_node(unit, at)->breakable;
    if (code_is(unit, at - 1, "yield")) {
        report(checker, RULE_BREAK, at, "`yield break` leaves the function early.");
    } else if (unit->language == LANGUAGE_JAVA && code_is_name(unit, at + 1)) {
        if (!is_in_switch(unit, at) ||
            !str_equal(code_at(unit, target - 2)->text, code_at(unit, at + 1)->text)) {
            report(checker, RULE_BREAK, at, "This `break` jumps out of a labelled statement.");
        }
    } else if (!is_in_switch(unit, at) && !macro_leaves_switch(checker, at)) {
        report(checker, RULE_BREAK, at,
               target > 0 ? format(unit->arena, "This `break` leaves the loop on line %d.",
                                   code_at(unit, target)->line)
                          : "This `break` leaves something other than a `switch`.");
    }
}

// Whether the statement at `at` is the braceless body of an `if`, an `else` or a loop.
static bool is_controlled(const Unit *unit, size_t at)
{
    for (int seen = 0; seen < REACH && code_is(unit, at - 1, ":"); seen++) {
        at -= 2;
    }
    size_t keyword = code_before(unit, at - 1);
    return code_node(unit, at)->breakable > 0 || code_is(unit, at - 1, "else") ||
           (code_is(unit, at - 1, ")") && code_in(unit, keyword, "if constexpr using lock fixed"));
}

static bool is_last_statement(const Unit *unit, size_t at)
{
    size_t next = code_node(unit, code_node(unit, at)->end + 1)->resume;
    for (int seen = 0; seen < REACH && code_is(unit, next, ";"); seen++) {
        next = code_node(unit, next + 1)->resume;
    }
    // C# lets functions, and after a file's own statements also types, be declared further down.
    return code_is(unit, next, "}") || code_node(unit, next)->starts_function ||
           (code_node(unit, at)->parent == 0 &&
            code_in(unit, next, "class struct record enum interface public internal static"));
}

static void check_return(const Checker *checker, size_t at)
{
    const Unit *unit = checker->unit;
    const Node *node = code_node(unit, at);
    if (code_is(unit, at - 1, "yield") || code_is(unit, at + 1, ":")) {
        return;
    }
    if (code_node(unit, node->body)->scope == SCOPE_MACRO) {
        if (code_node(unit, node->body)->owner > 0) {
            report(checker, RULE_EARLY_RETURN, at,
                   "This `return` leaves whichever function uses the macro.");
        }
    } else if (node->parent != node->body || is_controlled(unit, at)) {
        report(checker, RULE_EARLY_RETURN, at,
               "This `return` is inside another statement. Only a function's last statement may "
               "be a `return`.");
    } else if (!is_last_statement(unit, at)) {
        report(checker, RULE_EARLY_RETURN, at,
               "This `return` isn't the function's last statement.");
    }
}

static Str call_key(const Unit *unit, size_t name)
{
    return str(format(unit->arena, "%.*s/%zu", STR_ARG(code_at(unit, name)->text),
                      code_item_count(unit, name + 1)));
}

static bool calls_own_function(const Checker *checker, size_t at)
{
    const Unit *unit = checker->unit;
    Str key = call_key(unit, at);
    size_t caller = code_node(unit, code_node(unit, at)->body)->owner;
    bool in_member = names_have(&checker->member_bodies, code_at(unit, caller)->text);
    return names_have(&checker->own_functions, key) ||
           (in_member && names_have(&checker->own_members, key));
}

static bool is_c_exit(const Checker *checker, size_t at)
{
    const Unit *unit = checker->unit;
    const Node *node = code_node(unit, at);
    if (!code_in(unit, at, C_EXITS) || node->is_declared || code_is_member(unit, at)) {
        return false;
    }
    bool is_qualified = code_is(unit, at - 1, "::");
    if (is_qualified && code_is_name(unit, at - 2) && !code_is(unit, at - 2, "std")) {
        return false;
    }
    if (code_is(unit, at + 1, "(")) {
        return is_qualified || !calls_own_function(checker, at);
    }
    bool is_bracketed = code_is(unit, at - 1, "(") && code_is(unit, at + 1, ")") &&
                        code_is(unit, at + 2, "(") && code_in(unit, at - 2, "; { } ) else");
    bool is_alias = code_node(unit, at - 1)->scope == SCOPE_MACRO && code_is(unit, at + 1, "}");
    return is_bracketed || is_alias;
}

static bool is_exit(const Checker *checker, size_t at)
{
    const Unit *unit = checker->unit;
    if (unit_is_c_family(unit)) {
        return is_c_exit(checker, at);
    }
    bool is_java = unit->language == LANGUAGE_JAVA;
    if (!code_in(unit, at, is_java ? "exit halt" : "Exit FailFast") ||
        code_node(unit, at)->is_declared ||
        !(code_is(unit, at + 1, "(") || code_is(unit, at - 1, "::"))) {
        return false;
    }
    if (code_in(unit, at - 1, ". ::")) {
        return code_is(unit, at - 2, is_java ? "System" : "Environment") ||
               code_is(unit, code_before(unit, at - 2), "getRuntime");
    }
    return checker->imports_exit && !calls_own_function(checker, at);
}

static bool is_inferred_type(const Unit *unit, size_t at)
{
    if (unit_is_c_family(unit)) {
        return code_in(unit, at, "auto __auto_type");
    }
    if (!code_is(unit, at, "var") || code_is_member(unit, at)) {
        return false;
    }
    bool takes_apart =
        code_is(unit, at + 1, "(") && code_in(unit, code_after(unit, at + 1), "= in");
    return takes_apart || (code_is_name(unit, at + 1) && code_in(unit, at + 2, "= : in , ) ; =>"));
}

static void check_token(const Checker *checker, size_t at)
{
    const Unit *unit = checker->unit;
    Str word = code_at(unit, at)->text;
    if (code_is(unit, at, "goto")) {
        report(checker, RULE_GOTO, at, "`goto` jumps to another part of the function.");
    } else if (code_is(unit, at, "continue")) {
        report(checker, RULE_CONTINUE, at, "`continue` skips the rest of the loop's body.");
    } else if (code_is(unit, at, "break")) {
        check_break(checker, at);
    } else if (code_is(unit, at, "return")) {
        check_return(checker, at);
    } else if (is_exit(checker, at)) {
        report(checker, RULE_EXIT, at,
               format(unit->arena, "`%.*s` ends the program on the spot.", STR_ARG(word)));
    } else if (is_inferred_type(unit, at)) {
        report(checker, RULE_INFERRED_TYPE, at,
               code_is_type_keyword(unit, at + 1)
                   ? "`auto` isn't allowed in a declaration, and adds nothing to this one."
                   : format(unit->arena, "`%.*s` leaves the reader to work out the type.",
                            STR_ARG(word)));
    }
}

static void survey(Checker *checker, const Unit *unit)
{
    Names empty = {.arena = unit->arena};
    checker->unit = unit;
    checker->inside_switch = checker->outside_switch = checker->member_bodies = empty;
    checker->imports_exit = false;
    for (size_t at = 1; at < unit->code.count; at++) {
        if (code_is_name(unit, at) && !code_node(unit, at)->is_declared) {
            names_add(is_in_switch(unit, at) ? &checker->inside_switch : &checker->outside_switch,
                      code_at(unit, at)->text);
        }
        checker->imports_exit |= (code_is(unit, at, "Environment") && code_is(unit, at + 1, ";")) ||
                                 (code_is(unit, at, "System") && code_in(unit, at + 2, "exit *") &&
                                  code_is(unit, at + 3, ";"));
    }
    FOR_EACH (const Function, function, unit->functions) {
        if (function->is_member) {
            names_add(&checker->member_bodies, code_at(unit, function->name)->text);
        }
    }
}

void check_keywords(Linter *linter)
{
    Checker checker = {.linter = linter};
    checker.own_functions = checker.own_members = (Names){.arena = linter->arena};
    FOR_EACH (const Unit, unit, linter->units) {
        FOR_EACH (const Function, function, unit->functions) {
            if (function->is_defined && code_in(unit, function->name, C_EXITS " Exit")) {
                names_add(function->is_member ? &checker.own_members : &checker.own_functions,
                          call_key(unit, function->name));
            }
        }
    }
    FOR_EACH (const Unit, unit, linter->units) {
        survey(&checker, unit);
        for (size_t at = 1; at < unit->code.count; at++) {
            check_token(&checker, at);
        }
    }
}
