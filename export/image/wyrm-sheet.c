#include "export/image/wyrm-sheet.h"

#include "export/image/wyrm-clip-renderer.h"
#include "model/wyrm-playback.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum { COLUMNS = 8 };

static void
paste (const WyrmReel *reel, const WyrmRgb *cells, guint32 *corner, int sheet_width)
{
  for (int y = 0; y < reel->height; y++) {
    for (int x = 0; x < reel->width; x++) {
      const WyrmRgb rgb = cells[wyrm_reel_cell_at (reel, x, y)];

      corner[y * sheet_width + x] = rgb & WYRM_UNLIT ? 0 : GUINT32_TO_BE (rgb << 8 | 0xFF);
    }
  }
}

GBytes *
wyrm_sheet_write (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  WyrmReel reel;

  if (!wyrm_reel_init (&reel, document, options, error))
    return NULL;

  const int n_fields = reel.alternates ? 2 : 1;
  const int n_pictures = wyrm_clip_length (reel.clip) * n_fields;
  const int columns = MIN (n_pictures, COLUMNS), rows = (n_pictures + COLUMNS - 1) / COLUMNS;

  if (!wyrm_reel_fit (&reel, options->animation.scale, columns * rows, WYRM_MAX_PICTURE_PIXELS,
                      error))
    return NULL;

  const int width = columns * reel.width, height = rows * reel.height;
  g_autofree guint32 *pixels = g_new0 (guint32, width * height);
  g_autofree WyrmRgb *cells = g_new (WyrmRgb, reel.n_clocks * reel.n_rows);

  for (int i = 0; i < n_pictures; i++) {
    wyrm_reel_draw (&reel, i / n_fields, i % n_fields, cells);
    paste (&reel, cells, &pixels[i / COLUMNS * reel.height * width + i % COLUMNS * reel.width],
           width);
  }

  g_autoptr (GdkPixbuf) sheet =
      gdk_pixbuf_new_from_data ((const guchar *) pixels, GDK_COLORSPACE_RGB, TRUE, 8, width, height,
                                width * (int) sizeof *pixels, NULL, NULL);
  char *png = NULL;
  gsize size = 0;

  return gdk_pixbuf_save_to_buffer (sheet, &png, &size, "png", error, NULL)
             ? g_bytes_new_take (png, size)
             : NULL;
}
