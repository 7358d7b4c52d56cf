// Numbers written for people to read.
//
// Each function hands back its text inside a small struct, so there is nothing to allocate or to
// free. Print the struct's `text` with `%s`; a width, as in `%10s`, lines it up on the right.
//
//     printf("%10s %10s\n", dice_grouped(16712).text, dice_percent(16712, 100000, 2).text);
//
// The arithmetic is done in whole numbers, so the digits are exact and the same on every machine,
// whatever its language settings.
#ifndef DICE_FORMAT_H
#define DICE_FORMAT_H

#ifdef __cplusplus
extern "C" {
#endif

// A number as text. To keep it for later, keep the whole struct in a variable: a pointer to the
// `text` of a function's result lasts only to the end of its statement.
typedef struct {
    char text[40];
} DiceText;

// The number with a comma between its thousands: 16712 gives `16,712`.
DiceText dice_grouped(long long number);

// The result of a division, to `places` decimals (0 to 9): 2 over 3 to two places gives `0.67`.
// An exact half rounds away from zero. Dividing by zero gives `n/a`.
DiceText dice_decimal(long long numerator, long long denominator, int places);

// `part` as a percent of `whole`, rounded as by `dice_decimal`: 1 of 8 to two places gives
// `12.50 %`. It is `n/a` if `whole` is zero, or if a hundred times `part` won't fit a `long long`.
DiceText dice_percent(long long part, long long whole, int places);

#ifdef __cplusplus
}
#endif

#endif
