/* The kind players: fits fields in turn, tries each width, and keeps the best. */
#include "model/wyrm-draw.h"
#include "solve/fit/wyrm-fit-kinds.h"
#include "solve/fit/wyrm-search.h"
#include "solve/wyrm-orient.h"

enum {
  N_WIDTH_CHOICES = 4, /* each row's own width, or 1, 2 or 4 throughout */
  N_PASSES = 10,       /* the most exact searches for one choice of widths */
  N_WIDTH_ROUNDS = 2,
  BAND_KEY = N_WIDTH_CHOICES * N_PASSES, /* of every search in a band, which remembers nothing */
  EXCHANGE_KEY,
  TALLEST_STROKE = 6,  /* a change to more rows is fitted as a whole */
  MOST_BLANK_ROWS = 8, /* that a band takes in on either side, to travel on */
};

/* The fit of a frame, or of a band of its rows. */
typedef struct {
  WyrmSolver *solver;
  const WyrmTask *task;
  bool is_band;
  WyrmFrame *best; /* owned */
  WyrmGrade grade;
} Fit;

static bool
is_perfect (const Fit *fit)
{
  return fit->best != NULL && fit->grade.unlike == 0;
}

static bool
is_better (const Fit *fit, WyrmGrade grade)
{
  return fit->best == NULL || wyrm_grade_beats (grade, fit->grade);
}

/* Fits again any player that a mirror could not show, and returns whether there was one. */
static bool
mend (const Fit *fit, WyrmFrame *frame)
{
  const int n_players = frame->shape.n_players;
  bool mended = false;

  for (int i = 0; fit->task->options->mirrorable && i < frame->shape.n_fields * n_players; i++) {
    if (!wyrm_player_has_mirror (frame, i / n_players, i % n_players)) {
      wyrm_search_player (fit->solver, fit->task, frame, i / n_players, i % n_players);
      mended = true;
    }
  }
  return mended;
}

/* Keeps a legal frame if, once mended, it beats all earlier ones. Returns whether it did. */
static bool
consider (Fit *fit, const WyrmFrame *frame)
{
  WyrmGrade grade = wyrm_grade_frame (fit->task, frame);

  if (!is_better (fit, grade))
    return false;

  g_autoptr (WyrmFrame) mended = wyrm_frame_copy (frame);

  if (mend (fit, mended))
    grade = wyrm_grade_frame (fit->task, mended);
  if (!is_better (fit, grade))
    return false;
  g_clear_pointer (&fit->best, wyrm_frame_unref);
  fit->best = g_steal_pointer (&mended);
  fit->grade = grade;
  return true;
}

