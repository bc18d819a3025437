#include "tv/wyrm-palette.h"

#include <math.h>
#include <stdlib.h>

static const WyrmPalette standard = { {
#include "wyrm-palette-table.inc"
} };

const WyrmPalette *
wyrm_palette_default (void)
{
  return &standard;
}

/* Stella raises every palette to a gamma. Its rounding then moves a channel by a level or two, so a
 * colour that near to the standard one is that one. */
static WyrmRgb
as_stella_shows (const uint8_t *triple, WyrmRgb usual)
{
  WyrmRgb rgb = 0;
  bool is_usual = true;

  for (int i = 0; i < 3; i++) {
    const int level = (int) lroundf (255 * powf ((float) triple[i] / 255, 1.1333F));

    rgb = rgb << 8 | level;
    is_usual &= abs (level - (int) (usual >> (16 - 8 * i) & 0xFF)) <= 2;
  }
  return is_usual ? usual : rgb;
}

bool
wyrm_palette_init_from_stella (WyrmPalette *palette, const uint8_t *data, size_t size)
{
  if (size != WYRM_STELLA_PALETTE_SIZE)
    return false;

  for (WyrmEncoding encoding = 0; encoding < WYRM_N_ENCODINGS; encoding++) {
    for (int i = 0; i < WYRM_N_TIA_COLORS; i++) {
      /* SECAM ignores the hue. */
      const int entry = encoding == WYRM_ENCODING_SECAM ? i % 8 : i;
      const uint8_t *triple = data + 3 * (encoding * WYRM_N_TIA_COLORS + entry);

      palette->rgb[i][encoding] = as_stella_shows (triple, standard.rgb[i][encoding]);
    }
  }
  return true;
}

static float
to_linear (WyrmRgb rgb, int shift)
{
  const float level = (float) (rgb >> shift & 0xFF) / 255;

  return level <= 0.04045F ? level / 12.92F : powf ((level + 0.055F) / 1.055F, 2.4F);
}

static WyrmRgb
from_linear (float light, int shift)
{
  const float level =
      light <= 0.0031308F ? light * 12.92F : 1.055F * powf (light, 1 / 2.4F) - 0.055F;

  return (WyrmRgb) lroundf (level * 255) << shift;
}

/* The matrices are those of Björn Ottosson's definition of Oklab. */
WyrmLab
wyrm_rgb_to_lab (WyrmRgb rgb)
{
  const float r = to_linear (rgb, 16), g = to_linear (rgb, 8), b = to_linear (rgb, 0);
  const float l = cbrtf (0.4122214708F * r + 0.5363325363F * g + 0.0514459929F * b);
  const float m = cbrtf (0.2119034982F * r + 0.6806995451F * g + 0.1073969566F * b);
  const float s = cbrtf (0.0883024619F * r + 0.2817188376F * g + 0.6299787005F * b);

  return (WyrmLab){
    0.2104542553F * l + 0.7936177850F * m - 0.0040720468F * s,
    1.9779984951F * l - 2.4285922050F * m + 0.4505937099F * s,
    0.0259040371F * l + 0.7827717662F * m - 0.8086757660F * s,
  };
}

/* Hue and saturation count double, or else white would match a pale blue of the same lightness. */
float
wyrm_lab_distance (WyrmLab first, WyrmLab second)
{
  const float l = first.l - second.l, a = first.a - second.a, b = first.b - second.b;

  return sqrtf (l * l + 4 * (a * a + b * b));
}

uint8_t
wyrm_palette_nearest (const WyrmPalette *palette, WyrmEncoding encoding, WyrmRgb rgb,
                      bool avoid_black)
{
  const WyrmLab wanted = wyrm_rgb_to_lab (rgb);
  float least = INFINITY;
  int nearest = 0;

  for (int i = 0; i < WYRM_N_TIA_COLORS; i++) {
    const WyrmRgb candidate = palette->rgb[i][encoding];
    const float distance = wyrm_lab_distance (wanted, wyrm_rgb_to_lab (candidate));

    if (distance < least && !(avoid_black && candidate == palette->rgb[0][encoding])) {
      least = distance;
      nearest = i;
    }
  }
  return nearest * 2;
}

WyrmRgb
wyrm_rgb_mix (WyrmRgb first, WyrmRgb second)
{
  WyrmRgb mixed = 0;

  if (first == second)
    return first;
  for (int shift = 0; shift < 24; shift += 8)
    mixed |= from_linear ((to_linear (first, shift) + to_linear (second, shift)) / 2, shift);
  return mixed;
}
