// HTML and XML in which text can only ever be text.
#ifndef DICELAB_REPORT_MARKUP_H
#define DICELAB_REPORT_MARKUP_H

#include "base/buf.h"

// Like buf_printf with only these conversions: `%s`, which is escaped and so safe between tags and
// in a quoted attribute; `%g`, to two places at most; `%d`, `%zu` and `%%`.
void markup(Buf *out, const char *pattern, ...) PRINTF_LIKE(2, 3);

void markup_text(Buf *out, Str text);

// A sentence, where what stands between `backquotes` is set as code.
void markup_prose(Buf *out, const char *text);

#endif
