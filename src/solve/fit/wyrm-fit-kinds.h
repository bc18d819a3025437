/* Private to the solver: the columns of its table of kinds.
 *
 * The kind players has functions of its own. The others have fixed pixels, and share theirs.
 */
#pragma once

#include "solve/fit/wyrm-score.h"

/* Changes the rows as little as will make them legal. Rows that must then stay as they are,
 * because they are locked or their pins hold, are marked as pinned, and no others. */
void wyrm_players_conform (WyrmFrame *frame, const WyrmSolveOptions *options);
void wyrm_pixels_conform (WyrmFrame *frame, const WyrmSolveOptions *options);

/* Replaces such rows by the best ones, and returns the number of wrong cells.  */
int wyrm_players_fit (WyrmSolver *solver, const WyrmTask *task, WyrmFrame *frame);
int wyrm_pixels_fit (WyrmSolver *solver, const WyrmTask *task, WyrmFrame *frame);

int wyrm_players_effort (const WyrmFrame *frame, const WyrmSolveOptions *options);
int wyrm_pixels_effort (const WyrmFrame *frame, const WyrmSolveOptions *options);

/* Why a cell is wrong. */
char *wyrm_players_explain (const WyrmFrame *frame, const WyrmSolveOptions *options, int x, int y);
char *wyrm_pixels_explain (const WyrmFrame *frame, const WyrmSolveOptions *options, int x, int y);

/* The pixel that the rule halves makes the same as this one, or else this one. */
static inline int
wyrm_pixel_twin (int pixel, int n_pixels, int halves)
{
  if (halves == WYRM_HALVES_MIRROR)
    return n_pixels - 1 - pixel;
  if (halves == WYRM_HALVES_REPEAT)
    return pixel < n_pixels / 2 ? pixel + n_pixels / 2 : pixel - n_pixels / 2;
  return pixel;
}
