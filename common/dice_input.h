// Questions, and answers that can be trusted.
//
// Each function prints a prompt and takes one whole line, so a wrong answer never spills into the
// next question, as it does with `scanf`. Spaces round an answer don't count.
//
//     long long rolls = 0;
//     if (dice_ask_whole("How many rolls? ", 1, 1000, &rolls)) {
//         printf("Rolling %lld times.\n", rolls);
//     }
//
// The functions named *ask* explain what was wrong and ask again, and are false only when the
// input has ended. Those named *read* ask once, and tell you what happened.
#ifndef DICE_INPUT_H
#define DICE_INPUT_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

// The most bytes that a line may hold. A longer one is refused whole, never cut short.
#define DICE_LONGEST_LINE 500

// A line that was typed, without its line end or the spaces round it.
typedef struct {
    char text[DICE_LONGEST_LINE + 1];
} DiceLine;

// What came of asking once.
typedef enum {
    DICE_ANSWERED,  // the answer is good, and has been stored
    DICE_ENDED,     // there is no more input
    DICE_TOO_LONG,  // the line was over the limit, and the user has been told
    DICE_INVALID,   // it isn't the kind of thing that was asked for
    DICE_TOO_SMALL, // a number, but below the least allowed
    DICE_TOO_LARGE  // a number, but above the most allowed
} DiceAnswer;

// Asks until it gets a whole number from `least` to `most`. A sign and commas between thousands
// are allowed, as in `+5` and `100,000`; `12abc`, `2.5`, `1,00` and an empty line are not numbers.
bool dice_ask_whole(const char *prompt, long long least, long long most, long long *number);

// Asks until it gets a number above 0, such as `3`, `0.25` or `1e-9`. Words such as `nan` and
// `inf` are refused, and so is a number too large or too small for a `double`.
bool dice_ask_positive(const char *prompt, double *number);

// Asks until it gets a line that isn't empty.
bool dice_ask_line(const char *prompt, DiceLine *line);

// Asks once for a whole number, written as for `dice_ask_whole`. `*number` changes only if the
// answer is good, so it can hold a default.
DiceAnswer dice_read_whole(const char *prompt, long long least, long long most, long long *number);

// Asks once for a line, which may be empty. Unless the answer is good, the text is left empty.
DiceAnswer dice_read_line(const char *prompt, DiceLine *line);

#ifdef __cplusplus
}
#endif

#endif
