// What a chapter's program changes in the one before it, as Markdown.
#ifndef DICELAB_LITERATE_CHANGES_H
#define DICELAB_LITERATE_CHANGES_H

#include "base/buf.h"
#include "literate/document.h"

// Which functions are new, changed and the same. It names none that a solution hides whole.
void changes_summary(Buf *out, const Document *before, const Document *after);

// The lines of code themselves, solutions included.
void changes_diff(Buf *out, const Document *before, const Document *after);

#endif
