// The two files through which dicelab has a running program call one of its functions. Every
// field has 8 bytes, so the layout is the same whichever compiler built each end.
#ifndef DICELAB_RUNTIME_CALL_FILES_H
#define DICELAB_RUNTIME_CALL_FILES_H

#include <stdint.h>

#define CALL_REQUEST_FILE ".dicelab-call"
#define CALL_ANSWER_FILE ".dicelab-answer"

enum {
    CALL_MOST_ARGUMENTS = 1024,
    CALL_MOST_VALUES = 256
};

typedef struct {
    int64_t times;
    int64_t number_count, array_count; // the arguments hold the numbers, then the array
    double arguments[CALL_MOST_ARGUMENTS];
} CallRequest;

typedef struct {
    int64_t count;
    double values[CALL_MOST_VALUES];
    int64_t times[CALL_MOST_VALUES];
} CallAnswer;

#endif
