/* Private to the solver: the best score that one row can reach with its players at given places.
 *
 * Scores are relative to a row with nothing lit, so none is negative. A pinned player is fixed, and
 * adds nothing to the score. Places are left edges, from one clock beyond either overhang.
 */
#pragma once

#include "solve/fit/wyrm-row-target.h"

typedef struct WyrmRowCosts WyrmRowCosts;

/* Working space for one row at a time. Free it with g_free. */
WyrmRowCosts *wyrm_row_costs_new (void);

/* Loads a row target, which must outlive the calls below. */
void wyrm_row_costs_load (WyrmRowCosts *costs, const WyrmRowTarget *target);

/* Gives a player of the loaded row target another width. */
void wyrm_row_costs_set_width (WyrmRowCosts *costs, int player, int width);

/* The scores of a player that the other does not overlap, indexed by left edge. */
const int *wyrm_row_costs_alone (const WyrmRowCosts *costs, int player);

/* The row that earns such a score. */
WyrmRow wyrm_row_costs_choose_alone (const WyrmRowCosts *costs, int player, int left);

/* The left edges at which a player can light anything: first, and one past the last. */
static inline int
wyrm_first_lit_left (int pixel_width)
{
  return -(WYRM_PLAYER_BITS - 1) * pixel_width;
}

static inline int
wyrm_end_lit_left (int pixel_width, int canvas_width)
{
  return canvas_width - pixel_width + 1;
}

/* The most clocks that a player can span, or 0 if it can light nothing. */
int wyrm_row_costs_span (const WyrmRowCosts *costs, int player);

/* The scores of both players, neither pinned, when P1 begins offset clocks right of P0. They are
 * indexed by P0's left edges from first up to end, at which both must be able to light something.
 */
const int *wyrm_row_costs_together (WyrmRowCosts *costs, int offset, int first, int end);

/* Raises most, which is indexed by swatch, to the most that a player could add in each colour,
 * whatever the other does, with its left edge from first up to end. */
void wyrm_row_costs_bound (const WyrmRowCosts *costs, int player, int first, int end, int *most);

/* Fills the two rows that earn the best score at these left edges, changing as few bits as it can.
 */
void wyrm_row_costs_choose (const WyrmRowCosts *costs, const int *lefts, WyrmRow *rows);