static void
fit_field (const Fit *fit, int key, const WyrmFrame *before, WyrmFrame *frame, int field,
           WyrmGoal goal)
{
  wyrm_search_field (fit->solver, fit->is_band ? BAND_KEY : key, fit->task, before, frame, field,
                     goal);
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

/* Fits each field optimally, given the other. */
static void
improve_fields (Fit *fit, int key, const WyrmFrame *before)
{
  g_autoptr (WyrmFrame) frame = wyrm_frame_copy (before);

  fit_field (fit, key, before, frame, 0, WYRM_GOAL_SECOND);
  fit_field (fit, key + 1, before, frame, 1, WYRM_GOAL_SECOND);
  consider (fit, frame);
}

/* Makes the second field the mirror image of the first, if the rules and the pins allow. */
static void
fit_mirrored (Fit *fit, int key, const WyrmFrame *before)
{
  const int n_rows = wyrm_frame_n_rows (before) / 2;
  g_autoptr (WyrmFrame) frame = wyrm_frame_copy (before);

  fit_field (fit, key, before, frame, 0, WYRM_GOAL_MIRRORED);
  for (int i = 0; i < n_rows; i++) {
    WyrmRow *row = &frame->rows[n_rows + i];

    if (row->pinned)
      continue;
    *row = wyrm_row_mirror (&frame->rows[i], 0);
    row->left += fit->task->mirror + 1;
    row->pinned = false;
  }
  wyrm_players_conform (frame, fit->task->options);
  for (int i = 0; i < 2 * n_rows; i++) {
    if (frame->rows[i].pinned != before->rows[i].pinned)
      return;
  }
  consider (fit, frame);
  /* What both fields show leaves a player free for a third colour in the middle. */
  if (fit->grade.wrong > 0)
    improve_fields (fit, key + 1, frame);
}

/* Flips single pixels where that helps a lopsided row, as by dimming one side to match the other.
 */
static void
even_out (Fit *fit)
{
  g_autoptr (WyrmFrame) frame = wyrm_frame_copy (fit->best);

  for (int i = 0; i < wyrm_frame_n_rows (frame) && fit->grade.asymmetric > 0; i++) {
    const int y = i % frame->shape.height;
    WyrmRow *row = &frame->rows[i];
    WyrmGrade least = wyrm_grade_rows (fit->task, frame, y, y + 1);

    for (int bit = 0x80; bit != 0 && !row->pinned && least.asymmetric > 0; bit >>= 1) {
      row->bits ^= bit;

      const WyrmGrade grade = wyrm_grade_rows (fit->task, frame, y, y + 1);

      if (wyrm_row_fits (row, frame->shape.width) && wyrm_grade_beats (grade, least))
        least = grade;
      else
        row->bits ^= bit;
    }
  }
  consider (fit, frame);
}

/* Fits afresh, with the widths that the rows of before have. */
static void
fit_with_widths (Fit *fit, int choice, const WyrmFrame *before)
{
  const int key = choice * N_PASSES;
  g_autoptr (WyrmFrame) frame = wyrm_frame_copy (before);

  if (before->shape.n_fields > 1 && !is_perfect (fit)) {
    fit_field (fit, key + 2, before, frame, 0, WYRM_GOAL_FIRST);
    fit_field (fit, key + 3, before, frame, 1, WYRM_GOAL_SECOND);
    if (!fit->is_band)
      fit_field (fit, key + 4, before, frame, 0, WYRM_GOAL_SECOND);
    consider (fit, frame);
  }
  /* The second field could simply copy the best single one, so two fields are never worse than one.
   * If no cell flickers, the attempt above has already started this way. */
  if (!is_perfect (fit) &&
      (before->shape.n_fields == 1 || has_flicker_cells (fit->task->sketch, frame->shape))) {
    fit_field (fit, key + 5, before, frame, 0, WYRM_GOAL_STEADY);
    if (before->shape.n_fields > 1)
      fit_field (fit, key + 6, before, frame, 1, WYRM_GOAL_SECOND);
    consider (fit, frame);
  }
  if (!is_perfect (fit) && fit->task->mirror >= 0) {
    fit_mirrored (fit, key + 7, before);
    even_out (fit);
  }
}

/* Gives the rows that are not pinned one width, and returns whether any had another. */
static bool
set_widths (WyrmFrame *frame, int width)
{
  bool changed = false;

  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    if (!frame->rows[i].pinned && frame->rows[i].width != width) {
      frame->rows[i] = wyrm_row_with_width (frame->rows[i], width);
      frame->rows[i].copies = WYRM_COPIES_ONE;
      changed = true;
    }
  }
  return changed;
}

/* How many cells must be wrong in the first n_fields, wherever rows of these widths stand. Each
 * player shows one colour, over no more clocks than it has. */
static int
count_uncovered (const WyrmTask *task, const WyrmFrame *frame, int n_fields)
{
  const WyrmShape shape = frame->shape;
  const int n_copies = task->options->rules.copies != WYRM_COPIES_ONE ? 3 : 1;
  int uncovered = 0;

  for (int y = 0; y < shape.height; y++) {
    int tally[WYRM_MAX_SWATCHES + 1] = { 0 }, widest = n_copies;
    const WyrmCell *wanted = &task->sketch[y * shape.width];

    for (int x = 0; x < shape.width; x++)
      tally[wanted[x].b] += wanted[x].b != 0;
    for (int i = y; i < wyrm_frame_n_rows (frame); i += shape.height)
      widest = MAX (widest, frame->rows[i].width);
    for (int i = 0; i < n_fields * shape.n_players; i++) {
      int *most = tally;

      for (int x = 0; x < shape.width; x++)
        most = tally[wanted[x].b] > *most ? &tally[wanted[x].b] : most;
      *most -= MIN (*most, WYRM_PLAYER_BITS * widest);
    }
    for (int x = 0; x < shape.width; x++) {
      uncovered += tally[wanted[x].b];
      tally[wanted[x].b] = 0;
    }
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
        (fit->grade.protected > 0 ||
         count_uncovered (fit->task, even, even->shape.n_fields) <= fit->grade.wrong))
      fit_with_widths (fit, choice, even);
  }
  for (int i = 0, idle = 0;
       i < (fit->is_band ? 1 : N_WIDTH_ROUNDS) * n_images && idle < n_images && !is_perfect (fit);
       i++) {
    g_autoptr (WyrmFrame) frame = wyrm_frame_copy (fit->best);

    wyrm_search_player (fit->solver, fit->task, frame, i % n_images / n_players, i % n_players);
    idle = consider (fit, frame) ? 1 : idle + 1;
  }
}

