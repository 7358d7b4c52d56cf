#include "lint/unit.h"

Units units_read(Arena *arena, Sources sources)
{
    Units units = {0};
    FOR_EACH (const Source, source, sources) {
        Unit unit = {
            .arena = arena,
            .source = source,
            .language = source->language,
            .all = tokenize(arena, source->text, source->language),
            .conditions = {.arena = arena},
            .loop_macros = {.arena = arena},
        };
        unit_preprocess(&unit);
        unit_find_scopes(&unit);
        unit_find_statements(&unit);
        unit_find_variables(&unit);
        PUSH(arena, units, unit);
    }
    return units;
}

bool unit_is_c_family(const Unit *unit)
{
    return unit->language == LANGUAGE_C || unit->language == LANGUAGE_CPP;
}

const Token *code_at(const Unit *unit, size_t at)
{
    return token_at(unit->code, at);
}

Node *code_node(const Unit *unit, size_t at)
{
    return &unit->nodes[at < unit->code.count ? at : unit->code.count];
}

bool code_is(const Unit *unit, size_t at, const char *text)
{
    return token_is(code_at(unit, at), text);
}

bool code_in(const Unit *unit, size_t at, const char *words)
{
    return token_in(code_at(unit, at), words);
}

bool code_is_name(const Unit *unit, size_t at)
{
    return code_at(unit, at)->kind == TOKEN_NAME;
}

bool code_is_member(const Unit *unit, size_t at)
{
    return code_is(unit, at - 1, ".") || (unit_is_c_family(unit) && code_is(unit, at - 1, "->"));
}

bool code_is_type_keyword(const Unit *unit, size_t at)
{
    return code_at(unit, at)->kind == TOKEN_KEYWORD &&
           code_in(unit, at,
                   "int long double char void float short unsigned signed bool auto _Bool wchar_t "
                   "boolean byte sbyte decimal object string uint ulong ushort");
}

size_t code_after(const Unit *unit, size_t at)
{
    size_t partner = code_node(unit, at)->partner;
    return (partner > at ? partner : at) + 1;
}

size_t code_before(const Unit *unit, size_t at)
{
    return (code_in(unit, at, ") ] }") ? code_node(unit, at)->partner : at) - 1;
}

static size_t match_angle(const Unit *unit, size_t at, bool forward)
{
    int depth = 0;
    for (int seen = 0; seen < REACH && at < unit->code.count; seen++) {
        if (code_in(unit, at, forward ? "; { } || ) ] <<" : "; { } || ( [ <<")) {
            break;
        }
        depth += code_is(unit, at, "<") - code_is(unit, at, ">") - 2 * code_is(unit, at, ">>");
        if (forward ? depth <= 0 : depth >= 0) {
            return at;
        }
        at = forward ? code_after(unit, at) : code_before(unit, at);
    }
    return 0;
}

size_t code_angle_end(const Unit *unit, size_t at)
{
    return code_is(unit, at, "<") ? match_angle(unit, at, true) : 0;
}

size_t code_angle_start(const Unit *unit, size_t at)
{
    return code_in(unit, at, "> >>") ? match_angle(unit, at, false) : 0;
}

size_t code_item_end(const Unit *unit, size_t at)
{
    bool may_have_angles = true;
    // The bound keeps `a = b = c = ...` linear, where every name asks for the rest.
    for (int seen = 0; seen < 4 * REACH && at < unit->code.count; seen++) {
        if (code_in(unit, at, ", ; ) ] }")) {
            break;
        }
        size_t angle_end =
            may_have_angles && code_is_name(unit, at - 1) ? code_angle_end(unit, at) : 0;
        may_have_angles &= angle_end > 0 || !code_is(unit, at, "<");
        at = code_after(unit, angle_end > 0 ? angle_end : at);
    }
    return at;
}

size_t code_item_count(const Unit *unit, size_t opener)
{
    size_t closer = code_node(unit, opener)->partner;
    size_t count = 0;
    for (size_t at = opener + 1; at < closer; at = code_after(unit, code_item_end(unit, at))) {
        count++;
    }
    return count == 1 && closer == opener + 2 && code_is(unit, opener + 1, "void") ? 0 : count;
}

size_t code_target(const Unit *unit, size_t at)
{
    for (int seen = 0; seen < REACH && at > 0 && at < unit->code.count; seen++) {
        if (code_in(unit, at, "; { }")) {
            break;
        }
        if (code_is(unit, at, "=")) {
            size_t name = code_is(unit, at - 1, "]") ? code_before(unit, at - 1) : at - 1;
            return code_is_name(unit, name) ? name : 0;
        }
        at = code_before(unit, at);
    }
    return 0;
}
