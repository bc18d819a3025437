#include "ui/common/wyrm-image-surface.h"

enum { MAX_SIDE = 2048 };

typedef struct {
  char *path;
  GBytes *contents;
} File;

gpointer
wyrm_image_file_new (const char *path, GBytes *contents)
{
  return g_memdup2 (&(File){ g_strdup (path), g_bytes_ref (contents) }, sizeof (File));
}

gpointer
wyrm_image_file_read (gpointer file, WyrmProgress *progress, GError **error)
{
  const File *self = file;

  return wyrm_image_sequence_read (self->contents, self->path, wyrm_fetch_file, progress, error);
}

void
wyrm_image_file_free (gpointer file)
{
  File *self = file;

  g_free (self->path);
  g_bytes_unref (self->contents);
  g_free (self);
}

static uint32_t
premultiply (WyrmPixel pixel)
{
  const uint32_t alpha = pixel.a;

  return alpha << 24 | pixel.r * alpha / 255 << 16 | pixel.g * alpha / 255 << 8 |
         pixel.b * alpha / 255;
}

cairo_surface_t *
wyrm_image_surface_new (const WyrmImageSequence *images, guint index, WyrmRect area)
{
  const gint64 width = MIN (area.width, MAX_SIDE), height = MIN (area.height, MAX_SIDE);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) width, (int) height);
  uint32_t *to = (uint32_t *) cairo_image_surface_get_data (surface);

  for (gint64 y = 0; to != NULL && y < height; y++) {
    const WyrmPixel *row = wyrm_image_sequence_pixels (images, index) +
                           (area.y + y * area.height / height) * images->width;

    for (gint64 x = 0; x < width; x++)
      *to++ = premultiply (row[area.x + x * area.width / width]);
  }
  cairo_surface_mark_dirty (surface);
  return surface;
}
