// Says what each brace opens, and lists the functions. A bracket's own tokens are read when the
// pass reaches it, stepping over the brackets inside, which get their turn later.
#include "lint/unit.h"

// What has been seen so far of one declaration in a file, namespace or type.
typedef struct {
    size_t first, name, parameters;
    Scope type;       // what its `class`, `enum` or the like opens; SCOPE_BLOCK without one
    bool has_value;   // past `=`
    bool has_trailer; // past the `:`, `->` or `where` after the parameters
} Head;

static Scope type_opened_by(const Unit *unit, size_t at)
{
    bool is_keyword = code_at(unit, at)->kind == TOKEN_KEYWORD && !code_is_member(unit, at);
    if (is_keyword && code_is(unit, at, "enum")) {
        return SCOPE_ENUM;
    }
    if (is_keyword && code_is(unit, at, "namespace")) {
        return SCOPE_NAMESPACE;
    }
    bool is_record = !unit_is_c_family(unit) && code_is(unit, at, "record") &&
                     code_is_name(unit, at + 1) && code_in(unit, at + 2, "( { <");
    bool is_type = is_record || (is_keyword && code_in(unit, at, "class struct union interface"));
    return is_type ? SCOPE_TYPE : SCOPE_BLOCK;
}

static void add_function(Unit *unit, const Head *head, size_t body, bool is_defined)
{
    size_t name = head->name;
    bool is_member = code_node(unit, code_node(unit, head->first)->parent)->scope == SCOPE_TYPE ||
                     code_in(unit, name - 1, ":: ~");
    PUSH(unit->arena, unit->functions,
         (Function){head->first, name, head->parameters, is_defined, is_member});
    code_node(unit, name)->is_declared = true;
    code_node(unit, head->first)->starts_function = true;
    code_node(unit, head->parameters)->opens_parameters = true;
    if (body > 0) {
        code_node(unit, body)->scope = SCOPE_FUNCTION;
        code_node(unit, body)->owner = name;
    }
}

static bool is_annotation(const Unit *unit, size_t name)
{
    for (int seen = 0; seen < REACH && code_is(unit, name - 1, "."); seen++) {
        name -= 2;
    }
    return code_is(unit, name - 1, "@");
}

static void read_parenthesis(const Unit *unit, Head *head, size_t at)
{
    size_t angle = code_angle_start(unit, at - 1);
    size_t name = angle > 0 ? angle - 1 : at - 1;
    if (code_in(unit, at + 1, "* &") && head->name == 0) {
        // `int (*pick(int n))(void)` is a function, and `int (*pick)(void)` a variable.
        if (code_is_name(unit, at + 2) && code_is(unit, at + 3, "(")) {
            head->name = at + 2;
            head->parameters = at + 3;
        }
    } else if (code_is_name(unit, name) && !is_annotation(unit, name) &&
               !code_in(unit, name, "__attribute__ __declspec __asm__ asm requires typeof")) {
        head->name = name;
        head->parameters = at;
    }
}

// Returns the last token that was read.
static size_t read_head(const Unit *unit, Head *head, size_t at)
{
    if (head->has_value || head->has_trailer) {
        head->has_value |= code_in(unit, at, "= =>");
    } else if (code_at(unit, at)->kind == TOKEN_KEYWORD && code_is(unit, at, "operator")) {
        head->name = at;
        head->parameters = at + 2;
        while (head->parameters < at + REACH && !code_in(unit, head->parameters, "( ; { }")) {
            head->parameters++;
        }
        return code_is(unit, head->parameters, "(") ? head->parameters : at;
    } else if (code_angle_end(unit, at) > 0) {
        return code_angle_end(unit, at);
    } else if (code_is(unit, at, "(")) {
        read_parenthesis(unit, head, at);
    } else if (code_in(unit, at, "= =>")) {
        head->has_value = true;
    } else if (head->name > 0 && code_in(unit, at, ": -> where throws")) {
        head->has_trailer = true;
    } else if (head->type == SCOPE_BLOCK) {
        head->type = type_opened_by(unit, at);
    }
    return at;
}

