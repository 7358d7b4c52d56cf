// Finds the names that a file declares. Without the compiler's table of types this goes by shape:
// a name after a type, or after the comma that follows such a name.
#include "lint/unit.h"

// Steps back over what may stand between a type and its name.
static size_t before_decoration(const Unit *unit, size_t name)
{
    size_t at = name - 1;
    for (int seen = 0; seen < REACH; seen++) {
        if (code_is(unit, at, "]") && code_in(unit, at - 1, "[ ,")) {
            at = code_before(unit, at);
        } else if (code_in(unit, at, "* & && const restrict ...")) {
            at--;
        } else {
            break;
        }
    }
    return at;
}

// `a * b` and `a < b > c` declare something only where a declaration can start.
static bool can_start_declaration(const Unit *unit, size_t type)
{
    size_t at = type - 1;
    for (int seen = 0; seen < REACH && code_in(unit, at, ":: ."); seen++) {
        at -= code_is_name(unit, at - 1) ? 2 : 1;
    }
    size_t parent = code_node(unit, type)->parent;
    if (code_in(unit, at, "( ,")) {
        return code_node(unit, parent)->opens_parameters ||
               (code_is(unit, at, "(") && code_in(unit, parent - 1, "for foreach catch"));
    }
    if (code_is(unit, at, "{")) {
        return code_node(unit, at)->scope != SCOPE_MACRO && !code_in(unit, at - 1, "= ]");
    }
    return code_in(unit, at, "; }") ||
           (code_is(unit, at, ":") && code_in(unit, at - 1, "public private protected")) ||
           (code_at(unit, at)->kind == TOKEN_KEYWORD && !code_in(unit, at, "return case sizeof"));
}

// The type that the name at `at` directly follows, or 0.
static size_t type_before(const Unit *unit, size_t at)
{
    size_t type = before_decoration(unit, at);
    if (code_is_type_keyword(unit, type)) {
        return type;
    }
    if (code_is(unit, type, "}") && unit_is_c_family(unit)) {
        Scope scope = code_node(unit, code_node(unit, type)->partner)->scope;
        return scope == SCOPE_TYPE || scope == SCOPE_ENUM ? type : 0;
    }
    size_t angle = code_angle_start(unit, type);
    type = angle > 0 ? angle - 1 : type;
    if (!code_is_name(unit, type) || code_in(unit, type, "await yield when select where")) {
        return 0;
    }
    return type == at - 1 || can_start_declaration(unit, type) ? type : 0;
}

static bool is_constant(const Unit *unit, size_t name)
{
    size_t at = name - 1;
    for (int seen = 0; seen < REACH && !code_in(unit, at, "; { } ( ,"); seen++) {
        if (code_in(unit, at, "const constexpr final readonly")) {
            return true;
        }
        at = code_before(unit, code_angle_start(unit, at) > 0 ? code_angle_start(unit, at) : at);
    }
    // The fields of a Java interface are final without saying so.
    return code_is(unit, (size_t)code_node(unit, name)->parent - 2, "interface");
}

static bool is_type_name(const Unit *unit, size_t at)
{
    return code_in(unit, at - 1, "class struct union enum interface namespace typename record") &&
           (unit->language != LANGUAGE_C || code_is(unit, at + 1, "{")) &&
           (!unit_is_c_family(unit) || code_in(unit, at + 1, "{ : > , final"));
}

void unit_find_variables(Unit *unit)
{
    // For each bracket, the latest variable directly inside it, counted from 1.
    uint32_t *latest = NEW(unit->arena, uint32_t, unit->code.count);
    for (size_t at = 1; at < unit->code.count; at++) {
        Node *node = code_node(unit, at);
        const Node *parent = code_node(unit, node->parent);
        if (code_is(unit, at, ";")) {
            latest[node->parent] = 0;
        }
        if (!code_is_name(unit, at) || node->is_declared) {
            continue;
        }
        node->is_declared = is_type_name(unit, at) ||
                            (code_is(unit, at - 1, "using") && code_is(unit, at + 1, "="));
        if (node->is_declared || !code_in(unit, at + 1, "= ; , [ ) ( { } : in =>")) {
            continue;
        }
        Variable variable = {.name = at, .type = type_before(unit, at)};
        variable.is_parameter = parent->opens_parameters;
        variable.is_enumerator = parent->scope == SCOPE_ENUM && code_in(unit, at - 1, "{ ,");
        if (variable.type > 0 || variable.is_enumerator) {
            variable.is_constant = variable.is_enumerator || is_constant(unit, at);
        } else if (latest[node->parent] > 0 && !variable.is_parameter &&
                   code_is(unit, before_decoration(unit, at), ",")) {
            variable = unit->variables.items[latest[node->parent] - 1];
            variable.name = at;
        } else {
            continue;
        }
        node->is_declared = true;
        PUSH(unit->arena, unit->variables, variable);
        latest[node->parent] = unit->variables.count;
    }
}
