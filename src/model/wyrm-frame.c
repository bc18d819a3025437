#include "model/wyrm-frame.h"

static size_t
size_of (WyrmShape shape)
{
  return sizeof (WyrmFrame) +
         sizeof (WyrmRow) * shape.n_fields * wyrm_shape_n_tracks (shape) * shape.height;
}

static size_t
n_cells (const WyrmFrame *frame)
{
  return (size_t) frame->shape.width * frame->shape.height;
}

static WyrmRow
blank_row (WyrmShape shape, int track, int pixel_width)
{
  if (shape.kind == WYRM_KIND_PLAYERS) {
    const int span = WYRM_PLAYER_BITS * pixel_width;
    const int covered = MIN (span * shape.n_players, MAX (shape.width, span));

    return (WyrmRow){ .left = MAX (shape.width - covered, 0) / 2 + track * (covered - span),
                      .width = pixel_width };
  }

  const int width = wyrm_kinds[shape.kind].pixel_width, left = track * WYRM_PLAYER_BITS * width;

  /* A background's eight pixels cover the whole canvas. */
  return left < shape.width ? (WyrmRow){ .left = left, .width = width }
                            : (WyrmRow){ .width = shape.width / WYRM_PLAYER_BITS };
}

WyrmFrame *
wyrm_frame_new (WyrmShape shape, int pixel_width, WyrmSwatchId swatch)
{
  WyrmFrame *frame = g_malloc0 (size_of (shape));

  g_atomic_ref_count_init (&frame->references);
  frame->shape = shape;
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    frame->rows[i] = blank_row (shape, i / shape.height % wyrm_shape_n_tracks (shape), pixel_width);
    frame->rows[i].swatch = swatch;
  }
  return frame;
}

WyrmFrame *
wyrm_frame_copy (const WyrmFrame *frame)
{
  WyrmFrame *copy = g_memdup2 (frame, size_of (frame->shape));

  g_atomic_ref_count_init (&copy->references);
  copy->unfitted.result = NULL;
  copy->sketch = g_memdup2 (frame->sketch, sizeof (WyrmCell) * n_cells (frame));
  copy->protection = g_memdup2 (frame->protection, n_cells (frame));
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
  while (frame != NULL && g_atomic_ref_count_dec (&frame->references)) {
    WyrmFrame *result = frame->unfitted.result;

    g_free (frame->sketch);
    g_free (frame->protection);
    g_free (frame);
    frame = result;
  }
}

/* Either may be NULL. */
static bool
same_bytes (const void *first, const void *second, size_t size)
{
  return first == NULL || second == NULL ? first == second : memcmp (first, second, size) == 0;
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
  return same_bytes (first->sketch, second->sketch, sizeof (WyrmCell) * n_cells (first)) &&
         same_bytes (first->protection, second->protection, n_cells (first));
}

uint64_t
wyrm_frame_pixels (const WyrmFrame *frame, int y)
{
  uint64_t pixels = 0;

  for (int track = 0; track < wyrm_shape_n_pixels (frame->shape) / WYRM_PLAYER_BITS; track++)
    pixels = pixels << WYRM_PLAYER_BITS | wyrm_frame_rows (frame, 0, track)[y].bits;
  return pixels;
}

void
wyrm_frame_set_pixels (WyrmFrame *frame, int y, uint64_t pixels, WyrmSwatchId swatch)
{
  for (int track = wyrm_shape_n_pixels (frame->shape) / WYRM_PLAYER_BITS - 1; track >= 0; track--) {
    WyrmRow *row = &wyrm_frame_edit_rows (frame, 0, track)[y];

    row->bits = (uint8_t) pixels;
    row->swatch = swatch;
    pixels >>= WYRM_PLAYER_BITS;
  }
  if (wyrm_kinds[frame->shape.kind].has_background)
    wyrm_frame_set_background (frame, y, wyrm_frame_background (frame, y));
}

WyrmSwatchId
wyrm_frame_background (const WyrmFrame *frame, int y)
{
  const WyrmRow *row = &wyrm_frame_rows (frame, 0, wyrm_shape_n_tracks (frame->shape) - 1)[y];

  return row->bits != 0 ? row->swatch : 0;
}

void
wyrm_frame_set_background (WyrmFrame *frame, int y, WyrmSwatchId swatch)
{
  WyrmRow *row = &wyrm_frame_edit_rows (frame, 0, wyrm_shape_n_tracks (frame->shape) - 1)[y];

  /* A blank row needs some swatch, and a file does not say which. */
  row->bits = swatch != 0 ? 0xFF : 0;
  row->swatch = swatch != 0 ? swatch : frame->rows[y].swatch;
}

void
wyrm_frame_protect (WyrmFrame *frame, WyrmRect cells, bool is_protected)
{
  if (frame->protection == NULL)
    frame->protection = g_new0 (bool, n_cells (frame));
  for (int y = cells.y; y < cells.y + cells.height; y++)
    memset (&frame->protection[y * frame->shape.width + cells.x], is_protected, cells.width);
  if (!is_protected && memchr (frame->protection, true, n_cells (frame)) == NULL)
    g_clear_pointer (&frame->protection, g_free);
}

bool
wyrm_row_fits (const WyrmRow *row, int canvas_width)
{
  if (row->bits == 0)
    return row->left >= -WYRM_MAX_OVERHANG && row->left <= canvas_width + WYRM_MAX_OVERHANG;

  const int first = WYRM_PLAYER_BITS - (int) g_bit_storage (row->bits);
  const int end = WYRM_PLAYER_BITS - __builtin_ctz (row->bits);

  return row->left + first * row->width >= 0 &&
         row->left + end * row->width + wyrm_copies_reach (row->copies) <= canvas_width;
}

WyrmRow
wyrm_row_mirror (const WyrmRow *row, int axis)
{
  WyrmRow mirrored = *row;

  mirrored.left = 2 * axis - row->left - wyrm_row_span (row);
  mirrored.bits = 0;
  for (int bit = 0; bit < WYRM_PLAYER_BITS; bit++)
    mirrored.bits |= (row->bits >> bit & 1) << (WYRM_PLAYER_BITS - 1 - bit);
  return mirrored;
}