// Whether `int f(a, b)` goes on to declare its parameters, as before 1989.
static bool is_old_style(const Unit *unit, const Head *head)
{
    size_t next = code_after(unit, head->parameters);
    return unit->language == LANGUAGE_C && code_is_name(unit, head->parameters + 1) &&
           code_in(unit, head->parameters + 2, ", )") &&
           (code_at(unit, next)->kind == TOKEN_KEYWORD || code_is_name(unit, next));
}

// Returns whether the declaration ends with this brace's group.
static bool read_brace(Unit *unit, const Head *head, size_t at)
{
    Node *node = code_node(unit, at);
    bool follows_name = code_is_name(unit, at - 1) || code_is(unit, at - 1, ">");
    bool is_member_value = unit->language == LANGUAGE_CPP && head->has_trailer && follows_name &&
                           code_in(unit, code_after(unit, at), ", {");
    if (head->has_value || is_member_value) {
        return false;
    }
    if (head->type != SCOPE_BLOCK && (head->name == 0 || !unit_is_c_family(unit))) {
        node->scope = head->type;
    } else if (head->name > 0) {
        add_function(unit, head, at, true);
    } else if (code_at(unit, at - 1)->kind == TOKEN_STRING) {
        node->scope = SCOPE_NAMESPACE; // extern "C"
    } else if (unit->language == LANGUAGE_CSHARP) {
        node->scope = SCOPE_PROPERTY;
    } else if (unit->language == LANGUAGE_JAVA || code_is(unit, at - 1, ")")) {
        node->scope = SCOPE_LAMBDA;
    }
    return true;
}

static void read_declarations(Unit *unit, size_t first, size_t end)
{
    Head head = {.first = first};
    Head old_style = {0};
    for (size_t at = first; at < end; at = code_after(unit, at)) {
        bool ends = true;
        if (code_is(unit, at, "{")) {
            bool is_old_body = old_style.name > 0 && code_is(unit, at - 1, ";");
            ends = read_brace(unit, is_old_body ? &old_style : &head, at);
            old_style = (Head){0};
        } else if (code_is(unit, at, ";")) {
            if (head.name > 0 && is_old_style(unit, &head)) {
                old_style = head;
            } else if (head.name > 0 && !code_is(unit, head.first, "typedef")) {
                add_function(unit, &head, 0,
                             code_is(unit, code_after(unit, head.parameters), "=>"));
            }
        } else if (!code_is(unit, at, ":") || !code_in(unit, at - 1, "public private protected")) {
            at = read_head(unit, &head, at);
            ends = false;
        }
        if (ends) {
            head = (Head){.first = code_after(unit, at)};
        }
    }
}

// A Java enum lists its constants, each of which may have a body, and then its members.
static void read_java_enum(Unit *unit, size_t at, size_t end)
{
    for (; at < end && !code_is(unit, at, ";"); at = code_after(unit, at)) {
        if (code_is(unit, at, "{")) {
            code_node(unit, at)->scope = SCOPE_TYPE;
        }
    }
    read_declarations(unit, at + 1, end);
}

// The `{` that follows `at` with none of `stops` between, or 0.
static size_t brace_ahead(const Unit *unit, size_t at, const char *stops)
{
    for (int seen = 0; seen < REACH && !code_in(unit, at, stops); seen++) {
        if (code_is(unit, at, "{")) {
            return at;
        }
        at = code_is(unit, at, "<") ? code_angle_end(unit, at) : at;
        if (at == 0) {
            break;
        }
        at = code_after(unit, at);
    }
    return 0;
}

static bool is_case_arrow(const Unit *unit, size_t at)
{
    for (int seen = 0; seen < REACH && !code_in(unit, at, "; { } : -> ( ="); seen++) {
        if (code_in(unit, at, "case default")) {
            return true;
        }
        at = code_before(unit, at);
    }
    return false;
}

