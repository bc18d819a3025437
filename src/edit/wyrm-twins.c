#include "edit/wyrm-twins.h"

enum { COPY_PITCH = 16 };

static bool
has_twins (const WyrmSprite *sprite)
{
  return sprite->rules.copies != WYRM_COPIES_ONE || sprite->rules.halves != WYRM_HALVES_SEPARATE;
}

/* Finds the copy of a row that lies nearest to x, among those that leave all its twins on the
 * canvas. Returns the clocks from x to that copy, or G_MAXINT if there is none. */
static int
nearest_copy (const WyrmRow *row, int x, int canvas_width, int *in_first_copy)
{
  const unsigned starts = wyrm_copies_starts (row->copies);
  int least = G_MAXINT;

  for (int copy = -1; (copy = g_bit_nth_lsf (starts, copy)) >= 0;) {
    const int first = x - COPY_PITCH * copy;
    const int distance =
        ABS (first - CLAMP (first, row->left, row->left + WYRM_PLAYER_BITS * row->width - 1));

    if (first >= 0 && first + wyrm_copies_reach (row->copies) < canvas_width && distance < least) {
      least = distance;
      *in_first_copy = first;
    }
  }
  return least;
}

static int
twins_in_copies (const WyrmSprite *sprite, const WyrmFrame *frame, int preferred_player,
                 WyrmPoint cell, int *clocks)
{
  const WyrmShape shape = frame->shape;
  /* A row that cannot shift shows nothing between its copies. */
  int least = wyrm_sprite_shifts (sprite) ? G_MAXINT : 1, first = cell.x, count = 0;
  unsigned starts = 1;

  for (int i = 0; i < shape.n_fields * shape.n_players; i++) {
    const WyrmRow *row = &wyrm_frame_rows (frame, i / shape.n_players,
                                           (i + preferred_player) % shape.n_players)[cell.y];
    int candidate = cell.x;
    const int distance = nearest_copy (row, cell.x, shape.width, &candidate);

    if (distance < least) {
      least = distance;
      first = candidate;
      starts = wyrm_copies_starts (row->copies);
    }
  }
  for (int copy = -1; (copy = g_bit_nth_lsf (starts, copy)) >= 0;)
    clocks[count++] = first + COPY_PITCH * copy;
  return count;
}

int
wyrm_twins_of (const WyrmSprite *sprite, const WyrmFrame *frame, int preferred_player,
               WyrmPoint cell, int *clocks)
{
  const int width = frame->shape.width;

  if (sprite->rules.halves == WYRM_HALVES_SEPARATE)
    return twins_in_copies (sprite, frame, preferred_player, cell, clocks);
  clocks[0] = cell.x;
  clocks[1] = sprite->rules.halves == WYRM_HALVES_MIRROR ? width - 1 - cell.x
                                                         : (cell.x + width / 2) % width;
  return 2;
}

void
wyrm_twins_touch (const WyrmSprite *sprite, const WyrmFrame *frame, int preferred_player,
                  WyrmMask *mask)
{
  bool touched[WYRM_MAX_CANVAS_WIDTH];
  int clocks[WYRM_MAX_TWINS];

  for (int y = 0; has_twins (sprite) && y < frame->shape.height; y++) {
    memcpy (touched, mask->touched[y], sizeof touched);
    for (int x = 0; x < frame->shape.width; x++) {
      const int count =
          touched[x] ? wyrm_twins_of (sprite, frame, preferred_player, (WyrmPoint){ x, y }, clocks)
                     : 0;

      for (int i = 0; i < count; i++)
        mask->touched[y][clocks[i]] = true;
    }
  }
}

void
wyrm_twins_follow (const WyrmSprite *sprite, const WyrmFrame *frame, const WyrmCell *before,
                   WyrmCell *sketch)
{
  const int width = frame->shape.width;
  WyrmCell changed[WYRM_MAX_CANVAS_WIDTH];
  int clocks[WYRM_MAX_TWINS];

  for (int y = 0; has_twins (sprite) && y < frame->shape.height; y++) {
    const WyrmSwatchId empty =
        wyrm_kinds[frame->shape.kind].has_background ? wyrm_frame_background (frame, y) : 0;

    memcpy (changed, &sketch[y * width], sizeof (WyrmCell) * width);
    /* The first pass is for cleared cells, and the second for painted ones. */
    for (int i = 0; i < 2 * width; i++) {
      const int x = i % width;

      if ((changed[x].b != empty) != (i >= width) ||
          wyrm_cell_equal (changed[x], before[y * width + x]))
        continue;
      for (int twin = wyrm_twins_of (sprite, frame, 0, (WyrmPoint){ x, y }, clocks); twin-- > 0;)
        sketch[y * width + clocks[twin]] = changed[x];
    }
  }
}
