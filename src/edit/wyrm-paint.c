#include "edit/wyrm-paint.h"

#include "model/wyrm-draw.h"

WyrmCell *
wyrm_paint_sketch (const WyrmFrame *frame, const WyrmMask *mask, WyrmCell ink)
{
  WyrmCell *sketch = wyrm_draw_sketch (frame);

  for (int y = 0; y < frame->shape.height; y++) {
    for (int x = 0; x < frame->shape.width; x++) {
      if (mask->touched[y][x])
        sketch[y * frame->shape.width + x] = ink;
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
      else
        missed += !wyrm_track_light (track, x, y, swatch);
    }
  }
  return missed;
}
