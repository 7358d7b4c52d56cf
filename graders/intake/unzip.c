// Unpacks chosen entries of an archive with the system's unzip, in a sandbox.
#include "base/buf.h"
#include "intake/zip.h"
#include "os/process.h"

enum {
    FLAG_ENCRYPTED = 1,
    FLAGS_OF_METHOD = 6,
    FIRST_DOS_DATE = 0x21,
    ZIP_VERSION = 20,
    FILE_OVERHEAD = 64 << 10
};

static void put(Buf *buf, uint64_t value, size_t width)
{
    for (size_t i = 0; i < width; i++) {
        buf_char(buf, (char)(value >> (8 * i)));
    }
}

// The fields that the local and the central header have in common.
static void put_facts(Buf *buf, const ZipEntry *entry, Str name)
{
    put(buf, ZIP_VERSION, 2);
    put(buf, entry->flags & FLAGS_OF_METHOD, 2);
    put(buf, entry->method, 2);
    put(buf, 0, 2);
    put(buf, FIRST_DOS_DATE, 2);
    put(buf, entry->checksum, 4);
    put(buf, entry->packed_bytes, 4);
    put(buf, entry->bytes, 4);
    put(buf, name.len, 2);
    put(buf, 0, 2);
}

// Writes an archive of the wanted entries, named 0, 1, 2... Returns what prevents it, or NULL.
static const char *repack(Buf *out, const Zip *zip, ZipEntries wanted)
{
    Buf directory = {.arena = out->arena};
    for (size_t i = 0; i < wanted.count; i++) {
        const ZipEntry *entry = wanted.items[i];
        Str name = str(format(out->arena, "%zu", i));
        Str packed;
        if (entry->flags & FLAG_ENCRYPTED) {
            return "it is protected by a password";
        }
        if (!zip_packed(out->arena, zip, entry, &packed)) {
            return "it is damaged";
        }
        buf_puts(&directory, "PK\1\2");
        put(&directory, ZIP_VERSION, 2);
        put_facts(&directory, entry, name);
        put(&directory, 0, 6); // no comment, the first disk, no attributes
        put(&directory, 0, 4);
        put(&directory, out->len, 4);
        buf_add(&directory, name);

        buf_puts(out, "PK\3\4");
        put_facts(out, entry, name);
        buf_add(out, name);
        buf_add(out, packed);
    }
    size_t directory_offset = out->len;
    buf_add(out, buf_str(&directory));
    buf_puts(out, "PK\5\6");
    put(out, 0, 4);
    put(out, wanted.count, 2);
    put(out, wanted.count, 2);
    put(out, directory.len, 4);
    put(out, directory_offset, 4);
    put(out, 0, 2);
    return NULL;
}

static bool run_unzip(Sandbox *sandbox, Arena *arena, const char **damage, Error *error)
{
    ProcessSpec spec = {.limits = {.cpu_seconds = 5,
                                   .idle_seconds = 10,
                                   .memory_bytes = 256 << 20,
                                   .output_bytes = 1 << 20}};
    const char *const command[] = {process_find(arena, "unzip"), "-qq", "wanted.zip"};
    for (size_t i = 0; i < COUNT_OF(command); i++) {
        PUSH(arena, spec.argv, command[i]);
    }
    ProcessEvent end;
    if (!process_run(sandbox, arena, &spec, &end, error)) {
        return false;
    }
    if (end.state != PROCESS_EXITED) {
        *damage = "it holds far more than it claims to";
    } else if (end.code != 0) {
        *damage = format(arena,
                         "it is damaged or packed in a way that unzip can't read "
                         "(unzip's status is %d)",
                         end.code);
    }
    return true;
}

bool zip_can_unpack(Arena *arena, const char *path, Error *error)
{
    return process_find(arena, "unzip") != NULL ||
           fail(error, "reading %s needs the program `unzip`; install it, or unpack the file first",
                path);
}

bool zip_unpack(Arena *arena, const Zip *zip, ZipEntries wanted, Str *contents, const char **damage,
                Error *error)
{
    Arena scratch = {0};
    Buf archive = {.arena = &scratch};
    *damage = repack(&archive, zip, wanted);
    if (*damage != NULL) {
        arena_free(&scratch);
        return true;
    }
    // Room for what the entries claim to hold, so that one that holds more is stopped early.
    size_t room = archive.len + (1 << 20);
    FOR_EACH (const ZipEntry *, entry, wanted) {
        room += (size_t)(*entry)->bytes + FILE_OVERHEAD;
    }
    Sandbox *sandbox = sandbox_open_sized(arena, (Strings){0}, room, error);
    bool ok = sandbox != NULL && sandbox_write(sandbox, "wanted.zip", buf_str(&archive), error);
    arena_free(&scratch);
    ok = ok && run_unzip(sandbox, arena, damage, error);
    for (size_t i = 0; ok && *damage == NULL && i < wanted.count; i++) {
        if (!sandbox_read(sandbox, arena, format(arena, "%zu", i), &contents[i]) ||
            contents[i].len != wanted.items[i]->bytes) {
            *damage = "it doesn't hold what it claims to";
        }
    }
    if (sandbox != NULL) {
        sandbox_close(sandbox);
    }
    return ok;
}
