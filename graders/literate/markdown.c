#include "literate/markdown.h"

#include <string.h>

void markdown_block(Buf *out, const char *info, Str text)
{
    Str trimmed = str_trim(text);
    if (trimmed.len == 0) {
        return;
    }
    while (trimmed.ptr > text.ptr && trimmed.ptr[-1] != '\n') {
        trimmed = (Str){trimmed.ptr - 1, trimmed.len + 1};
    }
    Buf fence = {.arena = out->arena};
    buf_puts(&fence, "```");
    while (str_has(trimmed, buf_text(&fence))) {
        buf_char(&fence, '`');
    }
    buf_printf(out, "\n%s%s\n%.*s\n%s\n\n", buf_text(&fence), info, STR_ARG(trimmed),
               buf_text(&fence));
}

void markdown_plain(Buf *out, const char *text)
{
    bool in_code = false;
    for (const char *at = text; *at != '\0'; at++) {
        in_code = in_code != (*at == '`');
        if (*at == '|' || (!in_code && strchr("\\*_[]<>{}#&", *at) != NULL)) {
            buf_char(out, '\\');
        }
        buf_char(out, *at);
    }
}
