// Commas and decimals, worked out digit by digit as on paper.

#include "dice_format.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

enum {
    MOST_PLACES = 9
};

static const DiceText NO_ANSWER = {"n/a"};

// The number without its sign. Only an unsigned type has room for that of the lowest number.
static unsigned long long magnitude(long long number)
{
    return number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number;
}

// Copies the digits, with a comma wherever a multiple of three of them is still to come.
DiceText dice_grouped(long long number)
{
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%llu", magnitude(number));
    DiceText grouped = {""};
    int length = 0;
    if (number < 0) {
        grouped.text[length++] = '-';
    }
    for (int i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0) {
            grouped.text[length++] = ',';
        }
        grouped.text[length++] = digits[i];
    }
    return grouped;
}

// One step of long division. It adds ten times because multiplying by ten could overflow.
static unsigned next_digit(unsigned long long *remainder, unsigned long long divisor)
{
    unsigned digit = 0;
    unsigned long long left = 0;
    for (int i = 0; i < 10; i++) {
        left += *remainder;
        if (left >= divisor) {
            left -= divisor;
            digit++;
        }
    }
    *remainder = left;
    return digit;
}

// Writes a quotient and then `unit`. The denominator must not be zero.
static DiceText quotient(long long numerator, long long denominator, int places, const char *unit)
{
    unsigned long long divisor = magnitude(denominator);
    unsigned long long whole = magnitude(numerator) / divisor;
    unsigned long long remainder = magnitude(numerator) % divisor;
    unsigned decimals = 0;
    unsigned one = 1;
    int shown = 0;
    while (shown < places && shown < MOST_PLACES) {
        decimals = decimals * 10 + next_digit(&remainder, divisor);
        one *= 10;
        shown++;
    }
    if (remainder >= divisor - remainder) {
        decimals++;
    }
    whole += decimals / one;
    decimals %= one;

    // With a precision of no digits a zero prints as nothing, so whole numbers need no other case.
    bool negative = (numerator < 0) != (denominator < 0) && (whole > 0 || decimals > 0);
    DiceText written;
    snprintf(written.text, sizeof written.text, "%s%llu%s%.*u%s", negative ? "-" : "", whole,
             shown > 0 ? "." : "", shown, decimals, unit);
    return written;
}

// A plain quotient.
DiceText dice_decimal(long long numerator, long long denominator, int places)
{
    return denominator != 0 ? quotient(numerator, denominator, places, "") : NO_ANSWER;
}

// A quotient in hundredths.
DiceText dice_percent(long long part, long long whole, int places)
{
    bool possible = whole != 0 && magnitude(part) <= LLONG_MAX / 100;
    return possible ? quotient(100 * part, whole, places, " %") : NO_ANSWER;
}
