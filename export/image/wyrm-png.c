#include "export/image/wyrm-png.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

GBytes *
wyrm_png_encode (const guint32 *pixels, int width, int height, const char *software, GError **error)
{
  g_autoptr (GdkPixbuf) image =
      gdk_pixbuf_new_from_data ((const guchar *) pixels, GDK_COLORSPACE_RGB, TRUE, 8, width, height,
                                width * (int) sizeof *pixels, NULL, NULL);
  char *png = NULL;
  gsize size = 0;

  if (!gdk_pixbuf_save_to_buffer (image, &png, &size, "png", error,
                                  software != NULL ? "tEXt::Software" : NULL, software, NULL))
    return NULL;
  return g_bytes_new_take (png, size);
}
