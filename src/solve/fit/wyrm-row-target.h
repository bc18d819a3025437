/* Private to the solver: what one row of one field is asked to show.
 *
 * A row target holds everything that its row's costs depend on, and has no pointers or padding. If
 * its bytes have not changed, the costs computed from it can be reused.
 */
#pragma once

#include "solve/fit/wyrm-score.h"

/* Marks a loop that is worth compiling a second time for wider vectors. */
#if defined(__x86_64__) && defined(__GLIBC__)
#define WYRM_VECTORISED __attribute__ ((target_clones ("avx2", "default")))
#else
#define WYRM_VECTORISED
#endif

typedef enum {
  WYRM_GOAL_STEADY,   /* this field is the whole picture */
  WYRM_GOAL_FIRST,    /* the other field is yet to be fitted, and will supply what is missing */
  WYRM_GOAL_SECOND,   /* the other field is given */
  WYRM_GOAL_MIRRORED, /* the other field will be the mirror image of this one */
} WyrmGoal;

typedef struct {
  /* The previous answer, in the widths to use. pinned also marks a locked or absent player. */
  WyrmRow before[WYRM_MAX_PLAYERS];
  WyrmSwatchId only[WYRM_MAX_PLAYERS]; /* the one colour that a player may take, or 0 */
  /* A bit for each swatch that a player takes only if it must. */
  uint8_t foreign[WYRM_MAX_PLAYERS][(WYRM_MAX_SWATCHES + 1) / 8];
  int16_t copies; /* the rule */
  int16_t goal;
  int16_t width; /* of the canvas */
  /* For WYRM_GOAL_FIRST, cells left of this win ties, which leaves the other field one stretch. For
   * WYRM_GOAL_MIRRORED, the left half ends here. */
  int16_t near_end;
  WyrmCell wanted[WYRM_MAX_CANVAS_WIDTH];
  uint8_t weights[WYRM_MAX_CANVAS_WIDTH];
  WyrmSwatchId other[WYRM_MAX_CANVAS_WIDTH]; /* the other field, for WYRM_GOAL_SECOND */
} WyrmRowTarget;

/* The score of showing a swatch, or 0 for nothing, at x. */
static inline int
wyrm_row_target_score (const WyrmRowTarget *target, int x, WyrmSwatchId swatch)
{
  const WyrmCell wanted = target->wanted[x];
  const WyrmCell shown =
      wyrm_cell (swatch, target->goal == WYRM_GOAL_SECOND ? target->other[x] : swatch);
  const bool near = x < target->near_end;
  bool right = wyrm_cell_is_right (wanted, shown);

  if (target->goal == WYRM_GOAL_FIRST)
    right = swatch == wanted.a || swatch == wanted.b;
  else if (target->goal == WYRM_GOAL_MIRRORED)
    right = near ? swatch == wanted.b : swatch == wanted.a || (swatch == 0 && wanted.a == wanted.b);

  const int likeness = wyrm_cell_likeness (wanted, shown) + (near && swatch != 0 && right);

  return (right ? wyrm_score_of_right (target->weights[x]) : 0) + likeness * WYRM_SCORE_LIKENESS;
}

/* Whether every swatch scores at x as it does at x - 1. */
static inline bool
wyrm_row_target_repeats (const WyrmRowTarget *target, int x)
{
  return x > 0 && x != target->near_end &&
         wyrm_cell_equal (target->wanted[x], target->wanted[x - 1]) &&
         target->weights[x] == target->weights[x - 1] && target->other[x] == target->other[x - 1];
}

/* Fills one row target for each row of a field. before has the previous rows and the pins; other is
 * read only for WYRM_GOAL_SECOND. */
void wyrm_row_targets_init (WyrmRowTarget *targets, const WyrmTask *task, const WyrmFrame *before,
                            const WyrmFrame *other, int field, WyrmGoal goal);

/* Under colors=player, the colours that a player may take, ending in 0. A pin leaves it only one.
 */
void wyrm_row_targets_list_swatches (const WyrmRowTarget *targets, int height, int player,
                                     WyrmSwatchId *swatches);

/* Whether two targets differ only in their cells and weights, and have no pinned pixels. */
bool wyrm_row_target_is_repainted (const WyrmRowTarget *old, const WyrmRowTarget *target);

/* For two such targets with one colour a player: the most by which lighting x gains more than it
 * did, or 0. */
int wyrm_row_target_most_added (const WyrmRowTarget *old, const WyrmRowTarget *target, int x);
