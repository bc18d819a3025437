#include "model/wyrm-draw.h"

#include <string.h>

void
wyrm_draw_row (const WyrmFrame *frame, int field, int y, unsigned players, WyrmSwatchId *swatches)
{
  const int last = wyrm_shape_n_tracks (frame->shape) - 1;

  memset (swatches, 0, frame->shape.width);

  /* P0 goes last, because it covers P1. */
  for (int track = last; track >= 0; track--) {
    const WyrmRow *row = &wyrm_frame_rows (frame, field, track)[y];
    /* A playfield's background stands in the place of P1. */
    const int player = wyrm_kinds[frame->shape.kind].has_background
                           ? track == last
                           : MIN (track, frame->shape.n_players - 1);

    if (row->bits == 0 || !(players & 1U << player))
      continue;
    for (unsigned starts = wyrm_copies_starts (row->copies); starts != 0; starts &= starts - 1) {
      for (unsigned bits = row->bits; bits != 0; bits &= bits - 1) {
        const int left = row->left + 16 * __builtin_ctz (starts) +
                         (WYRM_PLAYER_BITS - 1 - __builtin_ctz (bits)) * row->width;

        for (int x = MAX (left, 0); x < MIN (left + row->width, frame->shape.width); x++)
          swatches[x] = row->swatch;
      }
    }
  }
}

void
wyrm_draw_cell_row (const WyrmFrame *frame, int field, int y, unsigned players, WyrmCell *cells)
{
  WyrmSwatchId first[WYRM_MAX_CANVAS_WIDTH], last[WYRM_MAX_CANVAS_WIDTH];
  const bool all = field == WYRM_ALL_FIELDS;
  const int width = frame->shape.width;

  wyrm_draw_row (frame, all ? 0 : field, y, players, first);
  if (!all || frame->shape.n_fields == 1) {
    for (int x = 0; x < width; x++)
      cells[x] = (WyrmCell){ first[x], first[x] };
    return;
  }
  wyrm_draw_row (frame, frame->shape.n_fields - 1, y, players, last);
  for (int x = 0; x < width; x++)
    cells[x] = wyrm_cell (first[x], last[x]);
}

static size_t
size_of_cells (const WyrmFrame *frame)
{
  return sizeof (WyrmCell) * frame->shape.width * frame->shape.height;
}

WyrmCell *
wyrm_draw_cells (const WyrmFrame *frame)
{
  WyrmCell *cells = g_malloc (size_of_cells (frame));

  for (int y = 0; y < frame->shape.height; y++)
    wyrm_draw_cell_row (frame, WYRM_ALL_FIELDS, y, WYRM_ALL_PLAYERS,
                        &cells[y * frame->shape.width]);
  return cells;
}

WyrmCell *
wyrm_draw_sketch (const WyrmFrame *frame)
{
  return frame->sketch ? g_memdup2 (frame->sketch, size_of_cells (frame)) : wyrm_draw_cells (frame);
}

void
wyrm_frame_take_sketch (WyrmFrame *frame, WyrmCell *sketch)
{
  g_autofree WyrmCell *shown = wyrm_draw_cells (frame);

  if (frame->sketch != sketch)
    g_free (frame->sketch);
  frame->sketch = sketch;
  if (memcmp (shown, sketch, size_of_cells (frame)) == 0)
    g_clear_pointer (&frame->sketch, g_free);
}

/* How far a cell lies from the origin, after a flip or none. */
static int
from_origin (int cell, int origin, bool flipped)
{
  return flipped ? origin - 1 - cell : cell - origin;
}

void
wyrm_draw_on_screen (const WyrmDocument *document, const WyrmSprite *sprite, const WyrmFrame *frame,
                     const WyrmPlacement *placement, uint8_t *screen, int n_rows)
{
  WyrmSwatchId swatches[WYRM_MAX_CANVAS_WIDTH];
  const int tall = sprite->row_scanlines;

  for (int line = 0; line < frame->shape.height * tall; line++) {
    const int y = placement->y + from_origin (line, sprite->origin_y * tall, placement->flip_v);

    if (y < 0 || y >= n_rows)
      continue;
    wyrm_draw_row (frame, placement->field, line / tall, WYRM_ALL_PLAYERS, swatches);
    for (int clock = 0; clock < frame->shape.width; clock++) {
      const int x = placement->x + from_origin (clock, sprite->origin_x, placement->flip_h);
      const int column = (x % WYRM_SCREEN_WIDTH + WYRM_SCREEN_WIDTH) % WYRM_SCREEN_WIDTH;

      if (swatches[clock] != 0)
        screen[y * WYRM_SCREEN_WIDTH + column] = wyrm_color_value (
            &wyrm_document_find_swatch (document, swatches[clock])->color, placement->tv);
    }
  }
}

void
wyrm_inks_init (WyrmInks *inks, const WyrmDocument *document, const WyrmPalette *palette, WyrmTv tv)
{
  const WyrmEncoding encoding = wyrm_tv_info (tv)->encoding;

  *inks =
      (WyrmInks){ { wyrm_palette_rgb (palette, encoding, document->background.value[encoding]) } };
  for (guint i = 0; i < document->swatches->len; i++) {
    const WyrmSwatch *swatch = wyrm_document_swatch (document, i);

    inks->rgb[swatch->id] = wyrm_palette_rgb (palette, encoding, swatch->color.value[encoding]);
  }
}
