#include "solve/fit/wyrm-solver.h"

#include "model/wyrm-draw.h"
#include "model/wyrm-validate.h"
#include "solve/fit/wyrm-pair-path.h"
#include "solve/fit/wyrm-width-path.h"
#include "solve/wyrm-orient.h"

enum {
  N_WIDTH_CHOICES = 4, /* each row's own width, or 1, 2 or 4 throughout */
  N_PASSES = 7,        /* the most exact searches for one choice of widths */
  N_WIDTH_ROUNDS = 2,
};

/* Each search has its own memory, since it sees nearly the same row targets at the next fit. */
struct WyrmSolver {
  WyrmRowCosts *costs;
  WyrmPairPath *paths[N_WIDTH_CHOICES][N_PASSES];
  WyrmRowTarget targets[WYRM_MAX_SCANLINES];
};

typedef struct {
  int wrong;
  int unlike; /* points of likeness short of the sketch's own */
} Grade;

/* One call of wyrm_solver_fit. Its frames have locked rows marked as pinned. */
typedef struct {
  WyrmSolver *solver;
  const WyrmCell *sketch;
  const WyrmSolveOptions *options;
  WyrmFrame *best; /* owned; NULL until there is a legal answer */
  Grade grade;
} Fit;

WyrmSolveOptions
wyrm_solve_options (const WyrmSprite *sprite)
{
  return (WyrmSolveOptions){ .pixel_width = sprite->pixel_width,
                             .free_widths = sprite->free_widths,
                             .max_step = wyrm_sprite_max_step (sprite),
                             .mirrorable = !sprite->never_flipped };
}

WyrmSolver *
wyrm_solver_new (void)
{
  WyrmSolver *solver = g_new0 (WyrmSolver, 1);

  solver->costs = wyrm_row_costs_new ();
  for (int i = 0; i < N_WIDTH_CHOICES * N_PASSES; i++)
    solver->paths[i / N_PASSES][i % N_PASSES] = wyrm_pair_path_new ();
  return solver;
}

void
wyrm_solver_free (WyrmSolver *solver)
{
  for (int i = 0; i < N_WIDTH_CHOICES * N_PASSES; i++)
    wyrm_pair_path_free (solver->paths[i / N_PASSES][i % N_PASSES]);
  g_free (solver->costs);
  g_free (solver);
}

static Grade
grade_frame (const WyrmFrame *frame, const WyrmCell *sketch)
{
  WyrmCell shown[WYRM_MAX_CANVAS_WIDTH];
  Grade grade = { 0 };

  for (int y = 0; y < frame->shape.height; y++) {
    const WyrmCell *wanted = &sketch[y * frame->shape.width];

    wyrm_draw_cell_row (frame, WYRM_ALL_FIELDS, y, WYRM_ALL_PLAYERS, shown);
    for (int x = 0; x < frame->shape.width; x++) {
      if (wyrm_cell_equal (wanted[x], shown[x]))
        continue;
      grade.wrong += !wyrm_cell_is_right (wanted[x], shown[x]);
      grade.unlike +=
          wyrm_cell_likeness (wanted[x], wanted[x]) - wyrm_cell_likeness (wanted[x], shown[x]);
    }
  }
  return grade;
}

static bool
is_perfect (const Fit *fit)
{
  return fit->best != NULL && fit->grade.unlike == 0;
}

/* Keeps a legal frame if it beats all earlier ones, and returns whether it did. */
static bool
consider (Fit *fit, const WyrmFrame *frame)
{
  const Grade grade = grade_frame (frame, fit->sketch);

  if (fit->best != NULL && (grade.wrong != fit->grade.wrong ? grade.wrong > fit->grade.wrong
                                                            : grade.unlike >= fit->grade.unlike))
    return false;
  g_clear_pointer (&fit->best, wyrm_frame_unref);
  fit->best = wyrm_frame_copy (frame);
  fit->grade = grade;
  return true;
}

static bool
has_mirror (const Fit *fit, const WyrmFrame *frame, int field, int player)
{
  const WyrmSprite anywhere = { .shape = frame->shape };
  WyrmRow rows[WYRM_MAX_SCANLINES];

  return !fit->options->mirrorable ||
         wyrm_orient_rows (&anywhere, frame, field, player, WYRM_FLIP_H, rows) < 0;
}

