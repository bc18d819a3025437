#include "export/image/wyrm-sheet.h"

#include "export/image/wyrm-clip-renderer.h"
#include "export/image/wyrm-png.h"
#include "model/wyrm-playback.h"

enum { COLUMNS = 8 };

static void
paste (const WyrmClipRenderer *renderer, const WyrmRgb *cells, guint32 *corner, int sheet_width)
{
  for (int y = 0; y < renderer->height; y++) {
    for (int x = 0; x < renderer->width; x++) {
      const WyrmRgb rgb = cells[wyrm_clip_renderer_cell_at (renderer, x, y)];

      corner[y * sheet_width + x] = rgb & WYRM_UNLIT ? 0 : wyrm_png_pixel (rgb);
    }
  }
}

GBytes *
wyrm_sheet_write (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  WyrmClipRenderer renderer;

  if (!wyrm_clip_renderer_init (&renderer, document, options, error))
    return NULL;

  const int n_fields = renderer.alternates ? 2 : 1;
  const int n_pictures = wyrm_clip_length (renderer.clip) * n_fields;
  const int columns = MIN (n_pictures, COLUMNS), rows = (n_pictures + COLUMNS - 1) / COLUMNS;

  if (!wyrm_clip_renderer_fit (&renderer, options->animation.scale, columns * rows,
                               WYRM_MAX_PICTURE_PIXELS, error))
    return NULL;

  const int width = columns * renderer.width, height = rows * renderer.height;
  g_autofree guint32 *pixels = g_new0 (guint32, width * height);
  g_autofree WyrmRgb *cells = g_new (WyrmRgb, renderer.n_clocks * renderer.n_rows);

  for (int i = 0; i < n_pictures; i++) {
    wyrm_clip_renderer_draw (&renderer, i / n_fields, i % n_fields, cells);
    paste (&renderer, cells,
           &pixels[i / COLUMNS * renderer.height * width + i % COLUMNS * renderer.width], width);
  }
  return wyrm_png_encode (pixels, width, height, NULL, error);
}
