// A header is read as paragraphs. The first is its introduction, and each later one that starts
// with a comment is an entry, down to the one whose comment starts with "Private".
#include "literate/book.h"
#include "literate/definitions.h"
#include "literate/markdown.h"

typedef struct {
    Buf comment, code;
} Paragraph;

static Paragraph next_paragraph(Arena *arena, Str *rest)
{
    Paragraph paragraph = {{.arena = arena}, {.arena = arena}};
    Str line;
    while (str_next(rest, '\n', &line) && str_trim(line).len > 0) {
        if (paragraph.code.len == 0 && str_starts(line, "//")) {
            buf_printf(&paragraph.comment, "%.*s\n", STR_ARG(str_slice(line, 3, line.len)));
        } else {
            buf_printf(&paragraph.code, "%.*s\n", STR_ARG(line));
        }
    }
    return paragraph;
}

// Lines indented by four are an example in C.
static void put_comment(Buf *out, Str comment)
{
    Buf example = {.arena = out->arena};
    Str line;
    while (str_next(&comment, '\n', &line)) {
        if (str_starts(line, "    ")) {
            buf_printf(&example, "%.*s\n", STR_ARG(str_slice(line, 4, line.len)));
        } else {
            markdown_block(out, "c", buf_str(&example));
            example.len = 0;
            buf_printf(out, "%.*s\n", STR_ARG(line));
        }
    }
    markdown_block(out, "c", buf_str(&example));
}

static Str declared_name(Arena *arena, Str code)
{
    Tokens tokens = tokenize(arena, code, LANGUAGE_C);
    Definitions found = definitions_find(arena, tokens);
    size_t macro_name = 2;
    return token_at(tokens, found.count > 0 ? found.items[0].name : macro_name)->text;
}

static void put_header(Buf *out, const Source *header)
{
    static const char inlined[] = "static inline ";
    Str rest = header->text;
    Paragraph opening = next_paragraph(out->arena, &rest);
    buf_printf(out, "\n## `%s`\n\n", header->name);
    put_comment(out, buf_str(&opening.comment));
    while (rest.len > 0) {
        Paragraph entry = next_paragraph(out->arena, &rest);
        Str code = buf_str(&entry.code);
        if (str_starts(buf_str(&entry.comment), "Private")) {
            break;
        }
        if (entry.comment.len > 0 && code.len > 0) {
            buf_printf(out, "\n### `%.*s`\n", STR_ARG(declared_name(out->arena, code)));
            size_t start = str_starts(code, inlined) ? sizeof inlined - 1 : 0;
            markdown_block(out, "c", str_slice(code, start, code.len));
            put_comment(out, buf_str(&entry.comment));
        }
    }
}

void reference_weave(Buf *out, Sources headers)
{
    buf_puts(out, "# The dice library\n\n"
                  "Any C or C++ program of the course can include these headers from `common/`; "
                  "`make` and the grader link the rest. Every name in them starts with `dice_`, "
                  "`Dice` or `DICE_`, so none will clash with your own.\n");
    FOR_EACH (const Source, header, headers) {
        put_header(out, header);
    }
}
