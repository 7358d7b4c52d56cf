// Text that grows at its end. Start one with `Buf buf = {.arena = arena};`.
#ifndef DICELAB_BASE_BUF_H
#define DICELAB_BASE_BUF_H

#include <stdarg.h>

#include "base/str.h"

typedef struct {
    Arena *arena;
    char *data;
    size_t len, capacity;
} Buf;

void buf_add(Buf *buf, Str text);
void buf_puts(Buf *buf, const char *text);
void buf_char(Buf *buf, char c);
void buf_repeat(Buf *buf, const char *text, size_t times);
void buf_printf(Buf *buf, const char *text, ...) PRINTF_LIKE(2, 3);
void buf_vprintf(Buf *buf, const char *text, va_list arguments) PRINTF_LIKE(2, 0);

Str buf_str(const Buf *buf);
char *buf_text(Buf *buf); // as a C string

#endif
