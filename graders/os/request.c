// dicelab's side of what it asks of a spawner. A request that is lost shows as a missing report.
#include <string.h>

#include "base/buf.h"
#include "base/path.h"
#include "os/channel.h"
#include "os/sandbox_private.h"

void request_send(const Sandbox *sandbox, RequestKind kind)
{
    channel_send(sandbox->channel, &(Request){.kind = kind}, sizeof(Request));
}

static void add_word(Buf *words, const char *word)
{
    buf_add(words, (Str){word, strlen(word) + 1});
}

static void add_environment(Buf *words, const Sandbox *sandbox, Strings env)
{
    const char *defaults[][2] = {{"PATH=", sandbox->path},
                                 {"HOME=", sandbox->folder},
                                 {"TMPDIR=", sandbox->folder},
                                 {"TERM=", "dumb"}};
    for (size_t i = 0; i < COUNT_OF(defaults); i++) {
        bool replaced = false;
        FOR_EACH (const char *, setting, env) {
            replaced = replaced || str_starts(str(*setting), defaults[i][0]);
        }
        if (!replaced) {
            buf_puts(words, defaults[i][0]);
            add_word(words, defaults[i][1]);
        }
    }
    FOR_EACH (const char *, setting, env) {
        add_word(words, *setting);
    }
}

// The program's name in the scratch folder, or NULL if it is one of the system's.
static const char *name_in_scratch(Arena *arena, const Sandbox *sandbox, const char *folder,
                                   const char *program)
{
    size_t length = strlen(sandbox->folder);
    if (program[0] == '/') {
        bool inside = str_starts(str(program), sandbox->folder) && program[length] == '/';
        return inside ? program + length + 1 : NULL;
    }
    for (; str_starts(str(program), "../"); program += strlen("../")) {
        folder = path_folder(arena, folder);
    }
    return path_join(arena, folder, program);
}

void request_start(const Sandbox *sandbox, const ProcessSpec *spec, const char *program,
                   const char *folder)
{
    Arena arena = {0};

    // The filter leaves files' modes alone, and so a linker can't mark its output as a program.
    const char *own = name_in_scratch(&arena, sandbox, folder, program);
    if (own != NULL) {
        scratch_allow_running(&sandbox->scratch, own);
    }
    Buf words = {.arena = &arena};
    add_word(&words, folder);
    for (size_t i = 0; i < spec->argv.count; i++) {
        add_word(&words, i == 0 ? program : spec->argv.items[i]);
    }
    add_environment(&words, sandbox, spec->env);
    Request start = {REQUEST_START,          spec->interactive,
                     spec->random_addresses, spec->limits.cpu_seconds,
                     spec->argv.count,       words.len};
    Buf message = {.arena = &arena};
    buf_add(&message, (Str){(const char *)&start, sizeof start});
    buf_add(&message, buf_str(&words));

    channel_send(sandbox->channel, message.data, message.len);
    arena_free(&arena);
}
