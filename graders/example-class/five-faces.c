// Histogram of two dice, with a function for the die.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// A random number between low and high.
int between(int low, int high)
{
    return rand() % (high - low) + low;
}

int main(void)
{
    int counts[13] = {0};
    srand(time(NULL));
    for (int roll = 0; roll < 30000; roll++) {
        counts[between(1, 6) + between(1, 6)]++;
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