/* Fits one player again around all the others, so that it has a mirror image if it needs one. */
static void
fit_player (const Fit *fit, WyrmFrame *frame, int field, int player)
{
  WyrmRowTarget *targets = fit->solver->targets;

  wyrm_row_targets_init (targets, frame, frame, field, fit->sketch,
                         frame->shape.n_fields > 1 ? WYRM_GOAL_SECOND : WYRM_GOAL_STEADY);
  for (int y = 0; y < frame->shape.height; y++)
    targets[y].before[1 - player].pinned = true;
  wyrm_width_path_solve (fit->solver->costs, targets, frame->shape.height, player, fit->options,
                         wyrm_frame_edit_rows (frame, field, player));
}

/* Considers a frame, after mending any player that a mirror could not show. */
static void
consider_mended (Fit *fit, const WyrmFrame *frame)
{
  g_autoptr (WyrmFrame) mended = wyrm_frame_copy (frame);

  for (int field = 0; field < frame->shape.n_fields; field++) {
    for (int player = 0; player < frame->shape.n_players; player++) {
      if (!has_mirror (fit, mended, field, player))
        fit_player (fit, mended, field, player);
    }
  }
  consider (fit, mended);
}

static void
fit_field (const Fit *fit, WyrmPairPath *path, const WyrmFrame *before, WyrmFrame *frame, int field,
           WyrmGoal goal)
{
  wyrm_row_targets_init (fit->solver->targets, before, frame, field, fit->sketch, goal);
  wyrm_pair_path_solve (path, fit->solver->costs, fit->solver->targets, fit->options->max_step,
                        frame, field);
}

static bool
has_flicker_cells (const WyrmCell *sketch, WyrmShape shape)
{
  for (int i = 0; i < shape.width * shape.height; i++) {
    if (sketch[i].a != sketch[i].b)
      return true;
  }
  return false;
}

/* Fits the fields in turn, each optimally given the other, from up to three starting points. */
static void
fit_two_fields (Fit *fit, WyrmPairPath **paths, const WyrmFrame *before, bool from_before)
{
  g_autoptr (WyrmFrame) frame = wyrm_frame_copy (before);

  if (from_before) {
    fit_field (fit, paths[0], before, frame, 0, WYRM_GOAL_SECOND);
    fit_field (fit, paths[1], before, frame, 1, WYRM_GOAL_SECOND);
    consider_mended (fit, frame);
  }
  if (!is_perfect (fit)) {
    fit_field (fit, paths[2], before, frame, 0, WYRM_GOAL_FIRST);
    fit_field (fit, paths[3], before, frame, 1, WYRM_GOAL_SECOND);
    fit_field (fit, paths[4], before, frame, 0, WYRM_GOAL_SECOND);
    consider_mended (fit, frame);
  }
  /* Starts from the best single field. The second field could simply copy it, so two fields are
   * never worse than one. If no cell flickers, the previous attempt has already started this
   * way. */
  if (!is_perfect (fit) && has_flicker_cells (fit->sketch, frame->shape)) {
    fit_field (fit, paths[5], before, frame, 0, WYRM_GOAL_STEADY);
    fit_field (fit, paths[6], before, frame, 1, WYRM_GOAL_SECOND);
    consider_mended (fit, frame);
  }
}

/* Fits with the widths that the rows of before have. */
static void
fit_with_widths (Fit *fit, int choice, const WyrmFrame *before)
{
  WyrmPairPath **paths = fit->solver->paths[choice];
  g_autoptr (WyrmFrame) frame = wyrm_frame_copy (before);
  bool has_picture = false;

  if (before->shape.n_fields == 1) {
    fit_field (fit, paths[0], before, frame, 0, WYRM_GOAL_STEADY);
    consider_mended (fit, frame);
    return;
  }
  for (int i = 0; i < wyrm_frame_n_rows (before); i++)
    has_picture |= before->rows[i].bits != 0;
  fit_two_fields (fit, paths, before, has_picture && choice == 0);
}

/* Gives the rows that are not pinned one width, and returns whether any had another. */
static bool
set_widths (WyrmFrame *frame, int width)
{
  bool changed = false;

  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    if (!frame->rows[i].pinned && frame->rows[i].width != width) {
      frame->rows[i] = wyrm_row_with_width (frame->rows[i], width);
      changed = true;
    }
  }
  return changed;
}

