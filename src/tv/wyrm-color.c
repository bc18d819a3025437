#include "tv/wyrm-color.h"

/* Black is suggested only for black: any other colour would vanish on the usual background. */
static uint8_t
translate (uint8_t value, WyrmEncoding from, WyrmEncoding to)
{
  const WyrmPalette *palette = wyrm_palette_default ();
  const WyrmRgb rgb = wyrm_palette_rgb (palette, from, value);

  return wyrm_palette_nearest (palette, to, rgb, rgb != 0);
}

static void
suggest (WyrmColor *color)
{
  for (WyrmEncoding encoding = WYRM_ENCODING_PAL; encoding < WYRM_N_ENCODINGS; encoding++) {
    if (!color->pinned[encoding])
      color->value[encoding] =
          translate (color->value[WYRM_ENCODING_NTSC], WYRM_ENCODING_NTSC, encoding);
  }
}

WyrmColor
wyrm_color_from_value (WyrmEncoding encoding, uint8_t value)
{
  WyrmColor color = { 0 };

  if (encoding != WYRM_ENCODING_NTSC)
    wyrm_color_set (&color, WYRM_ENCODING_NTSC, translate (value, encoding, WYRM_ENCODING_NTSC));
  wyrm_color_set (&color, encoding, value);
  return color;
}

void
wyrm_color_set (WyrmColor *color, WyrmEncoding encoding, uint8_t value)
{
  color->value[encoding] = value & 0xFE;
  if (encoding == WYRM_ENCODING_NTSC)
    suggest (color);
  else
    color->pinned[encoding] = true;
}

void
wyrm_color_unpin (WyrmColor *color, WyrmEncoding encoding)
{
  color->pinned[encoding] = false;
  suggest (color);
}
