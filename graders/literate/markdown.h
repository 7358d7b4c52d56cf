// Text that has to stay as it is inside a Markdown page.
#ifndef DICELAB_LITERATE_MARKDOWN_H
#define DICELAB_LITERATE_MARKDOWN_H

#include "base/buf.h"

// A fenced block without the empty lines at its ends; nothing if that leaves nothing. `info`
// follows the opening fence.
void markdown_block(Buf *out, const char *info, Str text);

// One line of plain text, in which only `backquotes` keep their meaning.
void markdown_plain(Buf *out, const char *text);

#endif
