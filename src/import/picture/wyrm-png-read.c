/* gdk-pixbuf turns indexed, grey, 16-bit and interlaced files into 8-bit RGB. It applies no gamma
 * or profile, so palette colours stay exact. */
#include "import/picture/wyrm-film.h"

#include "model/wyrm-error.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

/* A chunk is a length, a type, the data and a checksum. IHDR comes first. */
enum { SIGNATURE_SIZE = 8, CHUNK_OVERHEAD = 12, WIDTH_AT = 16, HEIGHT_AT = 20, HEADER_END = 24 };

static gint64
number_at (const guint8 *data)
{
  return (gint64) data[0] << 24 | data[1] << 16 | data[2] << 8 | data[3];
}

static bool
has_chunk (const guint8 *data, gsize size, const char *type)
{
  for (guint64 at = SIGNATURE_SIZE; at + CHUNK_OVERHEAD <= size;
       at += CHUNK_OVERHEAD + number_at (data + at)) {
    if (memcmp (data + at + 4, type, 4) == 0)
      return true;
  }
  return false;
}

static GdkPixbuf *
load (GBytes *contents, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type ("png", error);

  if (loader == NULL || !gdk_pixbuf_loader_write_bytes (loader, contents, error) ||
      !gdk_pixbuf_loader_close (loader, error))
    return NULL;

  GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);

  if (pixbuf == NULL) {
    wyrm_fail (error, WYRM_ERROR_MALFORMED, _ ("it holds no pixels"));
    return NULL;
  }
  /* Rows of four channels have no padding. */
  return gdk_pixbuf_get_has_alpha (pixbuf) ? g_object_ref (pixbuf)
                                           : gdk_pixbuf_add_alpha (pixbuf, FALSE, 0, 0, 0);
}

static WyrmFilm *
damaged (const char *path, const char *cause, GError **error)
{
  wyrm_fail (error, WYRM_ERROR_MALFORMED, _ ("%s: the PNG is damaged (%s); save it again"), path,
             cause);
  return NULL;
}

WyrmFilm *
wyrm_png_decode (GBytes *contents, const char *path, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (contents, &size);

  if (size < HEADER_END || memcmp (data + WIDTH_AT - 4, "IHDR", 4) != 0)
    return damaged (path, _ ("it has no header"), error);

  g_autoptr (WyrmFilm) film =
      wyrm_film_new (path, number_at (data + WIDTH_AT), number_at (data + HEIGHT_AT), 1, error);

  if (film == NULL)
    return NULL;
  /* The loader would show half of a file that is cut short. */
  if (!has_chunk (data, size, "IEND"))
    return damaged (path, _ ("it is cut short"), error);

  g_autoptr (GError) cause = NULL;
  g_autoptr (GdkPixbuf) pixbuf = load (contents, &cause);

  if (pixbuf == NULL && (cause == NULL || g_error_matches (cause, GDK_PIXBUF_ERROR,
                                                           GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))) {
    wyrm_film_lacks_memory (film, error);
    return NULL;
  }
  if (pixbuf == NULL)
    return damaged (path, cause->message, error);
  film->is_first_of_many = has_chunk (data, size, "acTL");
  if (!wyrm_film_add (film, (const WyrmPixel *) gdk_pixbuf_read_pixels (pixbuf), 0, error))
    return NULL;
  return g_steal_pointer (&film);
}
