/* Puts into words why a cell is not as the sketch asks. The simplest reasons are tried first. */
#include "solve/fit/wyrm-fit-kinds.h"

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

static int
count_colors (const Question *question, bool with_empty)
{
  bool seen[WYRM_MAX_SWATCHES + 1] = { !with_empty };
  int n_colors = 0;

  for (int i = 0; i < 2 * question->frame->shape.width; i++) {
    const WyrmSwatchId swatch = i % 2 ? question->wanted[i / 2].a : question->wanted[i / 2].b;

    n_colors += !seen[swatch];
    seen[swatch] = true;
  }
  return n_colors;
}

static char *
explain_colors (const Question *question)
{
  const int n_colors = count_colors (question, false);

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
  const WyrmCopies copies = question->options->rules.copies;
  const int reach =
      wyrm_copies_reach (copies == WYRM_COPIES_BY_ROW ? WYRM_COPIES_TWO_WIDE : copies);

  if (count_players_needed (question, WYRM_PLAYER_BITS * pixel_width + reach) <= question->n_images)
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

/* Under the rule colors=player. */
static char *
explain_layers (const Question *question)
{
  for (int image = 0; image < question->n_images; image++) {
    if (row_of (question, image, 0)->swatch == question->wanted[question->x].b)
      return NULL;
  }
  return g_strdup (_ ("Each player keeps one colour in a frame, and none has this one."));
}

/* Under the rule shifts=none. */
static char *
explain_place (const Question *question)
{
  for (int image = 0; image < question->n_images; image++) {
    if (wyrm_row_bit_at (row_of (question, image, question->y), question->x) != 0)
      return NULL;
  }
  return g_strdup (_ ("No player reaches here, and the rows of this sprite do not shift."));
}

/* Whether a row with copies covers the cell, and the sketch differs between those copies. */
static char *
explain_copies (const Question *question)
{
  for (int image = 0; image < question->n_images; image++) {
    const WyrmRow *row = row_of (question, image, question->y);
    const int bit = row->copies != WYRM_COPIES_ONE ? wyrm_row_bit_at (row, question->x) : 0;

    for (int x = row->left; bit != 0 && x < row->left + wyrm_row_span (row); x++) {
      if (wyrm_row_bit_at (row, x) != bit)
        continue;
      if (x < 0 || x >= question->frame->shape.width)
        return g_strdup (_ ("Another copy of this pixel would lie outside the canvas."));
      if (!wyrm_cell_equal (question->wanted[x], question->wanted[question->x]))
        return g_strdup (_ ("All copies of a player are alike, and the others differ here."));
    }
  }
  return NULL;
}

/* For a painted cell that is missing or has another colour. */
static char *
explain_missing (const Question *question, int narrowest, int widest)
{
  const WyrmRules *rules = &question->options->rules;
  const bool shifts = rules->shifts != WYRM_FIXED;
  char *reason = shifts ? NULL : explain_place (question);

  if (reason == NULL && rules->colors == WYRM_FIXED)
    reason = explain_layers (question);
  reason = reason ? reason : explain_colors (question);
  reason = reason ? reason : explain_copies (question);
  reason = reason ? reason : explain_span (question, widest);
  if (reason == NULL && shifts)
    reason = explain_step (question);
  reason = reason ? reason : explain_narrow (question, narrowest);
  return reason ? reason
                : g_strdup (_ ("No player can put a pixel here without spoiling other cells."));
}

static Question
ask (const WyrmFrame *frame, const WyrmSolveOptions *options, int x, int y)
{
  const WyrmShape shape = frame->shape;

  return (Question){
    frame, options, x, y, &frame->sketch[y * shape.width], shape.n_players * shape.n_fields
  };
}

char *
wyrm_players_explain (const WyrmFrame *frame, const WyrmSolveOptions *options, int x, int y)
{
  const Question question = ask (frame, options, x, y);
  char *reason = explain_held (&question);
  int narrowest = 4, widest = 1;

  if (reason != NULL)
    return reason;
  for (int image = 0; image < question.n_images; image++) {
    narrowest = MIN (narrowest, row_of (&question, image, y)->width);
    widest = MAX (widest, row_of (&question, image, y)->width);
  }
  if (question.wanted[x].b != 0)
    return explain_missing (&question, narrowest, widest);
  reason = explain_copies (&question);
  return reason ? reason
                : g_strdup_printf (_ ("The pixel beside this is %d clocks wide, and spills over."),
                                   widest);
}

/* Whether the sketch differs within the cell's pixel, or from its twin in the other half. */
static char *
explain_pixel (const Question *question)
{
  const int width = question->frame->rows[0].width;
  const int n_pixels = question->frame->shape.width / width, pixel = question->x / width;
  const int halves = question->options->rules.halves;
  const WyrmCell cell = question->wanted[question->x];

  for (int x = pixel * width; x < (pixel + 1) * width; x++) {
    if (!wyrm_cell_equal (question->wanted[x], cell))
      return g_strdup_printf (_ ("This is narrower than a pixel, which is %d clocks wide."), width);
  }
  for (int i = 0; i < width; i++) {
    if (!wyrm_cell_equal (question->wanted[wyrm_pixel_twin (pixel, n_pixels, halves) * width + i],
                          cell))
      return g_strdup (halves == WYRM_HALVES_MIRROR
                           ? _ ("The right half mirrors the left, and the two differ here.")
                           : _ ("The right half repeats the left, and the two differ here."));
  }
  return NULL;
}

char *
wyrm_pixels_explain (const WyrmFrame *frame, const WyrmSolveOptions *options, int x, int y)
{
  const Question question = ask (frame, options, x, y);
  const bool has_background = wyrm_kinds[frame->shape.kind].has_background;
  const bool one_color = options->rules.colors == WYRM_FIXED;
  char *reason =
      frame->rows[y].pinned ? g_strdup (_ ("This row is pinned.")) : explain_pixel (&question);

  if (reason != NULL)
    return reason;
  if (options->locked_players != 0)
    return g_strdup (_ ("A layer is locked."));
  if (!has_background)
    return g_strdup (one_color ? _ ("This picture has only one colour in a frame.")
                               : _ ("There is more than one colour on this row, and a player has "
                                    "only one."));
  if (count_colors (&question, true) > 2)
    return g_strdup (_ ("A row of a playfield has two colours: its pixels and its background. "
                        "Empty cells count as one."));
  return g_strdup (one_color ? _ ("This playfield's pixels have only one colour in a frame.")
                             : _ ("This playfield has only one background in a frame."));
}
