#include "lint/lint.h"

#include <stdlib.h>

#include "lint/rules.h"

// More of one rule in one file teach nothing, and quoting each one's line takes a search.
enum {
    MOST_PER_RULE = 100
};

static const struct {
    const char *name, *hint;
} RULES[RULE_COUNT] = {
    [RULE_GOTO] = {"no-goto", "Use a loop to repeat statements, and an `if` to skip them."},
    [RULE_BREAK] = {"no-break", "Put the reason to stop in the loop's condition, as in "
                                "`while (i < count && !found)`."},
    [RULE_CONTINUE] = {"no-continue",
                       "Turn the test round, and put the rest of the loop's body inside the `if`."},
    [RULE_EARLY_RETURN] = {"no-early-return",
                           "Choose what runs with `if` and `else`. Keep any result in a variable, "
                           "and return it once, on the function's last line."},
    [RULE_EXIT] = {"no-exit", "Let the program reach the end of `main`: return a value that tells "
                              "the caller to stop, and test it there."},
    [RULE_INFERRED_TYPE] = {"no-inferred-type", "Write the type out, as in `int count = 0;`."},
    [RULE_COMMENTED_CODE] = {"no-commented-code",
                             "Delete it. If it explains something, say that in words."},
    [RULE_UNUSED_INCLUDE] =
        {"no-unused-include",
         "Delete it, unless it is for code that you have yet to write. If a name is then unknown, "
         "bring in what declares that name."},
    [RULE_FILE_COMMENT] = {"file-comment",
                           "Start the file with a comment that says what it is for."},
    [RULE_FUNCTION_COMMENT] = {"function-comment",
                               "Say what the function does in a comment on the line above it."},
    [RULE_WARNINGS] = {"no-warnings", NULL},
};

Strings lint_rule_names(Arena *arena)
{
    Strings names = {0};
    for (size_t rule = 0; rule < RULE_COUNT; rule++) {
        PUSH(arena, names, RULES[rule].name);
    }
    return names;
}

void linter_report(Linter *linter, const Unit *unit, Rule rule, const Token *place,
                   const char *message)
{
    PUSH(linter->arena, linter->breaches,
         (Breach){unit, rule, place->line, place->column, message});
}

const char *quoted(Arena *arena, Str text)
{
    size_t len = 80;
    while (len > 0 && len < text.len && (text.ptr[len] & 0xC0) == 0x80) {
        len--;
    }
    Str shown = str_slice(text, 0, len);
    return format(arena, "`%.*s%s`", STR_ARG(shown), shown.len < text.len ? "..." : "");
}

Finding finding_at(Arena *arena, Finding finding, const Source *source, const Token *place)
{
    finding.message = str_copy(arena, str(finding.message));
    finding.hint = str_copy(arena, str(finding.hint));
    finding.file = source != NULL ? source->name : NULL;
    if (source != NULL && place != NULL) {
        finding.line = place->line;
        finding.column = place->column;
        finding.detail = finding_excerpt(arena, source->text, place->line, place->column);
    }
    return finding;
}

Findings structure_finding(Arena *arena, Finding finding, const Source *source, const Token *place)
{
    Findings findings = {0};
    finding.kind = KIND_STRUCTURE;
    PUSH(arena, findings, finding_at(arena, finding, source, place));
    return findings;
}

static int compare_places(const void *left, const void *right)
{
    const Breach *a = left;
    const Breach *b = right;
    if (a->unit != b->unit) {
        return a->unit < b->unit ? -1 : 1;
    }
    if (a->line != b->line) {
        return a->line - b->line;
    }
    return a->column != b->column ? a->column - b->column : (int)a->rule - (int)b->rule;
}

static Findings explain(Arena *arena, const Linter *linter)
{
    Findings findings = {0};
    size_t *counts = NEW(linter->arena, size_t, linter->units.count * RULE_COUNT);
    FOR_EACH (const Breach, breach, linter->breaches) {
        size_t count = ++counts[(breach->unit - linter->units.items) * RULE_COUNT + breach->rule];
        if (count > MOST_PER_RULE) {
            continue;
        }
        Finding finding = {.code = RULES[breach->rule].name,
                           .kind = KIND_STYLE,
                           .message = breach->message,
                           .hint = RULES[breach->rule].hint};
        if (count == MOST_PER_RULE) {
            finding.message =
                format(arena, "%s Any later breach of this rule in the file is left out.",
                       breach->message);
        }
        Token place = {.line = breach->line, .column = breach->column};
        PUSH(arena, findings, finding_at(arena, finding, breach->unit->source, &place));
    }
    return findings;
}

Findings lint_standard(Arena *arena, Sources sources, Sources library)
{
    Arena scratch = {0};
    Linter linter = {.arena = &scratch,
                     .units = units_read(&scratch, sources),
                     .library = units_read(&scratch, library)};
    check_keywords(&linter);
    check_comments(&linter);
    check_includes(&linter);
    check_imports(&linter);
    if (linter.breaches.count > 0) {
        qsort(linter.breaches.items, linter.breaches.count, sizeof(Breach), compare_places);
    }
    Findings findings = explain(arena, &linter);
    arena_free(&scratch);
    return findings;
}