/* How many painted cells are too many for rows of these widths to cover, wherever they stand. */
static int
count_uncovered (const WyrmFrame *frame, const WyrmCell *sketch)
{
  int uncovered = 0;

  for (int y = 0; y < frame->shape.height; y++) {
    int cells = 0;

    for (int x = 0; x < frame->shape.width; x++)
      cells += sketch[y * frame->shape.width + x].b != 0;
    for (int i = y; i < wyrm_frame_n_rows (frame); i += frame->shape.height)
      cells -= WYRM_PLAYER_BITS * frame->rows[i].width;
    uncovered += MAX (cells, 0);
  }
  return uncovered;
}

/* Tries each single width, and then lets the players of the best answer choose row by row. */
static void
fit_free_widths (Fit *fit, const WyrmFrame *before)
{
  const int n_players = before->shape.n_players, n_images = n_players * before->shape.n_fields;

  for (int choice = N_WIDTH_CHOICES - 1; choice > 0 && !is_perfect (fit); choice--) {
    g_autoptr (WyrmFrame) even = wyrm_frame_copy (before);

    if (set_widths (even, 1 << (choice - 1)) &&
        count_uncovered (even, fit->sketch) <= fit->grade.wrong)
      fit_with_widths (fit, choice, even);
  }
  for (int i = 0, idle = 0; i < N_WIDTH_ROUNDS * n_images && idle < n_images && !is_perfect (fit);
       i++) {
    g_autoptr (WyrmFrame) frame = wyrm_frame_copy (fit->best);

    fit_player (fit, frame, i % n_images / n_players, i % n_players);
    idle = consider (fit, frame) ? 1 : idle + 1;
  }
}

/* Marks the rows of a player that must stay: those pinned or locked that fit on the canvas and can
 * be reached from the last such row. */
static void
hold_rows (WyrmRow *rows, WyrmShape shape, bool locked, int max_step)
{
  for (int y = 0, last = -1; y < shape.height; y++) {
    const int way = last >= 0 ? wyrm_row_position (&rows[y]) - wyrm_row_position (&rows[last]) : 0;

    rows[y].pinned = (rows[y].pinned || locked) && wyrm_row_fits (&rows[y], shape.width) &&
                     way >= -WYRM_MAX_STEP * (y - last) && way <= max_step * (y - last);
    last = rows[y].pinned ? y : last;
  }
}

static WyrmFrame *
previous_answer (const WyrmFrame *frame, const WyrmSolveOptions *options)
{
  const WyrmShape shape = frame->shape;
  WyrmFrame *before = wyrm_frame_new (shape, 1, 0);

  memcpy (before->rows, frame->rows, sizeof (WyrmRow) * wyrm_frame_n_rows (frame));
  for (int field = 0; field < shape.n_fields; field++) {
    for (int player = 0; player < shape.n_players; player++)
      hold_rows (wyrm_frame_edit_rows (before, field, player), shape,
                 options->locked_players >> player & 1, options->max_step);
  }
  if (options->reset_widths)
    set_widths (before, options->pixel_width);
  return before;
}

int
wyrm_solver_fit (WyrmSolver *solver, WyrmFrame *frame, const WyrmCell *sketch,
                 const WyrmSolveOptions *options)
{
  g_return_val_if_fail (frame->shape.width <= WYRM_MAX_CANVAS_WIDTH, 0);
  g_return_val_if_fail (frame->shape.height <= WYRM_MAX_SCANLINES, 0);

  g_autoptr (WyrmFrame) before = previous_answer (frame, options);
  Fit fit = { .solver = solver, .sketch = sketch, .options = options };

  /* Only a better picture replaces the one that is there. */
  if (wyrm_frame_validate (before, options->max_step, NULL))
    consider_mended (&fit, before);
  if (!is_perfect (&fit))
    fit_with_widths (&fit, 0, before);
  if (options->free_widths)
    fit_free_widths (&fit, before);

  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    const bool pinned = frame->rows[i].pinned && before->rows[i].pinned;

    frame->rows[i] = fit.best->rows[i];
    frame->rows[i].pinned = pinned;
  }
  wyrm_frame_unref (fit.best);
  wyrm_frame_take_sketch (
      frame, g_memdup2 (sketch, sizeof (WyrmCell) * frame->shape.width * frame->shape.height));
  return fit.grade.wrong;
}
