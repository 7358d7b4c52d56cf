// for-loop: the dice are rolled in a `for` loop, in its body or in something called from there.
#include "lint/lint.h"
#include "lint/rules.h"
#include "lint/tally.h"

typedef struct {
    const Unit *unit;
    size_t at;
    size_t next; // the next use of the same name, counted from 1
} Use;

typedef struct {
    Arena *arena;
    Units units;
    VEC(Use) uses;
    Names first_use;
    Names declared;
} Index;

typedef struct {
    Names rollers; // in the order found, so that its entries are also the work still to do
    bool in_for;
    Use in_other_loop, anywhere;
} Trace;

static Index index_names(Arena *arena, Units units)
{
    Index index = {.arena = arena, .units = units};
    index.first_use = index.declared = (Names){.arena = arena};
    FOR_EACH (const Unit, unit, units) {
        for (size_t at = 1; at < unit->code.count; at++) {
            Str name = code_at(unit, at)->text;
            if (code_node(unit, at)->is_declared) {
                names_add(&index.declared, name);
            } else if (code_is_name(unit, at)) {
                PUSH(arena, index.uses, (Use){unit, at, names_get(&index.first_use, name)});
                names_set(&index.first_use, name, index.uses.count);
            }
        }
    }
    return index;
}

static bool is_generator_type(const Unit *unit, size_t at)
{
    Str name = code_at(unit, at)->text;
    return str_ends(name, "_distribution") || str_ends(name, "_engine") ||
           str_starts(name, "mt19937") || str_starts(name, "minstd_rand") ||
           str_ends(name, "Random") || word_in(name, "random_device RandomGenerator");
}

// A source of randomness from a library, common/ included.
static bool is_draw(const Index *index, const Unit *unit, size_t at)
{
    if (!code_is_name(unit, at) || names_have(&index->declared, code_at(unit, at)->text)) {
        return false;
    }
    return is_generator_type(unit, at) ||
           code_in(unit, at,
                   "rand random rand_r rand_s drand48 lrand48 mrand48 erand48 nrand48 arc4random "
                   "arc4random_uniform getrandom getentropy RandomNumberGenerator dice_roll "
                   "dice_fraction");
}

// For a program with a generator of its own, or one that draws all its numbers beforehand.
static bool is_sign_of_rolling(const Index *index, const Unit *unit, size_t at)
{
    (void)index;
    return is_tally(unit, at) || (code_is(unit, at, "%") && code_is(unit, at + 1, "6"));
}

static void add_roller(Trace *trace, const Unit *unit, size_t name)
{
    if (name > 0 && !code_in(unit, name, "main Main")) {
        names_add(&trace->rollers, code_at(unit, name)->text);
    }
}

static void visit(Trace *trace, Use use)
{
    const Unit *unit = use.unit;
    const Node *node = code_node(unit, use.at);
    trace->in_for |= node->in_for;
    if (node->in_loop && trace->in_other_loop.unit == NULL) {
        trace->in_other_loop = use;
    }
    trace->anywhere = use;
    size_t body = node->body;
    for (int seen = 0; seen < REACH && body > 0; seen++, body = code_node(unit, body)->body) {
        add_roller(trace, unit, code_node(unit, body)->owner);
    }
    // `std::mt19937 engine` or `var random = new Random()`
    size_t angle = code_angle_end(unit, use.at + 1);
    size_t next = (angle > 0 ? angle : use.at) + 1;
    if (is_generator_type(unit, use.at)) {
        next += code_in(unit, next, "& *");
        add_roller(trace, unit, code_is_name(unit, next) ? next : code_target(unit, use.at));
    }
    // `die = bind(...)`, `die = () => ...` or `int Die() => ...`
    for (size_t at = use.at; at + REACH > use.at && at > 0 && !code_in(unit, at, "; { }"); at--) {
        if (code_in(unit, at, unit_is_c_family(unit) ? "bind" : "=> ->")) {
            size_t head = code_before(unit, at - 1);
            add_roller(trace, unit,
                       code_node(unit, head)->is_declared ? head : code_target(unit, at));
        }
    }
}

static Trace trace_from(const Index *index, bool (*is_start)(const Index *, const Unit *, size_t))
{
    Trace trace = {.rollers = {.arena = index->arena}};
    FOR_EACH (const Unit, unit, index->units) {
        for (size_t at = 1; at < unit->code.count; at++) {
            if (is_start(index, unit, at)) {
                visit(&trace, (Use){.unit = unit, .at = at});
            }
        }
    }
    for (size_t i = 0; i < trace.rollers.entries.count && index->uses.items != NULL; i++) {
        size_t next = names_get(&index->first_use, trace.rollers.entries.items[i].name);
        for (; next > 0; next = index->uses.items[next - 1].next) {
            visit(&trace, index->uses.items[next - 1]);
        }
    }
    return trace;
}

static Findings explain(Arena *arena, const Trace *trace, Sources sources)
{
    Use use = trace->in_other_loop.unit != NULL ? trace->in_other_loop : trace->anywhere;
    Finding finding = {
        .code = "for-loop",
        .message = trace->in_other_loop.unit != NULL
                       ? "The rolling is repeated by a `while` or `do` loop, not by a `for` loop."
                       : "No `for` loop does the rolling.",
        .hint = "The number of rolls is known beforehand, so count them with "
                "`for (int roll = 0; roll < ROLLS; roll++)`, and roll in its body.",
    };
    return structure_finding(arena, finding, use.unit != NULL ? use.unit->source : sources.items,
                             use.unit != NULL ? code_at(use.unit, use.at) : NULL);
}

Findings lint_for_loop(Arena *arena, Sources sources)
{
    Arena scratch = {0};
    Index index = index_names(&scratch, units_read(&scratch, sources));
    Trace trace = trace_from(&index, is_draw);
    if (trace.in_other_loop.unit == NULL) {
        trace = trace_from(&index, is_sign_of_rolling);
    }
    Findings findings = trace.in_for ? (Findings){0} : explain(arena, &trace, sources);
    arena_free(&scratch);
    return findings;
}
