#include "os/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/channel.h"

// A terminal on macOS holds a line of 1024 bytes, with its end.
enum {
    LONGEST_LINE = 1020
};

// Bytes pass unchanged both ways: no echo, no added CR, and no key that edits or signals.
static void make_plain(struct termios *settings)
{
    settings->c_iflag = 0;
    settings->c_oflag = 0;
    settings->c_lflag &= ICANON;
    settings->c_cc[VERASE] = _POSIX_VDISABLE;
    settings->c_cc[VKILL] = _POSIX_VDISABLE;
}

static bool open_ends(Terminal *terminal)
{
    terminal->master = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal->master < 0 || grantpt(terminal->master) != 0 || unlockpt(terminal->master) != 0) {
        return false;
    }
    const char *name = ptsname(terminal->master);
    if (name == NULL) {
        return false;
    }
    terminal->slave = open(name, O_RDWR | O_NOCTTY | O_CLOEXEC);
    terminal->probe = open(name, O_RDONLY | O_NOCTTY | O_CLOEXEC | O_NONBLOCK);
    return terminal->slave >= 0 && terminal->probe >= 0 &&
           fcntl(terminal->master, F_SETFL, O_NONBLOCK) == 0 &&
           fcntl(terminal->master, F_SETFD, FD_CLOEXEC) == 0;
}

bool terminal_open(Terminal *terminal, Error *error)
{
    *terminal = (Terminal){.master = -1, .slave = -1, .probe = -1};
    if (!open_ends(terminal) || tcgetattr(terminal->slave, &terminal->settings) != 0) {
        return fail(error, "can't open a pseudo-terminal: %s", strerror(errno));
    }

    struct stat status;
    terminal->device = fstat(terminal->slave, &status) == 0 ? status.st_rdev : 0;
    make_plain(&terminal->settings);
    ioctl(terminal->master, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
    return true;
}

void terminal_close(Terminal *terminal)
{
    descriptor_close(&terminal->probe);
    descriptor_close(&terminal->slave);
    descriptor_close(&terminal->master);
}

void terminal_reset(const Terminal *terminal)
{
    fcntl(terminal->slave, F_SETFL, 0);
    tcflow(terminal->slave, TCOON);
    tcflush(terminal->slave, TCIFLUSH);
    tcsetattr(terminal->slave, TCSANOW, &terminal->settings);
}

bool terminal_type(const Terminal *terminal, Str line, Error *error)
{
    if (line.len > LONGEST_LINE) {
        return fail(error, "can't type a line of %zu bytes: a terminal takes %d", line.len,
                    LONGEST_LINE);
    }
    // The program may have switched echo on since the last line.
    struct termios settings = terminal->settings;
    tcgetattr(terminal->slave, &settings);
    if (settings.c_iflag != 0 || settings.c_oflag != 0 || (settings.c_lflag & ~ICANON) != 0) {
        make_plain(&settings);
        tcsetattr(terminal->slave, TCSANOW, &settings);
    }
    char keys[LONGEST_LINE + 1];
    size_t count = line.len;
    if (count > 0) {
        memcpy(keys, line.ptr, count);
    }
    if (count != 1 || (settings.c_lflag & ICANON) != 0) {
        keys[count++] = '\n';
    }
    return write(terminal->master, keys, count) == (ssize_t)count ||
           fail(error, "can't type to the program: %s", strerror(errno));
}

// Not FIONREAD, which misses keys that Linux is still delivering, nor poll, which macOS lacks for
// terminals.
bool terminal_has_unread(const Terminal *terminal)
{
    int ready;
    do {
        fd_set files;
        FD_ZERO(&files);
        FD_SET(terminal->probe, &files);
        ready = select(terminal->probe + 1, &files, NULL, NULL, &(struct timeval){0});
    } while (ready < 0 && errno == EINTR);
    return ready > 0;
}

// Readers take turns, so a read of no bytes has to wait only if another read is under way.
bool terminal_has_reader(const Terminal *terminal)
{
    char none;
    return read(terminal->probe, &none, 0) < 0 && errno == EAGAIN;
}

void terminal_end_input(const Terminal *terminal)
{
    struct termios settings = terminal->settings;
    settings.c_lflag = 0;
    settings.c_cc[VMIN] = 0;
    settings.c_cc[VTIME] = 0;
    tcsetattr(terminal->slave, TCSANOW, &settings);
}
