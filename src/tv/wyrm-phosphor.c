#include "tv/wyrm-phosphor.h"

#include <glib.h>

static WyrmRgb
glow (WyrmRgb fresh, WyrmRgb before, int blend)
{
  WyrmRgb shown = 0;

  for (int shift = 0; shift < 24; shift += 8) {
    const WyrmRgb faded = (before >> shift & 0xFF) * blend / 100;

    shown |= MAX (fresh >> shift & 0xFF, faded) << shift;
  }
  return shown;
}

void
wyrm_phosphor_show (WyrmRgb *shown, const uint8_t *values, size_t n, const WyrmPalette *palette,
                    WyrmEncoding encoding, int blend)
{
  for (size_t i = 0; i < n; i++) {
    const WyrmRgb fresh = wyrm_palette_rgb (palette, encoding, values[i]);

    if (fresh != shown[i])
      shown[i] = glow (fresh, shown[i], blend);
  }
}
