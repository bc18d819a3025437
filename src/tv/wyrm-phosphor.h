/* Turns a frame of TIA values into RGB, with the afterglow of the frames before it. */
#pragma once

#include "tv/wyrm-palette.h"

enum {
  WYRM_BLEND_RAW = 0,
  WYRM_BLEND_PHOSPHOR = 50, /* Stella's default */
};

/* Updates n pixels of shown, which holds the frame before. As in Stella, each channel becomes the
 * greater of its new level and blend per cent of its old one. */
void wyrm_phosphor_show (WyrmRgb *shown, const uint8_t *values, size_t n,
                         const WyrmPalette *palette, WyrmEncoding encoding, int blend);
