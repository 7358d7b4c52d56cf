// Fair dice that can be replayed.
//
// Every run of a program rolls differently, unless the environment variable `DICE_SEED` holds a
// number. Then that number decides every roll, in the same way on every machine and in every
// release of this library.
//
//     if (dice_start()) {
//         printf("You rolled %d.\n", dice_roll(6) + dice_roll(6));
//     }
//
// The generator is xoshiro256++, seeded by SplitMix64. It is made for simulation, not for secrets,
// and a program has just one, so use it from one thread.
#ifndef DICE_ROLL_H
#define DICE_ROLL_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Gets the dice ready; call it once, at the start of `main`. It is false, and has said why on
// standard error, if `DICE_SEED` is set to anything but a whole number from 0 to 2^64 - 1. The
// program should then end. If you leave the call out, the first roll makes it for you, but can
// only print that message and carry on with unrepeatable dice.
bool dice_start(void);

// Rolls one fair die: each number from 1 to `sides` is exactly as likely as the others. A die
// with no sides gives 0.
static inline int dice_roll(int sides);

// Picks a point on the line from 0 up to 1, evenly. It can be 0, and is never 1.
static inline double dice_fraction(void);

// Starts the rolls again from `seed`, just as if `DICE_SEED` had held that number.
void dice_seed(uint64_t seed);

// Private: the rest is here only so that the compiler can copy a roll into the loop that asks
// for it, which about halves the time of a simulation.

typedef struct {
    uint64_t words[4];
    bool seeded;
} DiceGenerator;

extern DiceGenerator dice_generator;

// Moves the bits of `word` to the left; those that fall off come back in on the right.
static inline uint64_t dice_rotate(uint64_t word, int places)
{
    return (word << places) | (word >> (64 - places));
}

// One step of xoshiro256++, by David Blackman and Sebastiano Vigna: 64 random bits.
static inline uint64_t dice_next_bits(void)
{
    if (!dice_generator.seeded) {
        dice_start();
    }
    // Without `volatile`, gcc stores the words in pairs, and reading them back singly is slow.
    volatile uint64_t *words = dice_generator.words;
    uint64_t a = words[0];
    uint64_t b = words[1];
    uint64_t c = words[2];
    uint64_t d = words[3];
    words[0] = a ^ b ^ d;
    words[1] = a ^ b ^ c;
    words[2] = a ^ c ^ (b << 17);
    words[3] = dice_rotate(b ^ d, 45);
    return dice_rotate(a + d, 23) + a;
}

// Redraws `product` for as long as it is one of the few that would make the die unfair.
uint64_t dice_reject_unfair(uint64_t product, uint32_t sides);

// Daniel Lemire's method. A 32-bit draw times `sides` has the face in its top half, and its
// bottom half shows whether the draw may be one of those left over when 2^32 is shared out.
static inline int dice_roll(int sides)
{
    int face = 0;
    if (sides > 0) {
        uint64_t product = (dice_next_bits() >> 32) * (uint32_t)sides;
        if ((uint32_t)product < (uint32_t)sides) {
            product = dice_reject_unfair(product, (uint32_t)sides);
        }
        face = 1 + (int)(product >> 32);
    }
    return face;
}

// A double holds 53 bits, and dividing them by 2^53 is exact on every machine.
static inline double dice_fraction(void)
{
    return (double)(dice_next_bits() >> 11) / 9007199254740992.0;
}

#ifdef __cplusplus
}
#endif

#endif
