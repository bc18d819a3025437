#include "solve/wyrm-orient.h"

#include <glib/gi18n.h>

/* Positions that a mirrored row may take, counted from the left of the mirrored canvas. */
enum {
  MARGIN = WYRM_MAX_OVERHANG,
  N_POSITIONS = WYRM_MAX_CANVAS_WIDTH + 2 * MARGIN,
  UNREACHABLE = G_MAXINT / 2,
};

static bool
rows_change_width (const WyrmRow *rows, int height)
{
  unsigned widths = 0;

  for (int y = 0; y < height; y++)
    widths |= rows[y].bits != 0 ? rows[y].width : 0;
  return (widths & (widths - 1)) != 0;
}

static bool
frame_changes_width (const WyrmFrame *frame)
{
  for (int i = 0; i < wyrm_frame_n_rows (frame); i += frame->shape.height) {
    if (rows_change_width (&frame->rows[i], frame->shape.height))
      return true;
  }
  return false;
}

bool
wyrm_sprite_changes_width (const WyrmSprite *sprite)
{
  for (guint i = 0; i < sprite->frames->len; i++) {
    if (frame_changes_width (wyrm_sprite_frame (sprite, i)))
      return true;
  }
  return false;
}

static void
settle_blank_widths (WyrmRow *rows, int height)
{
  int last_lit = height - 1;

  while (last_lit > 0 && rows[last_lit].bits == 0)
    last_lit--;

  WyrmRow lit = rows[last_lit];

  for (int y = height - 1; y >= 0; y--) {
    if (rows[y].bits != 0)
      lit = rows[y];
    rows[y] = wyrm_row_with_width (rows[y], lit.width);
    rows[y].copies = lit.copies;
  }
}

/* Moves a row by some clocks, which for a lit row are fewer than 8 whole pixels, and its bits the
 * other way. Returns whether it looks the same. */
static bool
slide (WyrmRow *row, int clocks)
{
  const unsigned bits = row->bits;
  const int pixels = bits != 0 ? clocks / MAX (row->width, 1) : 0;

  row->left += clocks;
  row->bits = pixels >= 0 ? bits << pixels : bits >> -pixels;
  return (pixels >= 0 ? (unsigned) row->bits >> pixels : (unsigned) row->bits << -pixels) == bits;
}

/* The cheapest position within one step of this one. */
static int
cheapest_near (const int *costs, int position)
{
  int best = position;

  for (int from = MAX (position - WYRM_MAX_STEP, 0);
       from <= MIN (position + WYRM_MAX_STEP, N_POSITIONS - 1); from++) {
    if (costs[from] < costs[best])
      best = from;
  }
  return best;
}

/* Fills the cost of reaching each position with this row, and returns the cheapest. Moving a lit
 * row costs more than moving all the blank ones, since a bitmap that does not change can be shared
 * with the other facing. */
static int
cost_row (const WyrmRow *row, int first, int n_positions, const int *above, int *costs)
{
  const int own = wyrm_row_position (row) - first;
  const int stride = row->bits != 0 ? row->width : 1;
  const int lowest = row->bits != 0 ? own - (WYRM_PLAYER_BITS - 1) * stride : 0;
  const int end = row->bits != 0 ? own + WYRM_PLAYER_BITS * stride : n_positions;
  int best = 0;

  for (int at = 0; at < N_POSITIONS; at++)
    costs[at] = UNREACHABLE;
  for (int at = lowest; at < end; at += stride) {
    WyrmRow moved = *row;
    const int cost = at == own ? 0 : row->bits != 0 ? WYRM_MAX_SCANLINES : 1;

    if (!slide (&moved, at - own))
      continue;
    costs[at] = MIN (cost + (above ? above[cheapest_near (above, at)] : 0), UNREACHABLE);
    if (costs[at] < costs[best])
      best = at;
  }
  return best;
}

/* Brings every step within reach at the least cost. Returns -1, or the first row out of reach. */
static int
solve_steps (WyrmRow *rows, WyrmShape shape, int canvas_left)
{
  const int height = shape.height;
  g_autofree int *table = g_malloc_n (height, sizeof (int[N_POSITIONS]));
  const int first = canvas_left - MARGIN;
  int best = 0;

  for (int y = 0; y < height; y++) {
    int *costs = &table[y * N_POSITIONS];

    best = cost_row (&rows[y], first, shape.width + 2 * MARGIN, y > 0 ? costs - N_POSITIONS : NULL,
                     costs);
    if (costs[best] == UNREACHABLE)
      return y;
  }
  for (int y = height - 1; y >= 0; y--) {
    slide (&rows[y], first + best - wyrm_row_position (&rows[y]));
    if (y > 0)
      best = cheapest_near (&table[(y - 1) * N_POSITIONS], best);
  }
  return -1;
}

void
wyrm_rows_turn_over (WyrmRow *rows, int height)
{
  for (int y = 0; y < height / 2; y++) {
    const WyrmRow top = rows[y];

    rows[y] = rows[height - 1 - y];
    rows[height - 1 - y] = top;
  }
  settle_blank_widths (rows, height);
}

