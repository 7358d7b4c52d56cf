/* Histograma de dos dados, del 12 al 2, con porcentajes. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TIRADAS 30000

/* Devuelve un número del 1 al 6. */
int dado(void)
{
    return 1 + (int)(6.0 * rand() / (RAND_MAX + 1.0));
}

int main(void)
{
    int veces[11] = {0};
    srand((unsigned)time(NULL));
    printf("*** 2 dados (1-6), %d tiradas ***\n", TIRADAS);
    for (int t = 0; t < TIRADAS; t++)
        veces[dado() + dado() - 2]++;
    for (int suma = 12; suma >= 2; suma--) {
        printf("[%d]\t", suma);
        for (long e = lround(veces[suma - 2] / 100.0); e > 0; e--)
            printf("*");
        printf(" %d veces (%.1f %%)\n", veces[suma - 2], 100.0 * veces[suma - 2] / TIRADAS);
    }
    return 0;
}
