/* Puts into words why a cell is not as the sketch asks. The simplest reasons are tried first. */
#include "solve/fit/wyrm-row-target.h"

#include "model/wyrm-draw.h"

#include <glib/gi18n.h>

typedef struct {
  const WyrmFrame *frame;
  const WyrmSolveOptions *options;
  int x, y;
  const WyrmCell *wanted; /* the sketch's row */
  int n_images;           /* players times fields */
} Question;

static const WyrmRow *
row_of (const Question *question, int image, int y)
{
  return &question->frame->rows[image * question->frame->shape.height + y];
}

static char *
explain_held (const Question *question)
{
  int n_pinned = 0, n_locked = 0;
  bool in_the_way = false;

  for (int image = 0; image < question->n_images; image++) {
    const WyrmRow *row = row_of (question, image, question->y);
    const bool locked =
        question->options->locked_players >> image % question->frame->shape.n_players & 1;

    n_pinned += row->pinned;
    n_locked += locked && !row->pinned;
    in_the_way |= (row->pinned || locked) && (row->bits & wyrm_row_bit_at (row, question->x));
  }
  if (!in_the_way && (n_pinned + n_locked == 0 || question->wanted[question->x].b == 0))
    return NULL;
  return g_strdup (n_pinned > 0 ? _ ("This row is pinned.") : _ ("A player is locked."));
}

static char *
explain_colors (const Question *question)
{
  bool seen[WYRM_MAX_SWATCHES + 1] = { true };
  int n_colors = 0;

  for (int i = 0; i < 2 * question->frame->shape.width; i++) {
    const WyrmSwatchId swatch = i % 2 ? question->wanted[i / 2].a : question->wanted[i / 2].b;

    n_colors += !seen[swatch];
    seen[swatch] = true;
  }
  if (n_colors <= question->n_images)
    return NULL;
  if (question->n_images == 1)
    return g_strdup (_ ("There is more than one colour on this row, and a player has only one."));
  if (n_colors == 3)
    return g_strdup (_ ("There are three colours on this row, and the players can show two."));
  return g_strdup_printf (_ ("There are %d colours on this row, and the players can show %d."),
                          n_colors, question->n_images);
}

/* Counts the players that the row needs, when each takes one colour over span clocks. */
static int
count_players_needed (const Question *question, int span)
{
  int covered_to[WYRM_MAX_SWATCHES + 1] = { 0 };
  int needed = 0;

  for (int i = 0; i < 2 * question->frame->shape.width; i++) {
    const WyrmSwatchId swatch = i % 2 ? question->wanted[i / 2].a : question->wanted[i / 2].b;

    if (swatch != 0 && i / 2 >= covered_to[swatch]) {
      covered_to[swatch] = i / 2 + span;
      needed++;
    }
  }
  return needed;
}

static char *
explain_span (const Question *question, int pixel_width)
{
  if (count_players_needed (question, WYRM_PLAYER_BITS * pixel_width) <= question->n_images)
    return NULL;
  if (question->frame->shape.n_fields > 1)
    return g_strdup (_ ("This row is too wide, even for two fields."));
  return g_strdup (question->n_images == 1 ? _ ("This row is too wide for one player.")
                                           : _ ("This row is too wide for two players."));
}

static char *
explain_narrow (const Question *question, int pixel_width)
{
  const WyrmCell cell = question->wanted[question->x];
  int first = question->x, end = question->x + 1;

  while (first > 0 && wyrm_cell_equal (question->wanted[first - 1], cell))
    first--;
  while (end < question->frame->shape.width && wyrm_cell_equal (question->wanted[end], cell))
    end++;
  if (end - first >= pixel_width)
    return NULL;
  return g_strdup_printf (_ ("This is narrower than a pixel, which is %d clocks wide."),
                          pixel_width);
}

/* The step that the nearest player on a neighbouring row would take to show the cell, along with
 * the rest of its stretch, or 0 if one is within reach. Only players of its colour count, if any.
 */
static int
step_needed (const Question *question, int direction)
{
  const int y = question->y + direction;
  int least = G_MAXINT;
  bool found_alike = false;

  for (int image = 0; y >= 0 && y < question->frame->shape.height && image < question->n_images;
       image++) {
    const WyrmRow *row = row_of (question, image, y);
    const int last_pixel = row->left + (WYRM_PLAYER_BITS - 1) * row->width;
    const int step = question->x < row->left ? row->left - question->x
                                             : MAX (question->x - last_pixel - row->width + 1, 0);
    const bool alike = row->bits != 0 && row->swatch == question->wanted[question->x].b;

    if (alike > found_alike || (alike == found_alike && step < least))
      least = step;
    found_alike |= alike;
  }
  return least > WYRM_MAX_STEP && least != G_MAXINT ? least : 0;
}

static char *
explain_step (const Question *question)
{
  const int above = step_needed (question, -1), below = step_needed (question, 1);

  if (above == 0 && below == 0)
    return NULL;
  return g_strdup_printf (
      above != 0 ? _ ("This is %d clocks from the row above, and a player moves at most %d.")
                 : _ ("This is %d clocks from the row below, and a player moves at most %d."),
      above != 0 ? above : below, WYRM_MAX_STEP);
}

/* For a painted cell that is missing or has another colour. */
static char *
explain_missing (const Question *question, int narrowest, int widest)
{
  char *reason = explain_colors (question);

  reason = reason ? reason : explain_span (question, widest);
  reason = reason ? reason : explain_step (question);
  reason = reason ? reason : explain_narrow (question, narrowest);
  return reason ? reason
                : g_strdup (_ ("No player can put a pixel here without spoiling other cells."));
}

char *
wyrm_solve_explain (const WyrmFrame *frame, const WyrmSolveOptions *options, int x, int y)
{
  const WyrmShape shape = frame->shape;
  WyrmCell shown[WYRM_MAX_CANVAS_WIDTH];

  if (frame->sketch == NULL || x < 0 || x >= shape.width || y < 0 || y >= shape.height)
    return NULL;

  const Question question = {
    frame, options, x, y, &frame->sketch[y * shape.width], shape.n_players * shape.n_fields
  };
  const WyrmCell wanted = question.wanted[x];
  int narrowest = 4, widest = 1;

  wyrm_draw_cell_row (frame, WYRM_ALL_FIELDS, y, WYRM_ALL_PLAYERS, shown);
  if (wyrm_cell_equal (wanted, shown[x]))
    return NULL;
  if (wyrm_cell_is_right (wanted, shown[x]))
    return g_strdup (_ ("This is lit in one field only, so it flickers."));
  if (wanted.a != wanted.b && shape.n_fields == 1)
    return g_strdup (_ ("A flickering colour needs a sprite with two fields."));

  char *reason = explain_held (&question);

  if (reason != NULL)
    return reason;
  for (int image = 0; image < question.n_images; image++) {
    narrowest = MIN (narrowest, row_of (&question, image, y)->width);
    widest = MAX (widest, row_of (&question, image, y)->width);
  }
  if (wanted.b != 0)
    return explain_missing (&question, narrowest, widest);
  return g_strdup_printf (_ ("The pixel beside this is %d clocks wide, and spills over."), widest);
}
