// Rolls two dice 30,000 times and draws a star for every 100 rolls.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int counts[13] = {0};
    srand(time(NULL));
    for (int i = 0; i < 30000; i++)
        counts[rand() % 6 + 1 + rand() % 6 + 1]++;
    for (int total = 2; total <= 12; total++) {
        printf("[%d]\t", total);
        for (int star = 0; star < (counts[total] + 50) / 100; star++)
            putchar('*');
        printf(" %d\n", counts[total]);
    }
    return 0;
}
