// Histogram of two dice, with a fresh seed for each.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Rolls one die.
int die(void)
{
    srand(time(NULL));
    return rand() % 6 + 1;
}

int main(void)
{
    int counts[13] = {0};
    for (int roll = 0; roll < 30000; roll++) {
        counts[die() + die()]++;
    }
    for (int total = 2; total <= 12; total++) {
        int stars = (counts[total] + 50) / 100;
        printf("[%d]\t", total);
        for (int i = 0; i < stars; i++)
            printf("*");
        printf(" %d\n", counts[total]);
    }
    return 0;
}
