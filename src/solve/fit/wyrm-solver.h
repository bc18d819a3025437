/* Free painting: a picture goes in, and the legal rows that show most of it come out.
 *
 * With one field and given widths the answer is optimal, in every kind and under every rule: no
 * legal frame has fewer wrong protected cells, or as few of those and fewer wrong cells in all.
 * docs/reference/free-painting.md lists how ties are broken. Two fields are never worse than one.
 *
 * A cell is wrong if it differs from the sketch. The one exception is a steady cell that two fields
 * show in only one of them: that is dim, but it is there.
 */
#pragma once

#include "model/wyrm-sprite.h"

#include <gio/gio.h>

/* The player that shows each swatch, where either could. */
typedef struct {
  uint8_t player[WYRM_MAX_SWATCHES + 1];
} WyrmOwners;

typedef struct {
  int pixel_width;   /* 1, 2 or 4; each row keeps its own width unless reset_widths is set */
  bool reset_widths; /* every row that is not pinned takes pixel_width */
  bool free_widths;  /* the solver may choose a width for each row, if the rules allow */
  int max_step;      /* to the right */
  bool mirrorable;   /* changes of width must be exact in a mirror too */
  /* Bit n: the rows of player n count as pinned. In a playfield, bit 1 is the background. */
  unsigned locked_players;
  WyrmRules rules;
  int positions[WYRM_MAX_FIELDS][WYRM_MAX_PLAYERS]; /* under the rule shifts=none */
  const WyrmFrame *neighbors[2]; /* the frames that play before and after, or NULL */
  const WyrmOwners *owners;      /* or NULL, to go by the frame and its neighbours */
  GCancellable *cancellable;     /* or NULL. A cancelled fit ends soon, with legal but poor rows */
} WyrmSolveOptions;

WyrmSolveOptions wyrm_solve_options (const WyrmSprite *sprite);

/* The same, with the neighbours of a frame. They last until the sprite's other frames change. */
WyrmSolveOptions wyrm_solve_options_for_frame (const WyrmSprite *sprite, guint index);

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

/* Takes the same, but only makes the rows legal, which is quick. Unless they then show the sketch,
 * it marks the frame as unfitted, for wyrm-fit-sprite.h to finish. */
void wyrm_fit_later (WyrmFrame *frame, const WyrmCell *sketch, const WyrmSolveOptions *options);

/* Whether the frame's rows keep to the hardware's limits and to the options' rules. */
bool wyrm_solve_is_legal (const WyrmFrame *frame, const WyrmSolveOptions *options);

/* Roughly the microseconds that a fit takes when the solver remembers nothing. */
int wyrm_solve_effort (const WyrmFrame *frame, const WyrmSolveOptions *options);

/* Why a cell does not look as the frame's sketch asks, as a new translated sentence, or NULL if it
 * does. It reads only the rows nearby, so it is cheap enough for a tooltip. */
char *wyrm_solve_explain (const WyrmFrame *frame, const WyrmSolveOptions *options, int x, int y);
