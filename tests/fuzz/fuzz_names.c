// Whatever intake parses of a download: names, Gradescope's metadata, Blackboard's notes and a
// zip's table of contents.
#include <stdlib.h>

#include "intake/match.h"
#include "intake/metadata.h"
#include "intake/names.h"
#include "intake/zip.h"

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static void read_name(Arena *arena, Str text)
{
    const char *words[] = {"part4", "auto-scale", "4", ""};
    const char *name = name_decode(arena, str_slice(text, 0, 1024));
    DownloadName parsed = download_name_parse(str_slice(text, 0, 1024));
    require(parsed.platform == PLATFORM_NONE || parsed.student.len > 0);
    require(parsed.student.len + parsed.file.len <= text.len);
    require(str_ends(str(name), name_as_uploaded(arena, name)));
    match_route(arena, name, (Strings){words, COUNT_OF(words), COUNT_OF(words)});
    route_is_aside(arena, name);
}

static void read_zip(Arena *arena, Str bytes)
{
    Zip zip = {.held = bytes, .size = bytes.len};
    Error error;
    Str packed;
    zip_list(arena, &zip, &error);
    FOR_EACH (const ZipEntry, entry, zip.entries) {
        Str name = str(entry->name);
        require(!str_starts(name, "/") && !str_starts(name, "../") && !str_has(name, "/../"));
        require(!zip_packed(arena, &zip, entry, &packed) || packed.len == entry->packed_bytes);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Str text = {(const char *)data, size};
    Str full_name;
    Str username;
    read_name(&arena, text);
    read_zip(&arena, text);
    blackboard_note_parse(text, &full_name, &username);
    Submitters submitters = metadata_parse(&arena, text);
    FOR_EACH (const Submitter, each, submitters) {
        require(each->folder != NULL);
    }
    arena_free(&arena);
    return 0;
}
