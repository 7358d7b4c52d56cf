// Prints the SHA-256 of each argument.
#include <stdio.h>

#include "base/sha256.h"

int main(int argc, char **argv)
{
    Arena arena = {0};
    for (int i = 1; i < argc; i++) {
        puts(sha256_of(&arena, str(argv[i])));
    }
    arena_free(&arena);
    return 0;
}
