// Running one golden case from start to end.
#ifndef DICELAB_RUN_PLAY_H
#define DICELAB_RUN_PLAY_H

#include "course/case.h"
#include "run/session.h"

// Types the script, then stops the program if it asks again: that is no timeout and no end of
// input, on which many correct programs would spin. The session comes back stopped. The case
// gives the plan its seed and its arguments.
Session *play_case(Runner *runner, const Case *script, SessionPlan plan);

#endif
