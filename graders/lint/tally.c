#include "lint/tally.h"

// The token after the element that the name at `at` is indexed to, or 0 if it isn't indexed.
static size_t after_element(const Unit *unit, size_t at)
{
    size_t next = at + 1;
    if (code_is(unit, at - 1, "*") && code_is(unit, at - 2, "(") && code_is(unit, next, ")")) {
        next++; // (*counts)[face]
    }
    if (code_in(unit, next, ". ->") && code_is(unit, next + 1, "at")) {
        next = code_after(unit, next + 2);
    } else if (code_is(unit, at - 1, "(") && code_is(unit, at - 2, "*") &&
               code_is(unit, next, "+")) {
        next = code_after(unit, at - 1); // *(counts + face)
    } else if (!code_is(unit, next, "[")) {
        return 0;
    }
    for (int seen = 0; seen < REACH && code_in(unit, next, "[ ."); seen++) {
        next = code_is(unit, next, "[") ? code_after(unit, next) : next + 2;
    }
    return next;
}

static bool has_prefix_increment(const Unit *unit, size_t at)
{
    for (int seen = 0; seen < REACH && code_is_member(unit, at); seen++) {
        at -= 2;
    }
    for (int seen = 0; seen < 3 && code_in(unit, at - 1, "* ("); seen++) {
        at--;
    }
    return code_is(unit, at - 1, "++");
}

// `counts[face] = counts[face] + 1`, from the token after the `=`.
static bool is_sum_with_one(const Unit *unit, size_t name, size_t first)
{
    size_t end = code_item_end(unit, first);
    bool repeats_name = false;
    for (size_t at = first; at < end && at < first + REACH; at++) {
        repeats_name |= str_equal(code_at(unit, at)->text, code_at(unit, name)->text);
    }
    return repeats_name && ((code_is(unit, end - 2, "+") && code_in(unit, end - 1, "1 1L 1.0")) ||
                            (code_is(unit, first, "1") && code_is(unit, first + 1, "+")));
}

bool is_tally(const Unit *unit, size_t at)
{
    if (!code_is_name(unit, at) || code_node(unit, at)->is_declared) {
        return false;
    }
    if (code_is(unit, at + 1, ".") && code_in(unit, at + 2, "merge put")) {
        size_t value = code_item_end(unit, at + 4) + 1; // a Java map
        return code_is(unit, value, "1") || is_sum_with_one(unit, at, value);
    }
    size_t next = after_element(unit, at);
    if (next == 0) {
        return false;
    }
    next += code_is(unit, next, ")") && code_in(unit, next + 1, "++ +=");
    return code_is(unit, next, "++") || has_prefix_increment(unit, at) ||
           (code_is(unit, next, "+=") && code_in(unit, next + 1, "1 1L 1LL 1u 1U 1.0")) ||
           (code_is(unit, next, "=") && is_sum_with_one(unit, at, next + 1));
}
