// Reading a line, and deciding whether it is a number.

#include "dice_input.h"

#include <float.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dice_format.h"

static const char DIGITS[] = "0123456789";
static const char SPACES[] = " \t\r\v\f";

// Windows programs put this mark at the start of a file, and so of input that comes from one.
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

// Takes one line from the input, all of it, and keeps as much as fits.
static DiceAnswer take_line(DiceLine *line)
{
    int next = feof(stdin) ? EOF : getchar();
    DiceAnswer answer = next == EOF ? DICE_ENDED : DICE_ANSWERED;
    size_t length = 0;
    while (next != EOF && next != '\n') {
        if (next == '\0') {
            answer = DICE_INVALID;
        } else if (length < DICE_LONGEST_LINE) {
            line->text[length++] = (char)next;
        } else if (next != '\r') {
            answer = DICE_TOO_LONG;
        }
        next = getchar();
    }
    line->text[answer == DICE_ANSWERED ? length : 0] = '\0';
    return answer;
}

// Removes what can't be seen from both ends of the text.
static void trim(char *text)
{
    size_t mark = strlen(BYTE_ORDER_MARK);
    const char *start = strncmp(text, BYTE_ORDER_MARK, mark) == 0 ? text + mark : text;
    start += strspn(start, SPACES);
    size_t length = strlen(start);
    while (length > 0 && strchr(SPACES, start[length - 1]) != NULL) {
        length--;
    }
    memmove(text, start, length);
    text[length] = '\0';
}

// At the end of input nobody pressed Enter, so this ends the prompt's line itself.
DiceAnswer dice_read_line(const char *prompt, DiceLine *line)
{
    fputs(prompt, stdout);
    fflush(stdout);
    DiceAnswer answer = take_line(line);
    trim(line->text);
    if (answer == DICE_ENDED) {
        putchar('\n');
    } else if (answer == DICE_TOO_LONG) {
        printf("That line is too long: the limit is %d characters.\n", DICE_LONGEST_LINE);
    }
    return answer;
}

// Whether the text is digits alone, or digits with a comma before every three.
static bool is_whole(const char *text)
{
    size_t leading = strspn(text, DIGITS);
    const char *rest = text + leading;
    bool may_group = leading <= 3 && text[0] != '0';
    while (may_group && rest[0] == ',' && strspn(rest + 1, DIGITS) == 3) {
        rest += 4;
    }
    return leading > 0 && *rest == '\0';
}

// Turns the text into a number, unless it is none or a `long long` can't hold it.
static DiceAnswer parse_whole(const char *text, long long *number)
{
    bool negative = text[0] == '-';
    const char *digits = negative || text[0] == '+' ? text + 1 : text;
    DiceAnswer answer = is_whole(digits) ? DICE_ANSWERED : DICE_INVALID;
    *number = 0;
    for (const char *at = digits; answer == DICE_ANSWERED && *at != '\0'; at++) {
        if (*at != ',') {
            int digit = *at - '0';
            if (negative && *number < (LLONG_MIN + digit) / 10) {
                answer = DICE_TOO_SMALL;
            } else if (!negative && *number > (LLONG_MAX - digit) / 10) {
                answer = DICE_TOO_LARGE;
            } else {
                *number = *number * 10 + (negative ? -digit : digit);
            }
        }
    }
    return answer;
}

// A line, then a number, then its range: the first thing to go wrong is the answer.
DiceAnswer dice_read_whole(const char *prompt, long long least, long long most, long long *number)
{
    DiceLine line;
    long long typed = 0;
    DiceAnswer answer = dice_read_line(prompt, &line);
    if (answer == DICE_ANSWERED) {
        answer = parse_whole(line.text, &typed);
    }
    if (answer == DICE_ANSWERED) {
        if (typed < least) {
            answer = DICE_TOO_SMALL;
        } else if (typed > most) {
            answer = DICE_TOO_LARGE;
        } else {
            *number = typed;
        }
    }
    return answer;
}

// Reads whole numbers until one will do.
bool dice_ask_whole(const char *prompt, long long least, long long most, long long *number)
{
    DiceAnswer answer = DICE_INVALID;
    while (answer != DICE_ANSWERED && answer != DICE_ENDED) {
        answer = dice_read_whole(prompt, least, most, number);
        if (answer == DICE_TOO_LARGE) {
            printf("That is too large: the limit is %s.\n", dice_grouped(most).text);
        } else if (answer == DICE_TOO_SMALL || answer == DICE_INVALID) {
            printf("Please enter a whole number from %s to %s.\n", dice_grouped(least).text,
                   dice_grouped(most).text);
        }
    }
    return answer == DICE_ANSWERED;
}

// Turns the text into a number above 0. Checking its letters first keeps out "nan" and "0x1F".
static bool parse_positive(const char *text, double *number)
{
    char *end = NULL;
    double typed = strtod(text, &end);
    bool plain = text[strspn(text, "0123456789.eE+-")] == '\0' && *end == '\0';
    bool valid = plain && typed > 0 && typed <= DBL_MAX;
    if (valid) {
        *number = typed;
    }
    return valid;
}

// Reads lines until one is a number above 0.
bool dice_ask_positive(const char *prompt, double *number)
{
    bool valid = false;
    DiceLine line;
    DiceAnswer answer = DICE_INVALID;
    while (!valid && answer != DICE_ENDED) {
        answer = dice_read_line(prompt, &line);
        valid = parse_positive(line.text, number);
        if (!valid && answer != DICE_ENDED && answer != DICE_TOO_LONG) {
            puts("Please enter one number above 0, such as 3 or 0.25 (the limit is 1.79e308).");
        }
    }
    return valid;
}

// Reads lines until one has something in it.
bool dice_ask_line(const char *prompt, DiceLine *line)
{
    DiceAnswer answer = DICE_INVALID;
    line->text[0] = '\0';
    while (line->text[0] == '\0' && answer != DICE_ENDED) {
        answer = dice_read_line(prompt, line);
        if (line->text[0] == '\0' && answer != DICE_ENDED && answer != DICE_TOO_LONG) {
            puts("Please type an answer.");
        }
    }
    return answer != DICE_ENDED;
}
