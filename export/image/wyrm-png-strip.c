#include "export/image/wyrm-png-strip.h"

#include "model/wyrm-draw.h"
#include "model/wyrm-error.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

enum { CHANNELS = 4 };

static void
draw_frame (const WyrmFrame *frame, const WyrmInks *inks, guint8 *corner, int stride)
{
  WyrmCell cells[WYRM_MAX_CANVAS_WIDTH];

  for (int y = 0; y < frame->shape.height; y++) {
    wyrm_draw_cell_row (frame, WYRM_ALL_FIELDS, y, WYRM_ALL_PLAYERS, cells);
    for (int x = 0; x < frame->shape.width; x++) {
      const guint32 rgba =
          cells[x].b == 0 ? 0 : GUINT32_TO_BE (wyrm_inks_cell (inks, cells[x]) << 8 | 0xFF);

      memcpy (&corner[y * stride + x * CHANNELS], &rgba, CHANNELS);
    }
  }
}

GBytes *
wyrm_png_write (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  const WyrmSprite *sprite = wyrm_export_sprite (document, options);
  const int width = sprite->shape.width * (int) sprite->frames->len;
  const int height = sprite->shape.height;
  const int stride = width * CHANNELS;

  if (width * height > WYRM_MAX_PICTURE_PIXELS) {
    wyrm_fail (error, WYRM_ERROR_LIMIT,
               _ ("the frames of “%s” make a picture of %d pixels, but the limit is %d"),
               sprite->name, width * height, WYRM_MAX_PICTURE_PIXELS);
    return NULL;
  }

  g_autofree guint8 *pixels = g_malloc_n (height, stride);
  WyrmInks inks;

  wyrm_inks_init (&inks, document, options->palette ? options->palette : wyrm_palette_default (),
                  options->tv);
  for (guint i = 0; i < sprite->frames->len; i++)
    draw_frame (wyrm_sprite_frame (sprite, i), &inks, &pixels[i * sprite->shape.width * CHANNELS],
                stride);

  g_autoptr (GdkPixbuf) strip = gdk_pixbuf_new_from_data (pixels, GDK_COLORSPACE_RGB, TRUE, 8,
                                                          width, height, stride, NULL, NULL);
  char *data = NULL;
  gsize size = 0;

  /* The mark tells an import that a picture with nothing transparent has no background. */
  if (!gdk_pixbuf_save_to_buffer (strip, &data, &size, "png", error, "tEXt::Software", "Wyrm",
                                  NULL))
    return NULL;
  return g_bytes_new_take (data, size);
}
