// Two dice make a number from 2 to 12, so this picks one.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int counts[13] = {0};
    srand(time(NULL));
    for (int roll = 0; roll < 30000; roll++) {
        counts[rand() % 11 + 2]++;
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
