#include "export/tables/wyrm-conform.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum { MOST_SLIDE = WYRM_PLAYER_BITS - 1, N_SLIDES = 2 * MOST_SLIDE + 1 };

WyrmLitRows
wyrm_lit_rows (const WyrmRow *rows, int height)
{
  WyrmLitRows lit = { 0, height - 1 };

  while (lit.last >= 0 && rows[lit.last].bits == 0)
    lit.last--;
  while (lit.first < lit.last && rows[lit.first].bits == 0)
    lit.first++;
  return lit;
}

/* Moves a row's left edge while its pixels stay. Returns false, and does nothing, if it cannot. */
static bool
slide_to (WyrmRow *row, int left)
{
  const int pixels = (left - row->left) / row->width;

  if (row->bits != 0) {
    if ((left - row->left) % row->width != 0 || ABS (pixels) > MOST_SLIDE)
      return false;

    const unsigned wide = (unsigned) row->bits << (WYRM_PLAYER_BITS + pixels);

    if (wide & ~0xFF00U)
      return false;
    row->bits = wide >> WYRM_PLAYER_BITS;
  }
  row->left = (int16_t) left;
  return true;
}

static bool
can_slide_to (WyrmRow row, int left)
{
  return slide_to (&row, left);
}

/* The left edge that suits the most rows, preferring that of the first. */
static int
commonest_left (const WyrmRow *rows, int height, const WyrmRow *first)
{
  int best = first->left, most = 0;

  for (int n = 0; n < 2 * (WYRM_MAX_CANVAS_WIDTH + WYRM_MAX_OVERHANG) && most < height; n++) {
    const int left = first->left + (n % 2 ? -(n + 1) / 2 : n / 2);
    int count = 0;

    for (int y = 0; y < height; y++)
      count += can_slide_to (rows[y], left);
    if (count > most) {
      most = count;
      best = left;
    }
  }
  return best;
}

/* Marks the rows that do not meet one need. */
static void
find_misfits (WyrmRow *rows, int height, WyrmNeeds need, bool *misfits)
{
  const WyrmRow first = rows[wyrm_lit_rows (rows, height).first];
  const int left = need == WYRM_NEEDS_NO_SHIFTS ? commonest_left (rows, height, &first) : 0;

  for (int y = 0; y < height; y++) {
    WyrmRow *row = &rows[y];
    const WyrmRow other = (y ^ 1) < height ? rows[y ^ 1] : (WyrmRow){ 0 };

    switch (need) {
    case WYRM_NEEDS_ONE_WIDTH:
      misfits[y] = row->bits != 0 && row->width != first.width;
      break;
    case WYRM_NEEDS_NO_SHIFTS:
      row->width = first.width;
      misfits[y] = !slide_to (row, left);
      break;
    case WYRM_NEEDS_ONE_COLOR:
      misfits[y] = row->bits != 0 && row->swatch != first.swatch;
      break;
    case WYRM_NEEDS_PAIRS:
      misfits[y] = row->bits != other.bits || (row->bits != 0 && row->swatch != other.swatch);
      break;
    }
  }
}

/* Such as "2–5, 9", counting from 1. Returns how many rows that is. */
static int
list_rows (const bool *misfits, int height, GString *list)
{
  int count = 0;

  for (int y = 0; y < height; y++) {
    if (!misfits[y])
      continue;
    if (y == 0 || !misfits[y - 1])
      g_string_append_printf (list, "%s%d", count > 0 ? ", " : "", y + 1);
    else if (y == height - 1 || !misfits[y + 1])
      g_string_append_printf (list, "–%d", y + 1);
    count++;
  }
  return count;
}

static char *
explain (WyrmNeeds need, const char *target, const char *rows)
{
  switch (need) {
  case WYRM_NEEDS_ONE_WIDTH:
    return g_strdup_printf (_ ("%s has one width for each player, but the width changes in %s"),
                            target, rows);
  case WYRM_NEEDS_NO_SHIFTS:
    return g_strdup_printf (_ ("%s has no shifts, but they are needed for %s"), target, rows);
  case WYRM_NEEDS_ONE_COLOR:
    return g_strdup_printf (_ ("%s has one colour for each player, but the colour changes in %s"),
                            target, rows);
  default:
    return g_strdup_printf (_ ("%s draws two scanlines a row, but the pairs differ in %s"), target,
                            rows);
  }
}

