#include "app/preview/wyrm-screen.h"

#include <glib.h>
#include <string.h>

#define OPAQUE 0xFF000000U

/* The source pixels under one scaled pixel. Its own extent is start to start + from, in units of
 * which a source pixel has `to`. */
typedef struct {
  int first, last;
  int start, from, to;
} Span;

void
wyrm_screen_show (WyrmScreen *screen, const uint8_t *values, int rows, const WyrmPalette *palette,
                  WyrmTv tv, int blend)
{
  g_return_if_fail (rows > 0 && rows <= WYRM_MAX_SCREEN_ROWS);

  wyrm_phosphor_show (screen->pixels, values, (size_t) rows * WYRM_SCREEN_WIDTH, palette,
                      wyrm_tv_info (tv)->encoding, rows == screen->rows ? blend : WYRM_BLEND_RAW);
  screen->rows = rows;
}

static Span
span_of (int index, int from, int to)
{
  const int start = index * from;

  return (Span){ start / to, (start + from - 1) / to, start, from, to };
}

static inline uint32_t
mean (const uint32_t *source, int stride, const Span *span)
{
  const uint32_t first = source[span->first * stride];
  unsigned red = 0, green = 0, blue = 0;

  if (span->last - span->first < 2 && first == source[span->last * stride])
    return OPAQUE | first;

  for (int i = span->first; i <= span->last; i++) {
    const uint32_t pixel = source[i * stride];
    const unsigned weight =
        MIN (span->start + span->from, (i + 1) * span->to) - MAX (span->start, i * span->to);

    red += weight * (pixel >> 16 & 0xFF);
    green += weight * (pixel >> 8 & 0xFF);
    blue += weight * (pixel & 0xFF);
  }
  return OPAQUE | red / span->from << 16 | green / span->from << 8 | blue / span->from;
}

void
wyrm_screen_scale (const WyrmScreen *screen, WyrmRect part, uint32_t *pixels, int width, int height)
{
  g_return_if_fail (part.height > 0 && part.y + part.height <= screen->rows && width > 0 &&
                    height > 0);

  const WyrmRgb *corner = &screen->pixels[part.y * WYRM_SCREEN_WIDTH + part.x];
  g_autofree uint32_t *wide = g_new0 (uint32_t, (size_t) width * part.height);
  g_autofree Span *columns = g_new (Span, width);

  for (int x = 0; x < width; x++)
    columns[x] = span_of (x, part.width, width);
  for (int row = 0; row < part.height; row++) {
    /* Most rows are like the one above. */
    if (row > 0 && memcmp (&corner[row * WYRM_SCREEN_WIDTH], &corner[(row - 1) * WYRM_SCREEN_WIDTH],
                           part.width * sizeof *corner) == 0) {
      memcpy (&wide[row * width], &wide[(row - 1) * width], width * sizeof *wide);
      continue;
    }
    for (int x = 0; x < width; x++)
      wide[row * width + x] = mean (&corner[row * WYRM_SCREEN_WIDTH], 1, &columns[x]);
  }

  for (int y = 0; y < height; y++) {
    const Span rows = span_of (y, part.height, height);

    if (rows.first == rows.last) {
      memcpy (&pixels[y * width], &wide[rows.first * width], width * sizeof *pixels);
      continue;
    }
    for (int x = 0; x < width; x++)
      pixels[y * width + x] = mean (&wide[x], width, &rows);
  }
}