static void
fit_afresh (Fit *fit, const WyrmFrame *before)
{
  fit_with_widths (fit, 0, before);
  if (fit->task->options->free_widths)
    fit_free_widths (fit, before);
}

static bool
row_is_blank (const WyrmTask *task, int width, int y)
{
  for (int x = 0; x < width; x++) {
    if (task->sketch[y * width + x].b != 0)
      return false;
  }
  return true;
}

/* The row that holds a band in place beyond row y, which may lie outside the frame. */
static int
edge_of_band (const WyrmTask *task, WyrmShape shape, int y, int direction)
{
  int n_blank = 0;

  for (y += direction; y >= 0 && y < shape.height && n_blank++ < MOST_BLANK_ROWS &&
                       row_is_blank (task, shape.width, y);)
    y += direction;
  return y + direction;
}

/* Fits afresh only the rows around a stroke, between two rows that stay as they are. */
static void
fit_band (Fit *fit)
{
  g_autoptr (WyrmFrame) frame = wyrm_frame_copy (fit->best);
  WyrmShape shape = frame->shape;
  const int height = shape.height, above = edge_of_band (fit->task, shape, fit->task->top, -1),
            below = edge_of_band (fit->task, shape, fit->task->end - 1, 1), top = MAX (above, 0);
  WyrmTask task = *fit->task;
  Fit band_fit = { fit->solver, &task, .is_band = true };

  shape.height = MIN (below + 1, height) - top;
  task.sketch += top * shape.width;
  task.weights += top * shape.width;
  task.settled += top;
  task.top -= top;
  task.end -= top;

  g_autoptr (WyrmFrame) band = wyrm_frame_new (shape, 1, 0);

  for (int i = 0; i < wyrm_frame_n_rows (band); i++) {
    const int y = top + i % shape.height;

    band->rows[i] = frame->rows[i / shape.height * height + y];
    band->rows[i].pinned |= y == above || y == below;
  }
  consider (&band_fit, band);

  fit_afresh (&band_fit, band);
  for (int i = 0; i < wyrm_frame_n_rows (band); i++) {
    const int y = top + i % shape.height;

    if (y != above && y != below)
      frame->rows[i / shape.height * height + y] = band_fit.best->rows[i];
  }
  wyrm_frame_unref (band_fit.best);

  /* A mirror image is quicker to restore, and usually can be, by the rows nearby. */
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++)
    frame->rows[i].pinned |= i % height < above - 2 || i % height > below + 2;
  mend (fit, frame);
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++)
    frame->rows[i].pinned = fit->best->rows[i].pinned;
  consider (fit, frame);
}

static bool
has_picture (const WyrmFrame *frame)
{
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    if (frame->rows[i].bits != 0)
      return true;
  }
  return false;
}

/* After a stroke, two fields need not be fitted afresh as a whole, unless one field with the same
 * given widths might do better than the band did. */
static void
fit_frame (Fit *fit, const WyrmFrame *before)
{
  const WyrmTask *task = fit->task;
  const bool can_improve = before->shape.n_fields > 1 && has_picture (before);
  const bool is_stroke = can_improve && task->end - task->top <= TALLEST_STROKE &&
                         task->mirror < 0 && task->options->rules.colors != WYRM_FIXED;

  /* Only a better picture replaces the one that is there. */
  consider (fit, before);
  if (can_improve && !is_perfect (fit))
    improve_fields (fit, 0, before);
  if (is_stroke && !is_perfect (fit)) {
    fit_band (fit);
    if (fit->grade.protected == 0 &&
        (task->options->free_widths || fit->grade.wrong <= count_uncovered (task, before, 1)))
      return;
  }
  fit_afresh (fit, before);
}

