#include "export/image/wyrm-png-strip.h"

#include "export/image/wyrm-png.h"
#include "model/wyrm-draw.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>

static void
draw_frame (const WyrmFrame *frame, const WyrmInks *inks, guint32 *corner, int stride)
{
  WyrmCell cells[WYRM_MAX_CANVAS_WIDTH];

  for (int y = 0; y < frame->shape.height; y++) {
    wyrm_draw_cell_row (frame, WYRM_ALL_FIELDS, y, WYRM_ALL_PLAYERS, cells);
    for (int x = 0; x < frame->shape.width; x++)
      corner[y * stride + x] =
          cells[x].b == 0 ? 0 : wyrm_png_pixel (wyrm_inks_cell (inks, cells[x]));
  }
}

GBytes *
wyrm_png_write (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  const WyrmSprite *sprite = wyrm_export_sprite (document, options);
  const int width = sprite->shape.width * (int) sprite->frames->len;
  const int height = sprite->shape.height;

  if (width * height > WYRM_MAX_PICTURE_PIXELS) {
    wyrm_fail (error, WYRM_ERROR_LIMIT,
               _ ("the frames of “%s” make a picture of %d pixels, but the limit is %d"),
               sprite->name, width * height, WYRM_MAX_PICTURE_PIXELS);
    return NULL;
  }

  g_autofree guint32 *pixels = g_new (guint32, width * height);
  WyrmInks inks;

  wyrm_inks_init (&inks, document, options->palette ? options->palette : wyrm_palette_default (),
                  options->tv);
  for (guint i = 0; i < sprite->frames->len; i++)
    draw_frame (wyrm_sprite_frame (sprite, i), &inks, &pixels[i * sprite->shape.width], width);

  /* An import reads this name. It then takes only transparent pixels as unlit, even if there are
   * none. */
  return wyrm_png_encode (pixels, width, height, "Wyrm", error);
}
