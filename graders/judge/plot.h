// Observed counts against expected ones, for the report and for the terminal.
#ifndef DICELAB_JUDGE_PLOT_H
#define DICELAB_JUDGE_PLOT_H

#include "judge/evidence.h"

Plot plot_of(const Evidence *evidence, const Trial *trial, const Pool *pool);
const char *plot_text(Arena *arena, const Plot *plot);

#endif
