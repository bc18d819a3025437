/* Free painting: a picture goes in, and the legal rows that show most of it come out.
 *
 * With one field and given widths the answer is optimal: no legal frame has fewer wrong cells.
 * Among equal answers it shows more of the painted cells, then keeps what was there, then keeps one
 * colour a player, then takes small steps. Two fields are never worse than one, and free widths
 * never worse than the best single width.
 *
 * A cell is wrong if it differs from the sketch. The one exception is a steady cell that two fields
 * show in only one of them: that is dim, but it is there.
 */
#pragma once

#include "model/wyrm-sprite.h"

typedef struct {
  int pixel_width;         /* 1, 2 or 4; each row keeps its own width unless reset_widths is set */
  bool reset_widths;       /* every row that is not pinned takes pixel_width */
  bool free_widths;        /* the solver may choose a width for each row */
  int max_step;            /* to the right */
  bool mirrorable;         /* changes of width must be exact in a mirror too */
  unsigned locked_players; /* bit n: the rows of player n count as pinned */
} WyrmSolveOptions;

WyrmSolveOptions wyrm_solve_options (const WyrmSprite *sprite);

/* Remembers its work, so that fitting nearly the same picture again costs only the rows that
 * changed. It serves any frames in any order, but only one thread at a time. */
typedef struct WyrmSolver WyrmSolver;

WyrmSolver *wyrm_solver_new (void);
void wyrm_solver_free (WyrmSolver *solver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmSolver, wyrm_solver_free)

/* Rewrites the rows of an unshared frame to show width x height cells, gives the frame a copy of
 * them as its sketch, and returns the number of wrong cells. sketch may be frame->sketch.
 *
 * The rows that were there are the previous answer, and need not be legal. Pinned rows stay as they
 * are, except that a pin which no legal frame could keep is released. */
int wyrm_solver_fit (WyrmSolver *solver, WyrmFrame *frame, const WyrmCell *sketch,
                     const WyrmSolveOptions *options);

/* Why a cell does not look as the frame's sketch asks, as a new translated sentence, or NULL if it
 * does. It reads only the rows nearby, so it is cheap enough for a tooltip. */
char *wyrm_solve_explain (const WyrmFrame *frame, const WyrmSolveOptions *options, int x, int y);
