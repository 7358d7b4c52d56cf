#include "base/sha256.h"

#include <inttypes.h>
#include <string.h>

#include "base/buf.h"

// The fractions of the cube roots of the first 64 primes.
static const uint32_t round_constants[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};

Sha256 sha256_start(void)
{
    // The fractions of the square roots of the first 8 primes.
    return (Sha256){.state = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f,
                              0x9b05688c, 0x1f83d9ab, 0x5be0cd19}};
}

static uint32_t rotate(uint32_t word, int bits)
{
    return word >> bits | word << (32 - bits);
}

static void compress(Sha256 *hash)
{
    uint32_t words[64];
    for (size_t i = 0; i < 16; i++) {
        const unsigned char *at = hash->block + 4 * i;
        words[i] = (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
    }
    for (size_t i = 16; i < 64; i++) {
        uint32_t far = words[i - 15];
        uint32_t near = words[i - 2];
        words[i] = words[i - 16] + (rotate(far, 7) ^ rotate(far, 18) ^ far >> 3) + words[i - 7] +
                   (rotate(near, 17) ^ rotate(near, 19) ^ near >> 10);
    }
    uint32_t *state = hash->state;
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
    for (size_t i = 0; i < 64; i++) {
        uint32_t first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) +
                         round_constants[i] + words[i];
        uint32_t second =
            (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        h = g;
        g = f;
        f = e;
        e = d + first;
        d = c;
        c = b;
        b = a;
        a = first + second;
    }
    const uint32_t mixed[8] = {a, b, c, d, e, f, g, h};
    for (size_t i = 0; i < 8; i++) {
        state[i] += mixed[i];
    }
}

void sha256_add(Sha256 *hash, Str bytes)
{
    while (bytes.len > 0) {
        size_t used = hash->length % sizeof hash->block;
        Str piece = str_slice(bytes, 0, sizeof hash->block - used);
        memcpy(hash->block + used, piece.ptr, piece.len);
        hash->length += piece.len;
        bytes = str_slice(bytes, piece.len, SIZE_MAX);
        if (used + piece.len == sizeof hash->block) {
            compress(hash);
        }
    }
}

static void add_number(Sha256 *hash, uint64_t number)
{
    unsigned char bytes[8];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (unsigned char)(number >> (56 - 8 * i));
    }
    sha256_add(hash, (Str){(const char *)bytes, sizeof bytes});
}

void sha256_add_field(Sha256 *hash, Str bytes)
{
    add_number(hash, bytes.len);
    sha256_add(hash, bytes);
}

char *sha256_hex(Arena *arena, Sha256 hash)
{
    static const char padding[64] = "\x80";
    uint64_t bits = hash.length * 8;
    // The padding leaves exactly eight bytes of the last block for the length.
    sha256_add(&hash, (Str){padding, 64 - (size_t)((hash.length + 8) % 64)});
    add_number(&hash, bits);
    Buf hex = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(hash.state); i++) {
        buf_printf(&hex, "%08" PRIx32, hash.state[i]);
    }
    return buf_text(&hex);
}

char *sha256_of(Arena *arena, Str bytes)
{
    Sha256 hash = sha256_start();
    sha256_add(&hash, bytes);
    return sha256_hex(arena, hash);
}
