#include "cli/command.h"

#include <inttypes.h>
#include <string.h>

static const Option *find_option(const Command *command, Str name)
{
    for (const Option *option = command->options; option->name != NULL; option++) {
        if (str_is(name, option->name)) {
            return option;
        }
    }
    return NULL;
}

static bool fail_unknown(Arena *arena, const Command *command, Str name, Error *error)
{
    Strings names = {0};
    for (const Option *option = command->options; option->name != NULL; option++) {
        PUSH(arena, names, option->name);
    }
    const char *closest = strings_closest(names, str_copy(arena, name));
    return fail(error, "`%s` has no option %.*s; %s", command->name, STR_ARG(name),
                closest != NULL ? format(arena, "did you mean %s?", closest)
                                : format(arena, "see `dicelab %s --help`", command->name));
}

// Takes the option at words[*at], in any of the forms `--seed 5`, `--seed=5`, `-j 2` and `-j2`.
static bool take_option(Arena *arena, const Command *command, int count, char **words, int *at,
                        Arguments *arguments, Error *error)
{
    const char *word = words[*at];
    bool is_long = word[1] == '-';
    Str name = {word, is_long ? strcspn(word, "=") : 2};
    const char *value = word[name.len] == '\0' ? NULL : word + name.len + is_long;
    const Option *option = find_option(command, name);
    if (option == NULL) {
        return fail_unknown(arena, command, is_long ? name : str(word), error);
    }
    if (option->value == NULL && value != NULL) {
        return fail(error, "%s takes no value", option->name);
    }
    if (option->value != NULL && value == NULL) {
        if (++*at == count) {
            return fail(error, "%s needs a value: %s %s", word, word, option->value);
        }
        value = words[*at];
    }
    PUSH(arena, arguments->options, (Given){option->name, value == NULL ? "" : value});
    return true;
}

bool arguments_parse(Arena *arena, const Command *command, int count, char **words,
                     Arguments *arguments, Error *error)
{
    *arguments = (Arguments){0};
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        if (options_ended || words[at][0] != '-' || words[at][1] == '\0') {
            PUSH(arena, arguments->words, words[at]);
        } else if (same(words[at], "--")) {
            options_ended = true;
        } else if (!take_option(arena, command, count, words, &at, arguments, error)) {
            return false;
        }
    }
    size_t given = arguments->words.count;
    return (given >= command->least_words && given <= command->most_words) ||
           fail(error, "usage: dicelab %s %.*s (see `dicelab %s --help`)", command->name,
                (int)strcspn(command->usage, "\n"), command->usage, command->name);
}

bool arguments_have(const Arguments *arguments, const char *name)
{
    return arguments_value(arguments, name) != NULL;
}

const char *arguments_value(const Arguments *arguments, const char *name)
{
    const char *value = NULL;
    FOR_EACH (const Given, given, arguments->options) {
        value = same(given->name, name) ? given->value : value;
    }
    return value;
}

Strings arguments_all(Arena *arena, const Arguments *arguments, const char *name)
{
    Strings values = {0};
    FOR_EACH (const Given, given, arguments->options) {
        if (same(given->name, name)) {
            PUSH(arena, values, given->value);
        }
    }
    return values;
}

bool arguments_number(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                      uint64_t *value, Error *error)
{
    const char *text = arguments_value(arguments, name);
    return text == NULL || (str_to_u64(str(text), value) && *value >= least && *value <= most) ||
           fail(error, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not `%s`", name,
                least, most, text);
}

void command_help(const Command *command, FILE *out)
{
    enum {
        HELP_COLUMN = 24
    };
    Str rest = str(command->usage);
    Str line = str("");
    const char *lead = "Usage:";
    fprintf(out, "%s\n\n", command->summary);
    do {
        str_next(&rest, '\n', &line);
        fprintf(out, "%6s dicelab %s %.*s\n", lead, command->name, STR_ARG(line));
        lead = "";
    } while (rest.len > 0);
    fputs("\nOptions:\n", out);
    for (const Option *option = command->options; option->name != NULL; option++) {
        int used = fprintf(out, "  %s %s", option->name, option->value ? option->value : "");
        fprintf(out, "%*s %s\n", used < HELP_COLUMN ? HELP_COLUMN - used : 0, "", option->help);
    }
    fprintf(out, "%-*s %s\n\nExamples:\n", HELP_COLUMN, "  --help", "show this help");
    for (rest = str(command->examples); str_next(&rest, '\n', &line);) {
        fprintf(out, "  %.*s\n", STR_ARG(line));
    }
}
