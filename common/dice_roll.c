// Where the dice get their seed, and the rare second half of a roll.

#ifdef _WIN32
#define _CRT_RAND_S
#endif

#include "dice_roll.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

DiceGenerator dice_generator;

// One step of SplitMix64, which turns seeds as alike as 1 and 2 into words with nothing in common.
static uint64_t split_mix(uint64_t *counter)
{
    *counter += 0x9E3779B97F4A7C15U;
    uint64_t bits = *counter;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

// Fills the generator's four words from one.
void dice_seed(uint64_t seed)
{
    for (int i = 0; i < 4; i++) {
        dice_generator.words[i] = split_mix(&seed);
    }
    dice_generator.seeded = true;
}

// Random bits from the operating system, or 0 if it has none to give.
static uint64_t system_noise(void)
{
    unsigned int halves[2] = {0, 0};
#ifdef _WIN32
    bool filled = rand_s(&halves[0]) == 0 && rand_s(&halves[1]) == 0;
#else
    FILE *device = fopen("/dev/urandom", "rb");
    bool filled = device != NULL && fread(halves, sizeof halves, 1, device) == 1;
    if (device != NULL) {
        fclose(device);
    }
#endif
    return filled ? (uint64_t)halves[0] << 32 | halves[1] : 0;
}

// A seed that no other run will have. The clock and an address stand in if there is no noise.
static uint64_t fresh_seed(void)
{
    uint64_t moment = (uint64_t)time(NULL) << 32;
#ifdef TIME_UTC
    struct timespec now;
    if (timespec_get(&now, TIME_UTC) != 0) {
        moment += (uint64_t)now.tv_nsec;
    }
#endif
    return system_noise() ^ split_mix(&moment) ^ (uintptr_t)&moment;
}

// Reads digits and nothing else. The library's own conversion would take "-1" for a huge seed.
static bool parse_seed(const char *text, uint64_t *seed)
{
    bool valid = *text != '\0';
    *seed = 0;
    for (const char *at = text; valid && *at != '\0'; at++) {
        uint64_t digit = (uint64_t)(*at - '0');
        valid = digit <= 9 && *seed <= (UINT64_MAX - digit) / 10;
        *seed = *seed * 10 + digit;
    }
    return valid;
}

// Seeds from the environment if it says how, and otherwise afresh.
bool dice_start(void)
{
    const char *text = getenv("DICE_SEED");
    uint64_t seed = 0;
    bool fixed = text != NULL && parse_seed(text, &seed);
    bool mistaken = text != NULL && !fixed;
    if (mistaken) {
        fprintf(stderr,
                "DICE_SEED is \"%s\", but must be a whole number from 0 to 18446744073709551615.\n",
                text);
    }
    dice_seed(fixed ? seed : fresh_seed());
    return !mistaken;
}

// Throws away as many of the 2^32 draws as are left over once each face has an equal share.
uint64_t dice_reject_unfair(uint64_t product, uint32_t sides)
{
    uint32_t left_over = (uint32_t)((UINT64_C(1) << 32) % sides);
    while ((uint32_t)product < left_over) {
        product = (dice_next_bits() >> 32) * sides;
    }
    return product;
}
