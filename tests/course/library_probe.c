// Calls one function of common/ with the arguments given, and prints what comes back.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dice_format.h"
#include "dice_input.h"
#include "dice_roll.h"

static long long number(const char *text)
{
    return strtoll(text, NULL, 10);
}

// Takes one step of the script at `words`, and says how many words that used.
static int step(char **words)
{
    if (strcmp(words[0], "seed") == 0) {
        dice_seed(strtoull(words[1], NULL, 10));
        return 2;
    }
    if (strcmp(words[0], "state") == 0) {
        dice_generator.seeded = true;
        for (int i = 0; i < 4; i++) {
            dice_generator.words[i] = strtoull(words[1 + i], NULL, 10);
        }
        return 5;
    }
    if (strcmp(words[0], "roll") == 0) {
        printf("%d\n", dice_roll((int)number(words[1])));
        return 2;
    }
    if (strcmp(words[0], "grouped") == 0) {
        puts(dice_grouped(number(words[1])).text);
        return 2;
    }
    if (strcmp(words[0], "decimal") == 0) {
        puts(dice_decimal(number(words[1]), number(words[2]), (int)number(words[3])).text);
        return 4;
    }
    if (strcmp(words[0], "percent") == 0) {
        puts(dice_percent(number(words[1]), number(words[2]), (int)number(words[3])).text);
        return 4;
    }
    if (strcmp(words[0], "whole") == 0) {
        static const char *const answers[] = {"answered", "ended", "long",
                                              "invalid",  "small", "large"};
        long long value = -1;
        DiceAnswer answer = dice_read_whole("", number(words[1]), number(words[2]), &value);
        printf("%s %lld\n", answers[answer], value);
        return 3;
    }
    if (strcmp(words[0], "positive") == 0) {
        double value = -1;
        bool answered = dice_ask_positive("", &value);
        printf("%d %.17g\n", answered, value);
    } else if (strcmp(words[0], "fraction") == 0) {
        printf("%.17g\n", dice_fraction());
    } else {
        printf("%" PRIu64 "\n", dice_next_bits());
    }
    return 1;
}

int main(int argc, char **argv)
{
    for (int at = 1; at < argc;) {
        at += step(argv + at);
    }
    return 0;
}
