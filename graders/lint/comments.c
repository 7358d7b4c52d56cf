// The rules about comments: where one has to be, and what it may not hold.
#include "base/buf.h"
#include "base/text.h"
#include "lint/prose.h"
#include "lint/rules.h"

// A statement in a comment is followed over at most this many lines.
enum {
    LONGEST_STATEMENT = 6
};

typedef struct {
    Str text; // without the comment's own marks
    size_t indent;
    int line, column;
    bool is_markdown;
} CommentLine;

typedef VEC(CommentLine) CommentLines;

typedef struct {
    Linter *linter;
    const Unit *unit;
    Names types;
    bool *explains; // for each token of `all`: a comment with words that are not code
} Checker;

static int characters_in(Str text)
{
    int count = 0;
    for (; text.len > 0; count++) {
        text_next(&text);
    }
    return count;
}

static CommentLine strip_marks(Str raw, const Token *comment, bool is_first)
{
    bool is_block = str_starts(comment->text, "/*");
    Str text = str_trim(raw);
    if (is_block && str_ends(text, "*/")) {
        text.len -= 2;
    }
    size_t start = is_first ? 2 : 0;
    // The star of `*total = 0;` is no margin.
    bool has_margin = is_first || !is_alpha(*(text.len > 1 ? text.ptr + 1 : ""));
    while (has_margin && start < text.len &&
           (text.ptr[start] == (is_block ? '*' : '/') || text.ptr[start] == '!')) {
        start++;
    }
    Str inside = str_slice(text, start, text.len);
    CommentLine line = {.text = str_trim(inside), .is_markdown = str_starts(comment->text, "///")};
    if (line.text.len > 0) {
        line.indent = text_width((Str){inside.ptr, (size_t)(line.text.ptr - inside.ptr)});
        line.column = (is_first ? comment->column : 1) +
                      characters_in((Str){raw.ptr, (size_t)(line.text.ptr - raw.ptr)});
    }
    while (str_starts(line.text, "//")) { // commented out twice
        line.text = str_slice(line.text, 2, line.text.len);
    }
    return line;
}

static CommentLines lines_of(const Unit *unit, size_t first, size_t end)
{
    CommentLines lines = {0};
    for (size_t at = first; at < end; at++) {
        const Token *comment = &unit->all.items[at];
        Str rest = str_slice(unit->source->text, comment->start, comment->end);
        Str raw;
        for (int number = comment->line; str_next(&rest, '\n', &raw); number++) {
            CommentLine line = strip_marks(raw, comment, number == comment->line);
            line.line = number;
            PUSH(unit->arena, lines, line);
        }
    }
    return lines;
}

// How many lines from `at` on make one piece of code; 0 if they don't.
static size_t code_length(const Checker *checker, CommentLines lines, size_t at, bool is_label)
{
    Buf joined = {.arena = checker->unit->arena};
    for (size_t count = 1; count <= LONGEST_STATEMENT && at + count <= lines.count; count++) {
        buf_add(&joined, lines.items[at + count - 1].text);
        buf_char(&joined, '\n');
        Reading reading =
            read_comment_text(buf_str(&joined), checker->unit->language, &checker->types);
        if (reading == READS_AS_CODE || (reading == READS_AS_HEADING && !is_label)) {
            return count;
        }
        // One word above a statement is its title, though the two could be a declaration.
        if (reading == READS_AS_PROSE || !str_has(str_trim(buf_str(&joined)), " ")) {
            break;
        }
    }
    return 0;
}

static bool has_words(Str text)
{
    for (size_t i = 0; i < text.len; i++) {
        // Bytes 0xE2 and below 0xC3 start box drawing, dashes and other signs, not letters.
        unsigned char byte = (unsigned char)text.ptr[i];
        if (is_alpha(text.ptr[i]) || (byte >= 0xC3 && byte != 0xE2)) {
            return true;
        }
    }
    return false;
}

static bool announces_example(Arena *arena, Str text)
{
    static const char *const cues[] = {"example", "usage",     "e.g.",     "like this",  "like so",
                                       "such as", "syntax",    "formula",  "equivalent", "same as",
                                       "call",    "prototype", "signature"};
    Str lower = str(str_lower(arena, text));
    Str word = {0};
    Str piece;
    for (Str rest = lower; str_next(&rest, ' ', &piece);) {
        word = piece;
        if (word_in(word, "old older previous original debug debugging")) {
            return false;
        }
    }
    // A sentence that goes on in the next line.
    if (word_in(word, "as by calling like of say the using with write") && word.len < lower.len) {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(cues); i++) {
        if (str_has(lower, cues[i]) && (str_ends(text, ":") || str_is(lower, cues[i]))) {
            return true;
        }
    }
    return false;
}

