// Finds the most common total of two dice.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int counts[13] = {0};
    srand(time(NULL));
    for (int roll = 0; roll < 30000; roll++) {
        int first = rand() % 6 + 1;
        int second = rand() % 6 + 1;
        counts[first + second]++;
    }
    int best = 2;
    for (int total = 3; total <= 12; total++)
        if (counts[total] > counts[best])
            best = total;
    printf("The most common total is %d.\n", best);
    return 0;
}