// The body of the lambda or accessor that the token at `at` announces, or 0.
static size_t lambda_body(const Unit *unit, size_t at)
{
    bool brace_next = code_is(unit, at + 1, "{");
    switch (unit->language) {
    case LANGUAGE_CPP: {
        bool is_index = code_is_name(unit, at - 1) || code_in(unit, at - 1, ") ] > * operator") ||
                        code_is_type_keyword(unit, at - 1);
        bool captures = code_is(unit, at, "[") && !is_index && !code_is(unit, at + 1, "[");
        return captures ? brace_ahead(unit, at, "; , = ) ] }") : 0;
    }
    case LANGUAGE_JAVA:
        return brace_next && code_is(unit, at, "->") && !is_case_arrow(unit, at - 1) ? at + 1 : 0;
    case LANGUAGE_CSHARP: {
        bool is_accessor = code_node(unit, code_node(unit, at)->parent)->scope == SCOPE_PROPERTY;
        if (code_is(unit, at, "delegate")) {
            return brace_ahead(unit, at, "; , ) }");
        }
        return brace_next && (is_accessor || code_is(unit, at, "=>")) ? at + 1 : 0;
    }
    default:
        return 0;
    }
}

// The body of the type that the token at `at` begins among statements, or 0.
static size_t local_type_body(const Unit *unit, size_t at)
{
    if (unit->language == LANGUAGE_JAVA && code_is(unit, at, "new")) {
        size_t brace = brace_ahead(unit, at, "; , = ) [ ] } ->");
        return code_is(unit, brace - 1, ")") ? brace : 0;
    }
    if (type_opened_by(unit, at) == SCOPE_BLOCK) {
        return 0;
    }
    return brace_ahead(unit, at, unit_is_c_family(unit) ? "; = ( ) }" : "; = ) }");
}

// A function among statements: C#'s local functions, GNU C's nested ones, or one in a macro.
static void read_local_function(Unit *unit, size_t parameters)
{
    size_t name = parameters - 1;
    size_t next = code_after(unit, parameters);
    if (!code_is_name(unit, name) || code_node(unit, name)->is_declared ||
        !code_in(unit, next, "{ =>") || code_node(unit, next)->scope != SCOPE_BLOCK) {
        return;
    }
    bool follows_type = code_is_type_keyword(unit, name - 1) || code_is_name(unit, name - 1) ||
                        code_in(unit, name - 1, "* > ] ##");
    if (!follows_type || code_in(unit, name - 1, "when and or not")) {
        return;
    }
    Head head = {.first = name, .name = name, .parameters = parameters};
    while (name - head.first < REACH && !code_in(unit, head.first - 1, "; { }")) {
        head.first--;
    }
    add_function(unit, &head, code_is(unit, next, "{") ? next : 0, true);
}

static void mark(Unit *unit, size_t brace, Scope scope, size_t owner)
{
    Node *node = code_node(unit, brace);
    if (brace > 0 && node->scope == SCOPE_BLOCK) {
        node->scope = scope;
        node->owner = owner;
    }
}

static void read_expressions(Unit *unit, size_t first, size_t end)
{
    for (size_t at = first; at < end; at = code_after(unit, at)) {
        size_t lambda = lambda_body(unit, at);
        if (lambda > 0) {
            size_t parent = code_node(unit, at)->parent;
            bool is_accessor = code_node(unit, parent)->scope == SCOPE_PROPERTY;
            mark(unit, lambda, SCOPE_LAMBDA, is_accessor ? parent - 1 : code_target(unit, at));
        }
        size_t type = local_type_body(unit, at);
        if (type > 0) {
            mark(unit, type, code_is(unit, at, "new") ? SCOPE_TYPE : type_opened_by(unit, at), 0);
        }
        if (code_is(unit, at, "(") && unit->language != LANGUAGE_JAVA) {
            read_local_function(unit, at);
        }
    }
}

void unit_find_scopes(Unit *unit)
{
    for (size_t at = 0; at < unit->code.count; at++) {
        const Node *node = code_node(unit, at);
        if (node->partner <= at) {
            continue;
        }
        // A C# file may start with statements, and has its other functions inside types.
        bool declares = node->scope == SCOPE_NAMESPACE || node->scope == SCOPE_TYPE ||
                        (node->scope == SCOPE_FILE && unit->language != LANGUAGE_CSHARP);
        if (declares) {
            read_declarations(unit, at + 1, node->partner);
        } else if (node->scope == SCOPE_ENUM && unit->language == LANGUAGE_JAVA) {
            read_java_enum(unit, at + 1, node->partner);
        }
        read_expressions(unit, at + 1, node->partner);
    }
}
