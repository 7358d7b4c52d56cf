// Part 4, as saved from a Visual Studio project.
#include "stdafx.h"
#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void main()
{
	int tally[13] = { 0 };
	int i, j;
	srand((unsigned)time(0));
	printf_s("Press a key to roll...\n");
	_getch();
	for (i = 1; i <= 30000; i++)
	{
		int red = rand() % 6 + 1;
		int blue = rand() % 6 + 1;
		tally[red + blue] += 1;
	}
	for (i = 2; i < 13; i++)
	{
		printf_s("[%2d]\t", i);
		for (j = 50; j <= tally[i]; j += 100)
			printf_s("*");
		printf_s(" %d\n", tally[i]);
	}
	system("pause");
}
