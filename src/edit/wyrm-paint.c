#include "edit/wyrm-paint.h"

#include "edit/wyrm-track.h"

int
wyrm_paint_bits (WyrmSprite *sprite, guint frame_index, const WyrmBrush *brush,
                 const WyrmMask *mask)
{
  const WyrmTrack track = wyrm_track (sprite, frame_index, MAX (brush->field, 0), brush->player);
  int missed = 0;

  for (int y = 0; y < sprite->shape.height; y++) {
    for (int x = 0; x < sprite->shape.width; x++) {
      if (!mask->touched[y][x])
        continue;
      if (brush->ink.b == 0)
        wyrm_track_clear (&track, x, y);
      else
        missed += !wyrm_track_light (&track, x, y, brush->ink.b);
    }
  }
  return missed;
}