static bool is_fenced_after(Str text, bool is_fenced)
{
    if (str_starts(text, "```") || str_starts(text, "~~~")) {
        return !is_fenced;
    }
    if (str_has(text, "endcode") || str_has(text, "</code>") || str_has(text, "</pre>")) {
        return false;
    }
    return is_fenced || str_starts(text, "@code") || str_starts(text, "\\code") ||
           str_has(text, "<code>") || str_has(text, "<pre>");
}

// Reads a run of comments as one text, and reports the first code in it that is no example.
static void check_run(const Checker *checker, size_t first, size_t end)
{
    const Unit *unit = checker->unit;
    CommentLines lines = lines_of(unit, first, end);
    bool is_label = !unit->all.items[first].starts_line;
    bool has_prose = false;
    bool is_fenced = false;
    bool is_announced = false;
    const CommentLine *code = NULL;
    for (size_t at = 0; at < lines.count; at++) {
        const CommentLine *line = &lines.items[at];
        size_t length = line->text.len > 0 ? code_length(checker, lines, at, is_label) : 0;
        bool is_indented = line->is_markdown && line->indent >= 4;
        if (length > 0) {
            bool is_example = is_fenced || is_announced || (is_indented && has_prose);
            code = code == NULL && !is_example ? line : code;
            at += length - 1;
            continue;
        }
        is_fenced = is_fenced_after(line->text, is_fenced);
        if (has_words(line->text)) {
            has_prose = true;
            is_announced = announces_example(unit->arena, line->text);
        }
    }
    if (code != NULL) {
        Token place = {.line = code->line, .column = code->column};
        linter_report(checker->linter, unit, RULE_COMMENTED_CODE, &place,
                      "This comment holds code that has been switched off.");
    }
    for (size_t at = first; at < end; at++) {
        checker->explains[at] = has_prose;
    }
}

static void check_disabled(const Checker *checker, const Disabled *disabled)
{
    const Unit *unit = checker->unit;
    for (size_t at = disabled->first; at < disabled->end; at++) {
        const Token *token = &unit->all.items[at];
        const Token *next = token_at(unit->all, at + 1);
        bool ends_line = next->starts_line || next->kind == TOKEN_COMMENT;
        bool calls = token->kind == TOKEN_NAME && token_is(next, "(") && token->end == next->start;
        if (token->kind == TOKEN_DIRECTIVE || (ends_line && token_in(token, "; { } )")) ||
            (calls && token->starts_line) ||
            (ends_line && token_is(token, ",") &&
             token_at(unit->all, at - 1)->kind != TOKEN_NAME)) {
            linter_report(checker->linter, unit, RULE_COMMENTED_CODE,
                          &unit->all.items[disabled->directive],
                          "The code under this line is never compiled.");
            return;
        }
    }
}

static void check_commented_code(const Checker *checker)
{
    const Unit *unit = checker->unit;
    const Token *all = unit->all.items;
    size_t disabled = 0;
    for (size_t at = 0; at < unit->all.count;) {
        size_t end = at + 1;
        if (disabled < unit->disabled.count && at >= unit->disabled.items[disabled].first) {
            check_disabled(checker, &unit->disabled.items[disabled]);
            end = unit->disabled.items[disabled++].end;
        } else if (all[at].kind == TOKEN_COMMENT) {
            while (all[at].starts_line && token_at(unit->all, end)->kind == TOKEN_COMMENT &&
                   all[end].line <= all[end - 1].last_line + 1) {
                end++;
            }
            check_run(checker, at, end);
        }
        at = end;
    }
}

static void check_file_comment(const Checker *checker)
{
    const Unit *unit = checker->unit;
    size_t at = 0;
    for (; token_at(unit->all, at)->kind == TOKEN_COMMENT; at++) {
        if (checker->explains[at]) {
            return;
        }
    }
    if (unit->all.count > 0) {
        linter_report(checker->linter, unit, RULE_FILE_COMMENT, &unit->all.items[0],
                      at == 0 ? "The file doesn't open with a comment."
                              : "The comment that opens the file says nothing about it.");
    }
}

