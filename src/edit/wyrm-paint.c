#include "edit/wyrm-paint.h"

#include "model/wyrm-draw.h"

WyrmCell *
wyrm_paint_sketch (const WyrmFrame *frame, const WyrmMask *mask, WyrmCell ink, unsigned kept)
{
  WyrmCell *sketch = wyrm_draw_sketch (frame);
  WyrmCell staying[WYRM_MAX_CANVAS_WIDTH];

  for (int y = 0; y < frame->shape.height; y++) {
    /* Painting may cover a kept P1, since P0 is drawn over it, but never a kept P0. */
    wyrm_draw_cell_row (frame, WYRM_ALL_FIELDS, y, ink.b != 0 ? kept & 1 : kept, staying);
    for (int x = 0; x < frame->shape.width; x++) {
      if (mask->touched[y][x])
        sketch[y * frame->shape.width + x] = staying[x].b != 0 ? staying[x] : ink;
    }
  }
  return sketch;
}

int
wyrm_paint_bits (const WyrmTrack *track, const WyrmMask *mask, WyrmSwatchId swatch)
{
  int missed = 0;

  for (int y = 0; y < track->frame->shape.height; y++) {
    for (int x = 0; x < track->frame->shape.width; x++) {
      if (!mask->touched[y][x])
        continue;
      if (swatch == 0)
        wyrm_track_clear (track, x, y);
      else if (wyrm_track_light (track, x, y))
        wyrm_track_set_swatch (track, y, y, swatch);
      else
        missed++;
    }
  }
  return missed;
}
