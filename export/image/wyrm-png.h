/* The PNG encoder. */
#pragma once

#include "tv/wyrm-palette.h"

#include <glib.h>

/* An opaque pixel for wyrm_png_encode. A transparent one is 0. */
static inline guint32
wyrm_png_pixel (WyrmRgb rgb)
{
  return GUINT32_TO_BE (rgb << 8 | 0xFF);
}

/* pixels go row by row from the top. software is the text of the Software chunk, or NULL. */
GBytes *wyrm_png_encode (const guint32 *pixels, int width, int height, const char *software,
                         GError **error);