// The `#` of the line that ends at `at`, if a comment above that line speaks of what is below it.
static size_t transparent_directive(const Unit *unit, size_t at)
{
    while (at > 0 && unit->all.items[at].kind != TOKEN_DIRECTIVE) {
        at--;
    }
    bool is_transparent = token_in(token_at(unit->all, at + 1), "if ifdef ifndef pragma region") &&
                          !token_is(token_at(unit->all, at + 2), "once");
    return is_transparent ? at : NOT_FOUND;
}

static bool has_comment(const Checker *checker, const Function *function)
{
    const Unit *unit = checker->unit;
    const Token *all = unit->all.items;
    size_t first = code_node(unit, function->first)->origin;
    // It may stand between an annotation or `template <...>` and the rest.
    for (size_t at = first; at < code_node(unit, function->name)->origin; at++) {
        if (checker->explains[at] && all[at].starts_line) {
            return true;
        }
    }
    for (size_t at = first - 1; at < unit->all.count; at--) {
        if (all[at].in_directive) {
            at = transparent_directive(unit, at);
        } else if (all[at].kind != TOKEN_COMMENT) {
            break;
        } else if (checker->explains[at] && all[at].starts_line) {
            return true;
        }
    }
    return false;
}

// Equal for a prototype and its definition, and as far as keywords show, not for two overloads.
static Str signature(const Unit *unit, const Function *function)
{
    Buf key = {.arena = unit->arena};
    buf_add(&key, code_at(unit, function->name)->text);
    if (unit->language == LANGUAGE_C) {
        return buf_str(&key);
    }
    buf_printf(&key, " %d %zu ", code_is(unit, function->name - 1, "~"),
               code_item_count(unit, function->parameters));
    for (size_t at = function->name + 1; at < function->parameters; at++) {
        buf_add(&key, code_at(unit, at)->text);
    }
    size_t end = code_node(unit, function->parameters)->partner;
    for (size_t at = function->parameters + 1; at < end; at = code_after(unit, at)) {
        if (code_in(unit, at, "long double float char bool boolean string String")) {
            buf_add(&key, code_at(unit, at)->text);
        }
    }
    return buf_str(&key);
}

static Checker read_comments(Linter *linter, const Unit *unit, Names *commented)
{
    Checker checker = {.linter = linter,
                       .unit = unit,
                       .types = {.arena = unit->arena},
                       .explains = NEW(unit->arena, bool, unit->all.count + 1)};
    FOR_EACH (const Variable, variable, unit->variables) {
        names_add(&checker.types, code_at(unit, variable->type)->text);
    }
    for (size_t at = 1; at < unit->code.count; at++) {
        Str name = code_at(unit, at)->text;
        if (code_node(unit, at)->is_declared && *name.ptr != to_lower(*name.ptr)) {
            names_add(&checker.types, name);
        }
    }
    check_commented_code(&checker);
    check_file_comment(&checker);
    FOR_EACH (const Function, function, unit->functions) {
        // Two C definitions of one name in one program are the two sides of an `#ifdef`.
        bool speaks_for_others =
            !function->is_defined ||
            (unit->language == LANGUAGE_C && !code_is(unit, function->first, "static"));
        if (speaks_for_others && has_comment(&checker, function)) {
            names_add(commented, signature(unit, function));
        }
    }
    return checker;
}

static void check_function_comments(const Checker *checker, const Names *commented)
{
    const Unit *unit = checker->unit;
    const char *mains = unit->language == LANGUAGE_CSHARP ? "Main" : "main _tmain wmain";
    FOR_EACH (const Function, function, unit->functions) {
        const Token *name = code_at(unit, function->name);
        if (function->is_defined && !token_in(name, mains) && !name->in_directive &&
            !has_comment(checker, function) && !names_have(commented, signature(unit, function))) {
            linter_report(checker->linter, unit, RULE_FUNCTION_COMMENT, name,
                          format(unit->arena, "No comment above %s says what it does.",
                                 quoted(unit->arena, name->text)));
        }
    }
}

void check_comments(Linter *linter)
{
    Names commented = {.arena = linter->arena};
    Linter unheard = {.arena = linter->arena}; // the library's own breaches aren't the student's
    FOR_EACH (const Unit, unit, linter->library) {
        read_comments(&unheard, unit, &commented);
    }
    VEC(Checker) checkers = {0};
    FOR_EACH (const Unit, unit, linter->units) {
        PUSH(linter->arena, checkers, read_comments(linter, unit, &commented));
    }
    FOR_EACH (const Checker, checker, checkers) {
        check_function_comments(checker, &commented);
    }
}
