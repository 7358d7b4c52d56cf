// The pseudo-terminal that a sandbox's programs talk through. Private to this stage.
#ifndef DICELAB_OS_TERMINAL_H
#define DICELAB_OS_TERMINAL_H

#include <sys/types.h>
#include <termios.h>

#include "base/str.h"

typedef struct {
    int master; // dicelab's end, which never blocks
    int slave;  // the programs' end
    int probe;  // that end again, but never blocking
    dev_t device;
    struct termios settings;
} Terminal;

bool terminal_open(Terminal *terminal, Error *error);
void terminal_close(Terminal *terminal);

// Undoes whatever the last program did to it, and drops what that one left unread.
void terminal_reset(const Terminal *terminal);

bool terminal_type(const Terminal *terminal, Str line, Error *error);
bool terminal_has_unread(const Terminal *terminal);

// Whether a read is blocked on it now. Only Linux can tell; elsewhere it is always false.
bool terminal_has_reader(const Terminal *terminal);

// Makes every read of it return nothing at once.
void terminal_end_input(const Terminal *terminal);

#endif