gboolean
wyrm_refuse_frame (const WyrmSprite *sprite, const WyrmTable *where, const char *why,
                   GError **error)
{
  if (sprite->shape.n_fields > 1)
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE, _ ("sprite “%s”, frame %d, field %d: %s"),
                      sprite->name, where->frame + 1, where->field + 1, why);
  return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE, _ ("sprite “%s”, frame %d: %s"), sprite->name,
                    where->frame + 1, why);
}

gboolean
wyrm_conform (const WyrmSprite *sprite, WyrmFrame *frame, const WyrmTable *where, WyrmNeeds needs,
              const char *target, GError **error)
{
  WyrmRow *rows = wyrm_frame_edit_rows (frame, where->field, where->player);

  for (unsigned need = WYRM_NEEDS_ONE_WIDTH; need <= WYRM_NEEDS_PAIRS; need <<= 1) {
    if (!(needs & need))
      continue;

    g_autoptr (GString) list = g_string_new (NULL);
    bool misfits[WYRM_MAX_SCANLINES];

    find_misfits (rows, frame->shape.height, need, misfits);

    const int count = list_rows (misfits, frame->shape.height, list);

    if (count > 0) {
      g_autofree char *named =
          g_strdup_printf (ngettext ("row %s of P%d", "rows %s of P%d", count), list->str,
                           wyrm_sprite_player (sprite, where->player));
      g_autofree char *why = explain (need, target, named);

      return wyrm_refuse_frame (sprite, where, why, error);
    }
  }
  return TRUE;
}

/* The fewest shifts that lead from the top to one slide of a lit row, and the slide of the lit row
 * above that they pass through. */
typedef struct {
  int cost, from;
} Path;

static int
left_of (const WyrmRow *row, int slide)
{
  return row->left + (slide - MOST_SLIDE) * row->width;
}

/* above is the lit row before, distance rows up. */
static Path
best_path (const WyrmRow *above, const Path *paths, int distance, int left)
{
  Path best = { G_MAXINT, 0 };

  for (int slide = 0; slide < N_SLIDES; slide++) {
    const int step = ABS (left - left_of (above, slide));

    if (paths[slide].cost < G_MAXINT && step <= WYRM_MAX_STEP * distance &&
        paths[slide].cost + (step != 0) < best.cost)
      best = (Path){ paths[slide].cost + (step != 0), slide };
  }
  return best;
}

/* Positions the blank rows between two lit ones, shifting as near the lower one as possible. */
static void
position_blank_rows (WyrmRow *rows, int above, int below)
{
  for (int y = below - 1; y > above; y--) {
    rows[y].width = rows[below].width;
    rows[y].left = CLAMP (rows[above].left, rows[y + 1].left - WYRM_MAX_STEP,
                          rows[y + 1].left + WYRM_MAX_STEP);
  }
}

void
wyrm_steady_rows (WyrmRow *rows, int height)
{
  Path paths[WYRM_MAX_SCANLINES][N_SLIDES];
  int lit[WYRM_MAX_SCANLINES], n = 0, slide = 0;

  for (int y = 0; y < height; y++) {
    if (rows[y].bits == 0)
      continue;
    if (n > 0 && rows[y].width != rows[lit[0]].width)
      return;
    for (int each = 0; each < N_SLIDES; each++) {
      const int left = left_of (&rows[y], each);

      paths[n][each] = !can_slide_to (rows[y], left) ? (Path){ G_MAXINT, 0 }
                       : n == 0                      ? (Path){ 0 }
                                : best_path (&rows[lit[n - 1]], paths[n - 1], y - lit[n - 1], left);
    }
    lit[n++] = y;
  }
  for (int each = 0; n > 0 && each < N_SLIDES; each++)
    slide = paths[n - 1][each].cost < paths[n - 1][slide].cost ? each : slide;
  if (n == 0 || paths[n - 1][slide].cost == G_MAXINT)
    return; /* nothing is lit, or it needs a step of 8 */

  for (int i = n - 1; i >= 0; slide = paths[i--][slide].from) {
    slide_to (&rows[lit[i]], left_of (&rows[lit[i]], slide));
    if (i < n - 1)
      position_blank_rows (rows, lit[i], lit[i + 1]);
  }
  for (int y = 0; y < height; y++) {
    const WyrmRow *nearest = &rows[CLAMP (y, lit[0], lit[n - 1])];

    rows[y].left = nearest->left;
    rows[y].width = nearest->width;
  }
}
