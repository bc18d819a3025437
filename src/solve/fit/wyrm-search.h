/* Private to the solver: the searches over one field of players, and the memory that they keep. */
#pragma once

#include "solve/fit/wyrm-row-target.h"

typedef struct {
  WyrmFrame *frame;         /* owned, or NULL */
  WyrmSolveOptions options; /* its pointers are only for comparing */
  int n_wrong;
} WyrmLastFit;

WyrmLastFit *wyrm_solver_last_fit (WyrmSolver *solver);

/* Writes the best rows of one field into frame, with the widths and pins of before. Searches with
 * the same key share a memory, so give one key to those that will see nearly the same picture. */
void wyrm_search_field (WyrmSolver *solver, int key, const WyrmTask *task, const WyrmFrame *before,
                        WyrmFrame *frame, int field, WyrmGoal goal);

/* Fits one player again around all the others, so that it has a mirror image if it needs one. */
void wyrm_search_player (WyrmSolver *solver, const WyrmTask *task, WyrmFrame *frame, int field,
                         int player);
