/* Private to the solver: what each cell is worth, and how answers are ranked. */
#pragma once

#include "solve/fit/wyrm-solver.h"

/* A cell's weight is this flag plus its steadiness, from 0 to 4. A painted cell has a point of
 * steadiness for each neighbouring frame that asks for the same, and another if that frame shows
 * it. */
enum { WYRM_WEIGHT_PROTECTED = 0x80 };

/* A row's score packs four criteria into one number. Each weight is more than twice any sum of the
 * later ones over the 64 clocks that two players can light, so the later ones only break ties. */
enum {
  WYRM_SCORE_PROTECTED = 1 << 23, /* for a protected cell that is not wrong */
  WYRM_SCORE_RIGHT = 1 << 15,     /* for any cell that is not wrong */
  WYRM_SCORE_LIKENESS = 1 << 3,   /* for each point of likeness */
  WYRM_SCORE_HABIT = 1, /* lost by a player that takes the other's colour, or changes its copies */
  WYRM_LIKENESS_OF_STEADINESS = 4,
};

static inline bool
wyrm_cell_is_right (WyrmCell wanted, WyrmCell shown)
{
  return wanted.b == shown.b && (wanted.a == shown.a || (wanted.a == wanted.b && shown.a == 0));
}

/* Points for each field that is as wanted: two if lit and one if dark, so that showing a painted
 * cell is worth more than sparing an empty one. Another colour on a painted cell loses three. */
static inline int
wyrm_cell_likeness (WyrmCell wanted, WyrmCell shown)
{
  const int for_a = wanted.a != 0 ? 2 : 1, for_b = wanted.b != 0 ? 2 : 1;
  const int straight = (wanted.a == shown.a ? for_a : 0) + (wanted.b == shown.b ? for_b : 0);
  const int crossed = (wanted.a == shown.b ? for_a : 0) + (wanted.b == shown.a ? for_b : 0);
  const int strange = (shown.a != 0 && shown.a != wanted.a && shown.a != wanted.b) +
                      (shown.b != 0 && shown.b != wanted.a && shown.b != wanted.b);

  return MAX (straight, crossed) - (wanted.b != 0 ? 3 * strange : 0);
}

/* What a cell of this weight earns for not being wrong. */
static inline int
wyrm_score_of_right (uint8_t weight)
{
  return (weight & WYRM_WEIGHT_PROTECTED ? WYRM_SCORE_PROTECTED : 0) + WYRM_SCORE_RIGHT +
         (weight & ~WYRM_WEIGHT_PROTECTED) * WYRM_LIKENESS_OF_STEADINESS * WYRM_SCORE_LIKENESS;
}

/* Costs of a path through all rows, in units of one clock of step. Moving a row costs more than the
 * two steps that it could save. */
enum {
  WYRM_COST_MOVE_BLANK = 20,
  WYRM_COST_MOVE_LIT = 480,
  WYRM_COST_HABIT = 640, /* so a stroke slides its player rather than borrow the other */
};

/* What the first three criteria are worth in those units. */
typedef struct {
  int64_t protected, right, likeness;
} WyrmScale;

/* Spreads a row's score out into a cost that can be summed over rows. */
static inline int64_t
wyrm_cost_of_score (const WyrmScale *scale, int score)
{
  const int protected = (score + WYRM_SCORE_PROTECTED / 2) & -WYRM_SCORE_PROTECTED;
  const int right = (score + WYRM_SCORE_RIGHT / 2) & -WYRM_SCORE_RIGHT;
  const int likeness = (score + WYRM_SCORE_LIKENESS - 1) & -WYRM_SCORE_LIKENESS;

  return (int64_t) (likeness - score) * WYRM_COST_HABIT -
         (likeness - right) / WYRM_SCORE_LIKENESS * scale->likeness -
         (right - protected) / WYRM_SCORE_RIGHT * scale->right -
         protected / WYRM_SCORE_PROTECTED * scale->protected;
}

static inline int
wyrm_cost_of_move (const WyrmRow *before, int position)
{
  if (position == wyrm_row_position (before))
    return 0;
  return before->bits != 0 ? WYRM_COST_MOVE_LIT : WYRM_COST_MOVE_BLANK;
}

/* A picture to fit, or some of its rows. */
typedef struct {
  const WyrmCell *sketch;
  uint8_t *weights;
  bool *settled; /* for each row, whether the previous answer shows it exactly */
  int top, end;  /* the rows that have changed since the previous answer was fitted */
  WyrmOwners owners;
  const WyrmSolveOptions *options;
  WyrmScale scale; /* for the kind players */
  int mirror; /* if two fields should flicker symmetrically, x mirrors to mirror - x; or else -1 */
} WyrmTask;

/* The task of fitting a frame with legal rows to its sketch. Both must outlive it. */
void wyrm_task_init (WyrmTask *task, const WyrmFrame *frame, const WyrmSolveOptions *options);
void wyrm_task_clear (WyrmTask *task);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WyrmTask, wyrm_task_clear)

/* The faults of some rows, gravest first. */
typedef struct {
  int protected, wrong;
  int asymmetric;
  int unlike; /* points of likeness short of the sketch's own */
} WyrmGrade;

WyrmGrade wyrm_grade_rows (const WyrmTask *task, const WyrmFrame *frame, int top, int end);

static inline WyrmGrade
wyrm_grade_frame (const WyrmTask *task, const WyrmFrame *frame)
{
  return wyrm_grade_rows (task, frame, 0, frame->shape.height);
}

bool wyrm_grade_beats (WyrmGrade first, WyrmGrade second);

/* The colours in the frame's sketch, or in its rows if it has none. */
int wyrm_count_colors (const WyrmFrame *frame);

/* Shares out the colours of some frames between the players. A colour stays with the player that
 * shows it most, and colours that meet on a row go to different players. */
void wyrm_owners_find (WyrmOwners *owners, const WyrmFrame *const *frames, guint n_frames);

/* Gives each player the other's colours. */
void wyrm_owners_exchange (WyrmOwners *owners);

/* The lit rows that are on the player that does not own their colour. frame may be NULL. */
int wyrm_owners_count_foreign (const WyrmOwners *owners, const WyrmFrame *frame);
