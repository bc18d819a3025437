/* What TIA values look like, and which one looks most like a given colour.
 *
 * RGB is for showing and matching only. Documents store TIA values.
 */
#pragma once

#include "tv/wyrm-tv.h"

#include <stddef.h>
#include <stdint.h>

enum {
  WYRM_N_TIA_COLORS = 128,
  WYRM_STELLA_PALETTE_SIZE = 3 * (128 + 128 + 8), /* RGB triples for NTSC, PAL and SECAM */
};

typedef uint32_t WyrmRgb; /* 0xRRGGBB, in sRGB */

typedef struct {
  WyrmRgb rgb[WYRM_N_TIA_COLORS][WYRM_N_ENCODINGS]; /* by TIA value / 2 */
} WyrmPalette;

/* A point in Oklab, where distance follows what the eye sees. Black to white is 1. */
typedef struct {
  float l, a, b;
} WyrmLab;

/* Stella 6.7's standard palette. */
const WyrmPalette *wyrm_palette_default (void);

/* Reads a Stella palette file, with the gamma that Stella gives it. Returns false if it has the
 * wrong size. */
bool wyrm_palette_init_from_stella (WyrmPalette *palette, const uint8_t *data, size_t size);

static inline WyrmRgb
wyrm_palette_rgb (const WyrmPalette *palette, WyrmEncoding encoding, uint8_t value)
{
  return palette->rgb[value >> 1][encoding];
}

/* The lowest of the TIA values that look nearest to rgb. Black is left out if avoid_black. */
uint8_t wyrm_palette_nearest (const WyrmPalette *palette, WyrmEncoding encoding, WyrmRgb rgb,
                              bool avoid_black);

WyrmLab wyrm_rgb_to_lab (WyrmRgb rgb);
float wyrm_lab_distance (WyrmLab first, WyrmLab second);

/* What the eye sees when two colours alternate: their mean in linear light. */
WyrmRgb wyrm_rgb_mix (WyrmRgb first, WyrmRgb second);
