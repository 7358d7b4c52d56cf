#include "base/path.h"

char *path_join(Arena *arena, const char *folder, const char *name)
{
    bool joined = folder[0] == '\0' || str_ends(str(folder), "/");
    return format(arena, "%s%s%s", folder, joined ? "" : "/", name);
}

Str path_name(const char *path)
{
    size_t end = str(path).len;
    while (end > 1 && path[end - 1] == '/') {
        end--;
    }
    size_t start = end;
    while (start > 0 && path[start - 1] != '/') {
        start--;
    }
    return (Str){path + start, end - start};
}

char *path_folder(Arena *arena, const char *path)
{
    size_t length = (size_t)(path_name(path).ptr - path);
    while (length > 1 && path[length - 1] == '/') {
        length--;
    }
    return str_copy(arena, length == 0 ? str(".") : (Str){path, length});
}

Str path_stem(const char *path)
{
    Str name = path_name(path);
    for (size_t end = name.len; end > 1; end--) {
        if (name.ptr[end - 1] == '.') {
            return str_slice(name, 0, end - 1);
        }
    }
    return name;
}

Str path_extension(const char *path)
{
    return str_slice(path_name(path), path_stem(path).len + 1, SIZE_MAX);
}
