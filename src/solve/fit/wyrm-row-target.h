/* Private to the solver: what one row of one field is asked to show, and how answers are scored.
 *
 * A row target holds everything that its row's costs depend on, and has no pointers or padding. If
 * its bytes have not changed, the costs computed from it can be reused.
 */
#pragma once

#include "solve/fit/wyrm-solver.h"

/* Marks a loop that is worth compiling a second time for wider vectors. */
#if defined(__x86_64__) && defined(__GLIBC__)
#define WYRM_VECTORISED __attribute__ ((target_clones ("avx2", "default")))
#else
#define WYRM_VECTORISED
#endif

typedef enum {
  WYRM_GOAL_STEADY, /* this field is the whole picture */
  WYRM_GOAL_FIRST,  /* the other field is yet to be fitted, and will supply what is missing */
  WYRM_GOAL_SECOND, /* the other field is given */
} WyrmGoal;

typedef struct {
  /* The previous answer, in the widths to use. pinned also marks a locked or absent player. */
  WyrmRow before[WYRM_MAX_PLAYERS];
  WyrmSwatchId liked[WYRM_MAX_PLAYERS]; /* the colour that wins a tie */
  int16_t goal;
  int16_t width;    /* of the canvas */
  int16_t near_end; /* cells left of this win ties, which leaves the other field one stretch */
  WyrmCell wanted[WYRM_MAX_CANVAS_WIDTH];
  WyrmSwatchId other[WYRM_MAX_CANVAS_WIDTH]; /* the other field, for WYRM_GOAL_SECOND */
} WyrmRowTarget;

/* A row's score packs three criteria into one number. Each weight is larger than any sum of the
 * later ones over a row, so the later ones only break ties. */
enum {
  WYRM_SCORE_RIGHT = 4096, /* for a cell that is not wrong */
  WYRM_SCORE_LIKENESS = 4, /* for each point of wyrm_cell_likeness */
  WYRM_SCORE_COLOR = 1,    /* lost by a player that takes another colour than the liked one */
};

static inline bool
wyrm_cell_is_right (WyrmCell wanted, WyrmCell shown)
{
  return wanted.b == shown.b && (wanted.a == shown.a || (wanted.a == wanted.b && shown.a == 0));
}

/* Points for each field that is as wanted: two if lit and one if dark, so that showing a painted
 * cell is worth more than sparing an empty one. */
static inline int
wyrm_cell_likeness (WyrmCell wanted, WyrmCell shown)
{
  const int for_a = wanted.a != 0 ? 2 : 1, for_b = wanted.b != 0 ? 2 : 1;
  const int straight = (wanted.a == shown.a ? for_a : 0) + (wanted.b == shown.b ? for_b : 0);
  const int crossed = (wanted.a == shown.b ? for_a : 0) + (wanted.b == shown.a ? for_b : 0);

  return MAX (straight, crossed);
}

/* The score of showing a swatch, or 0 for nothing, at x. */
static inline int
wyrm_row_target_score (const WyrmRowTarget *target, int x, WyrmSwatchId swatch)
{
  const WyrmCell wanted = target->wanted[x];
  const WyrmCell shown =
      wyrm_cell (swatch, target->goal == WYRM_GOAL_SECOND ? target->other[x] : swatch);
  const bool right = target->goal == WYRM_GOAL_FIRST ? swatch == wanted.a || swatch == wanted.b
                                                     : wyrm_cell_is_right (wanted, shown);
  const int near = x < target->near_end && swatch != 0 && right;

  return right * WYRM_SCORE_RIGHT +
         (wyrm_cell_likeness (wanted, shown) + near) * WYRM_SCORE_LIKENESS;
}

/* Costs of a path through all rows, in units of one clock of step. Moving a row costs more than the
 * two steps that it could save. */
enum {
  WYRM_COST_MOVE_BLANK = 20,
  WYRM_COST_MOVE_LIT = 480,
  WYRM_COST_COLOR = 640,         /* so a stroke slides its player rather than borrow the other */
  WYRM_COST_LIKENESS_SHIFT = 19, /* above all of those, summed over the tallest frame */
  WYRM_COST_WRONG_SHIFT = 36,    /* above all likeness */
};

/* Spreads a row's score out into a cost that can be summed over rows. */
static inline int64_t
wyrm_cost_of_score (int score)
{
  const int right = (score + WYRM_SCORE_RIGHT / 2) & -WYRM_SCORE_RIGHT;
  const int likeness = (score - right + WYRM_SCORE_LIKENESS - 1) & -WYRM_SCORE_LIKENESS;

  return (int64_t) (right + likeness - score) * WYRM_COST_COLOR -
         likeness * ((INT64_C (1) << WYRM_COST_LIKENESS_SHIFT) / WYRM_SCORE_LIKENESS) -
         right * ((INT64_C (1) << WYRM_COST_WRONG_SHIFT) / WYRM_SCORE_RIGHT);
}

static inline int
wyrm_cost_of_move (const WyrmRow *before, int position)
{
  if (position == wyrm_row_position (before))
    return 0;
  return before->bits != 0 ? WYRM_COST_MOVE_LIT : WYRM_COST_MOVE_BLANK;
}

/* Fills one row target for each row of a field. before has the previous rows and the pins; other is
 * read only for WYRM_GOAL_SECOND. */
void wyrm_row_targets_init (WyrmRowTarget *targets, const WyrmFrame *before, const WyrmFrame *other,
                            int field, const WyrmCell *sketch, WyrmGoal goal);
