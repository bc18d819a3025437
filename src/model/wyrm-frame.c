#include "model/wyrm-frame.h"

static size_t
size_of (WyrmShape shape)
{
  return sizeof (WyrmFrame) + sizeof (WyrmRow) * shape.n_fields * shape.n_players * shape.height;
}

WyrmFrame *
wyrm_frame_new (WyrmShape shape, int pixel_width, WyrmSwatchId swatch)
{
  WyrmFrame *frame = g_malloc0 (size_of (shape));
  const int span = WYRM_PLAYER_BITS * pixel_width;
  const int covered = MIN (span * shape.n_players, MAX (shape.width, span));

  g_atomic_ref_count_init (&frame->references);
  frame->shape = shape;
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    const int player = i / shape.height % shape.n_players;
    const int left = MAX (shape.width - covered, 0) / 2 + player * (covered - span);

    frame->rows[i] = (WyrmRow){ .left = left, .width = pixel_width, .swatch = swatch };
  }
  return frame;
}

WyrmFrame *
wyrm_frame_copy (const WyrmFrame *frame)
{
  WyrmFrame *copy = g_memdup2 (frame, size_of (frame->shape));

  g_atomic_ref_count_init (&copy->references);
  copy->sketch =
      g_memdup2 (frame->sketch, sizeof (WyrmCell) * frame->shape.width * frame->shape.height);
  return copy;
}

WyrmFrame *
wyrm_frame_ref (const WyrmFrame *frame)
{
  WyrmFrame *shared = (WyrmFrame *) frame;

  g_atomic_ref_count_inc (&shared->references);
  return shared;
}

void
wyrm_frame_unref (WyrmFrame *frame)
{
  if (g_atomic_ref_count_dec (&frame->references)) {
    g_free (frame->sketch);
    g_free (frame);
  }
}

bool
wyrm_frame_equal (const WyrmFrame *first, const WyrmFrame *second)
{
  const WyrmShape shape = first->shape;

  if (first == second)
    return true;
  if (memcmp (&shape, &second->shape, sizeof shape) != 0 ||
      memcmp (first->rows, second->rows, sizeof (WyrmRow) * wyrm_frame_n_rows (first)) != 0)
    return false;
  if (first->sketch == NULL || second->sketch == NULL)
    return first->sketch == second->sketch;
  return memcmp (first->sketch, second->sketch, sizeof (WyrmCell) * shape.width * shape.height) ==
         0;
}

bool
wyrm_row_fits (const WyrmRow *row, int canvas_width)
{
  if (row->bits == 0)
    return row->left >= -WYRM_MAX_OVERHANG && row->left <= canvas_width + WYRM_MAX_OVERHANG;

  const int first = WYRM_PLAYER_BITS - 1 - g_bit_nth_msf (row->bits, -1);
  const int end = WYRM_PLAYER_BITS - g_bit_nth_lsf (row->bits, -1);

  return row->left + first * row->width >= 0 && row->left + end * row->width <= canvas_width;
}

WyrmRow
wyrm_row_mirror (const WyrmRow *row, int axis)
{
  WyrmRow mirrored = *row;

  mirrored.left = 2 * axis - row->left - WYRM_PLAYER_BITS * row->width;
  mirrored.bits = 0;
  for (int bit = 0; bit < WYRM_PLAYER_BITS; bit++)
    mirrored.bits |= (row->bits >> bit & 1) << (WYRM_PLAYER_BITS - 1 - bit);
  return mirrored;
}
