// The files that belong with one `main`.
#ifndef DICELAB_INTAKE_PROGRAM_H
#define DICELAB_INTAKE_PROGRAM_H

#include "intake/gather.h"

typedef VEC(const WorkFile *) WorkFiles;

// `start` comes first, then what it includes and calls. `taken` gets the same files.
Sources program_sources(Arena *arena, const Work *work, const WorkFile *start, WorkFiles *taken);

bool work_files_hold(WorkFiles files, const WorkFile *file);

#endif
