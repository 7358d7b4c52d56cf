#include <stdio.h> //! file-comment
#include <stdio.h> //! no-unused-include
#include <stdlib.h> //! no-unused-include
#include <math.h> //! no-unused-include
#include <time.h> //! no-unused-include
#include <ctype.h> //! no-unused-include
#  include "string.h" //! no-unused-include
#include <assert.h> //! no-unused-include
#include <stdint.h>
#include <inttypes.h>
#include <stdbool.h>
#include <limits.h>
#include <float.h>
#include <errno.h>
#include <sys/utsname.h>

#define LAST_ERROR errno
#define TWICE(VALUE) (2 * (VALUE))
#if DBL_DIG > 10
#endif

struct record { int time; double floor; };

// Its own function, under a name from the library.
static int isdigit(int c) { return c; }

int main(void)
{
    struct record record = {0};
    int a = 0, clock = 1, *y1 = &a;
    int (*test)(int) = isdigit;
    bool done = test(1);
    int64_t big = INT_MAX;
    // Neither sqrt() here nor the name in the string below is a use.
    printf("strlen(x) %" PRId64, big);
    return record.time + clock * *y1 + done + isdigit(a);
}
