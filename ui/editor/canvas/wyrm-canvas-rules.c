/* What the canvas shows of a sprite's rules and of the artist's wishes: where no player reaches,
 * what a stroke would recolour, and which cells are protected. */
#include "ui/editor/canvas/wyrm-canvas-draw.h"

#include "app/workspace/wyrm-painting.h"
#include "edit/wyrm-layer.h"
#include "ui/common/wyrm-cairo.h"

/* Adds the boxes of the stretches of a row in which a flag is set. */
static void
add_runs (const WyrmCanvasState *state, cairo_t *cr, const bool *flags, int y)
{
  const int width = state->viewport->shape.width;

  for (int x = 0, end = 1; x < width; x = end++) {
    if (!flags[x])
      continue;
    while (end < width && flags[end])
      end++;

    const graphene_rect_t box = wyrm_viewport_box (state->viewport, (WyrmRect){ x, y, end - x, 1 });

    wyrm_cairo_box (cr, &box);
  }
}

void
wyrm_canvas_draw_unreachable (const WyrmCanvasState *state, cairo_t *cr)
{
  const WyrmTransaction at = wyrm_transaction_peek (state->workspace);
  const WyrmFrame *frame = wyrm_transaction_frame (&at);
  const WyrmShape shape = frame->shape;
  bool is_beyond[WYRM_MAX_CANVAS_WIDTH];

  if (shape.kind != WYRM_KIND_PLAYERS || wyrm_sprite_shifts (at.sprite))
    return;
  for (int y = 0; y < shape.height; y++) {
    for (int x = 0; x < shape.width; x++) {
      is_beyond[x] = true;
      for (int i = y; i < wyrm_frame_n_rows (frame); i += shape.height)
        is_beyond[x] &= wyrm_row_bit_at (&frame->rows[i], x) == 0;
    }
    add_runs (state, cr, is_beyond, y);
  }
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.35);
  cairo_fill (cr);
}

void
wyrm_canvas_draw_recoloring (const WyrmCanvasState *state, cairo_t *cr, WyrmPoint pen)
{
  const WyrmTransaction at = wyrm_transaction_peek (state->workspace);
  const WyrmFrame *frame = wyrm_transaction_frame (&at);
  const WyrmRgb ink = wyrm_editor_get_inks (at.editor)->rgb[at.cursor.ink.b];
  const int field = MAX (at.cursor.field, 0);
  WyrmSwatchId own[WYRM_MAX_CANVAS_WIDTH], above[WYRM_MAX_CANVAS_WIDTH];
  bool changes[WYRM_MAX_CANVAS_WIDTH];
  WyrmRect rows;
  int layer;

  if (!wyrm_painting_foresee (&at, pen.y, &layer, &rows))
    return;
  for (int y = rows.y; y < rows.y + rows.height; y++) {
    wyrm_draw_row (frame, field, y, 1U << layer, own);
    wyrm_draw_row (frame, field, y, (1U << layer) - 1, above);
    for (int x = 0; x < frame->shape.width; x++)
      changes[x] = above[x] == 0 && (own[x] != 0 || wyrm_layer_is_background (frame->shape, layer));
    add_runs (state, cr, changes, y);
  }
  cairo_save (cr);
  cairo_clip (cr);
  wyrm_cairo_set_rgb (cr, ink);
  cairo_paint_with_alpha (cr, 0.55);
  cairo_restore (cr);
}

void
wyrm_canvas_draw_protection (const WyrmCanvasState *state, cairo_t *cr)
{
  enum { TILE = 6 };
  const WyrmFrame *frame = wyrm_editor_get_frame (wyrm_workspace_get_editor (state->workspace));

  if (frame->protection == NULL)
    return;

  /* Dots of black and white show on any colour. */
  cairo_surface_t *tile = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, TILE, TILE);
  uint32_t *pixels = (uint32_t *) cairo_image_surface_get_data (tile);

  pixels[0] = pixels[1] = pixels[TILE] = pixels[TILE + 1] = 0xFFFFFFFF;
  pixels[2] = pixels[TILE + 2] = pixels[2 * TILE] = pixels[2 * TILE + 1] = 0xFF000000;
  cairo_surface_mark_dirty (tile);
  for (int y = 0; y < frame->shape.height; y++)
    add_runs (state, cr, &frame->protection[y * frame->shape.width], y);
  cairo_set_source_surface (cr, tile, state->viewport->x, state->viewport->y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_fill (cr);
  cairo_surface_destroy (tile);
}
