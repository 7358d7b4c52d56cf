// SHA-256 (FIPS 180-4), which names things by their content.
#ifndef DICELAB_BASE_SHA256_H
#define DICELAB_BASE_SHA256_H

#include "base/str.h"

// Start one with `Sha256 hash = sha256_start();`. A copy goes on from where the original was.
typedef struct {
    uint32_t state[8];
    uint64_t length;
    unsigned char block[64];
} Sha256;

Sha256 sha256_start(void);
void sha256_add(Sha256 *hash, Str bytes);

// Adds the length first, so that "ab", "c" and "a", "bc" give different digests.
void sha256_add_field(Sha256 *hash, Str bytes);

// The digest of all that was added, as 64 hexadecimal digits.
char *sha256_hex(Arena *arena, Sha256 hash);
char *sha256_of(Arena *arena, Str bytes);

#endif