int
wyrm_orient_rows (const WyrmSprite *sprite, const WyrmFrame *frame, int field, int player,
                  WyrmOrientation orientation, WyrmRow *rows)
{
  const int height = frame->shape.height;

  memcpy (rows, wyrm_frame_rows (frame, field, player), height * sizeof *rows);
  settle_blank_widths (rows, height);

  if (orientation & WYRM_FLIP_H) {
    for (int y = 0; y < height; y++)
      rows[y] = wyrm_row_mirror (&rows[y], sprite->origin_x);
    if (rows_change_width (rows, height)) {
      const int stuck = solve_steps (rows, frame->shape, 2 * sprite->origin_x - frame->shape.width);

      if (stuck >= 0)
        return stuck;
    }
  }
  if (orientation & WYRM_FLIP_V)
    wyrm_rows_turn_over (rows, height);
  return -1;
}

bool
wyrm_player_has_mirror (const WyrmFrame *frame, int field, int player)
{
  const WyrmSprite anywhere = { .shape = frame->shape };
  WyrmRow rows[WYRM_MAX_SCANLINES];

  return !rows_change_width (wyrm_frame_rows (frame, field, player), frame->shape.height) ||
         wyrm_orient_rows (&anywhere, frame, field, player, WYRM_FLIP_H, rows) < 0;
}

/* NUSIZx is written as the line begins. Further left the player has started by then, and further
 * right it is still being drawn from the line above. */
static WyrmWidthWarning
exact_columns (const WyrmRow *row, const WyrmRow *above)
{
  const bool quad = row->width == 4 || above->width == 4;

  return (WyrmWidthWarning){ WYRM_WIDTH_NEAR_SIDES, .first_column = quad ? 11 : 10,
                             .last_column = quad ? 127 : 143 };
}

static bool
shows_new_width (const WyrmRow *row, const WyrmRow *above)
{
  return row->bits != 0 && row->width != above->width;
}

/* A copy that begins far enough left is started, or not, by the NUSIZx of the line above. */
static bool
changes_copy_too_late (const WyrmRow *row, const WyrmRow *above, int position)
{
  enum { FIRST_EXACT_COLUMN = 14 };
  const unsigned changed = wyrm_copies_starts (row->copies) ^ wyrm_copies_starts (above->copies);

  for (int copy = 1; row->bits != 0 && changed >> copy != 0; copy++) {
    if (changed >> copy & 1 && wyrm_wrap_column (position + 16 * copy) < FIRST_EXACT_COLUMN)
      return true;
  }
  return false;
}

bool
wyrm_row_is_exact_at (const WyrmRow *row, const WyrmRow *above, int column)
{
  const WyrmWidthWarning range = exact_columns (row, above);
  const int position = wyrm_wrap_column (column + wyrm_row_position (row));

  return !changes_copy_too_late (row, above, position) &&
         (!shows_new_width (row, above) ||
          (position >= range.first_column && position <= range.last_column));
}

static void
add_warning (GArray *warnings, WyrmWidthWarning warning, int field, int player, int row)
{
  warning.field = field;
  warning.player = player;
  warning.row = row;
  g_array_append_val (warnings, warning);
}

GArray *
wyrm_width_warnings (const WyrmSprite *sprite, const WyrmFrame *frame)
{
  GArray *warnings = g_array_new (FALSE, FALSE, sizeof (WyrmWidthWarning));
  WyrmRow rows[WYRM_MAX_SCANLINES];

  for (int field = 0; field < frame->shape.n_fields; field++) {
    for (int player = 0; player < frame->shape.n_players; player++) {
      const int stuck = sprite->never_flipped
                            ? -1
                            : wyrm_orient_rows (sprite, frame, field, player, WYRM_FLIP_H, rows);

      if (stuck >= 0)
        add_warning (warnings, (WyrmWidthWarning){ .problem = WYRM_WIDTH_NO_MIRROR }, field, player,
                     stuck);
      wyrm_orient_rows (sprite, frame, field, player, WYRM_UNFLIPPED, rows);
      for (int y = 1; y < frame->shape.height; y++) {
        if (shows_new_width (&rows[y], &rows[y - 1]))
          add_warning (warnings, exact_columns (&rows[y], &rows[y - 1]), field, player, y);
      }
    }
  }
  return warnings;
}

char *
wyrm_width_warning_text (const WyrmWidthWarning *warning)
{
  if (warning->problem == WYRM_WIDTH_NO_MIRROR)
    return g_strdup_printf (_ ("row %d of P%d cannot be mirrored after a change of width; move it "
                               "nearer the row above, or mark the sprite as never flipped"),
                            warning->row + 1, warning->player);
  return g_strdup_printf (_ ("row %d of P%d changes width, so it is exact only while it starts in "
                             "columns %d to %d of the screen"),
                          warning->row + 1, warning->player, warning->first_column,
                          warning->last_column);
}
