/* What a television shows: the last frame in RGB, over the afterglow of those before it.
 *
 * The caller owns it. It holds no pointers and is 175 KB, so put it on the heap. { 0 } is off.
 */
#pragma once

#include "model/wyrm-rect.h"
#include "tv/wyrm-phosphor.h"

typedef struct {
  int rows;
  WyrmRgb pixels[WYRM_MAX_SCREEN_ROWS * WYRM_SCREEN_WIDTH];
} WyrmScreen;

/* Shows 160 x rows TIA values. blend is WYRM_BLEND_RAW, which also ends any afterglow, or
 * WYRM_BLEND_PHOSPHOR. */
void wyrm_screen_show (WyrmScreen *screen, const uint8_t *values, int rows,
                       const WyrmPalette *palette, WyrmTv tv, int blend);

/* Fills width x height pixels of 0xFFRRGGBB with a part of the screen, each the mean of the area
 * that it covers. So edges stay sharp, all clocks are equally wide, and no scanline is lost in a
 * small picture. */
void wyrm_screen_scale (const WyrmScreen *screen, WyrmRect part, uint32_t *pixels, int width,
                        int height);
