#include "report/markup.h"

#include <string.h>

#include "base/text.h"
#include "report/view.h"

static bool is_plain(Str text)
{
    for (size_t i = 0; i < text.len; i++) {
        if ((text.ptr[i] < ' ' || text.ptr[i] > '~') && text.ptr[i] != '\n') {
            return false;
        }
    }
    return true;
}

void markup_text(Buf *out, Str text)
{
    static const char special[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    text = is_plain(text) ? text : str(text_printable(out->arena, text));
    for (size_t i = 0; i < text.len; i++) {
        const char *found = strchr(special, text.ptr[i]);
        if (found != NULL) {
            buf_puts(out, entities[found - special]);
        } else {
            buf_char(out, text.ptr[i]);
        }
    }
}

void markup_prose(Buf *out, const char *text)
{
    const char *rest = str(text).ptr;
    const char *open;
    const char *close;
    while ((open = strchr(rest, '`')) != NULL && (close = strchr(open + 1, '`')) != NULL) {
        markup_text(out, (Str){rest, (size_t)(open - rest)});
        buf_puts(out, "<samp>");
        markup_text(out, (Str){open + 1, (size_t)(close - open - 1)});
        buf_puts(out, "</samp>");
        rest = close + 1;
    }
    markup_text(out, str(rest));
}

void markup(Buf *out, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    for (const char *c = pattern; *c != '\0'; c++) {
        bool converts = *c == '%';
        c += converts;
        if (!converts || *c == '%') {
            buf_char(out, *c);
        } else if (*c == 's') {
            markup_text(out, str(va_arg(arguments, const char *)));
        } else if (*c == 'g') {
            buf_puts(out, view_points(out->arena, va_arg(arguments, double)));
        } else if (*c == 'd') {
            buf_printf(out, "%d", va_arg(arguments, int));
        } else {
            buf_printf(out, "%zu", va_arg(arguments, size_t));
            c++;
        }
    }
    va_end(arguments);
}