/* Whether some changed row is exact only with each player in the other's colour. */
static bool
has_exchanged_row (const Fit *fit)
{
  const WyrmTask *task = fit->task;
  const int width = fit->best->shape.width;
  WyrmCell shown[WYRM_MAX_CANVAS_WIDTH];

  for (int y = task->top; y < task->end; y++) {
    const WyrmRow *over = &fit->best->rows[y], *under = &wyrm_frame_rows (fit->best, 0, 1)[y];

    if (task->settled[y] || over->bits == 0 || under->bits == 0 ||
        task->owners.player[over->swatch] == 0 || task->owners.player[under->swatch] == 1)
      continue;
    wyrm_draw_cell_row (fit->best, 0, y, WYRM_ALL_PLAYERS, shown);
    if (memcmp (shown, &task->sketch[y * width], width * sizeof *shown) == 0)
      return true;
  }
  return false;
}

static int
count_foreign (const Fit *fit)
{
  const WyrmTask *task = fit->task;

  return wyrm_owners_count_foreign (&task->owners, fit->best) +
         wyrm_owners_count_foreign (&task->owners, task->options->neighbors[0]) +
         wyrm_owners_count_foreign (&task->owners, task->options->neighbors[1]);
}

/* P0 covers P1, so a wing painted over a body may need the body's player. The two then change
 * places throughout, if the picture is as good and fewer rows are left on the wrong player. */
static void
try_exchange (Fit *fit)
{
  bool unsettled[WYRM_MAX_SCANLINES] = { false };
  WyrmTask task = *fit->task;
  Fit exchanged = { .solver = fit->solver, .task = &task };
  g_autoptr (WyrmFrame) frame = wyrm_frame_copy (fit->best);

  task.settled = unsettled;
  task.top = 0;
  task.end = frame->shape.height;
  wyrm_owners_exchange (&task.owners);
  fit_field (&exchanged, EXCHANGE_KEY, fit->best, frame, 0, WYRM_GOAL_STEADY);
  consider (&exchanged, frame);
  g_assert (exchanged.best != NULL);
  if (!wyrm_grade_beats (fit->grade, exchanged.grade) &&
      count_foreign (&exchanged) < count_foreign (fit)) {
    memcpy (fit->best->rows, exchanged.best->rows, sizeof (WyrmRow) * wyrm_frame_n_rows (frame));
    fit->grade = exchanged.grade;
  }
  wyrm_frame_unref (exchanged.best);
}

int
wyrm_players_fit (WyrmSolver *solver, const WyrmTask *task, WyrmFrame *frame)
{
  Fit fit = { .solver = solver, .task = task };

  fit_frame (&fit, frame);
  g_assert (fit.best != NULL);
  if (frame->shape.n_players > 1 && frame->shape.n_fields == 1 && task->options->owners == NULL &&
      has_exchanged_row (&fit))
    try_exchange (&fit);
  memcpy (frame->rows, fit.best->rows, sizeof (WyrmRow) * wyrm_frame_n_rows (frame));
  wyrm_frame_unref (fit.best);
  return fit.grade.wrong;
}

int
wyrm_players_effort (const WyrmFrame *frame, const WyrmSolveOptions *options)
{
  const WyrmShape shape = frame->shape;
  const int n_colors = wyrm_count_colors (frame);
  const WyrmRules *rules = &options->rules;
  const int positions = rules->shifts == WYRM_FIXED ? 1 : shape.width + 8 * options->pixel_width;
  gint64 row = 5 + shape.width / 8;

  if (shape.n_players > 1)
    row += positions * positions / 50 * (rules->copies == WYRM_COPIES_ONE ? 1 : 40);
  row *= shape.n_fields > 1 ? 3 : 1;
  if (rules->colors == WYRM_FIXED)
    row *= 1 + n_colors * (shape.n_players > 1 ? n_colors : 1) / 3;
  else
    row += row * n_colors / 16;
  row *= options->free_widths ? 5 : 1;
  return (int) MIN (row * shape.height, G_MAXINT / 2);
}
