/* BMP, through gdk-pixbuf. The header is read here first, since gdk-pixbuf would accept a file that
 * lacks rows, and knows nothing of the limits. */
#include "import/picture/wyrm-image-sequence.h"

#include "model/wyrm-error.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

/* The oldest header has 12 bytes, and sides of 16 bits. */
enum {
  PIXELS_AT = 10,
  HEADER_SIZE_AT = 14,
  WIDTH_AT = 18,
  OLDEST_HEADER = 12,
  COMPRESSION_AT = 30,
  PACKED_SIZE_AT = 34
};
enum { RLE_8 = 1, RLE_4 = 2 };

typedef struct {
  gint64 width, height;
  guint64 end; /* of the pixels in the file */
} Header;

/* Bytes past the end count as zeros. */
static guint32
read_number (GBytes *contents, gsize at, gsize size)
{
  const guint8 *data = g_bytes_get_region (contents, 1, at, size);
  guint32 value = 0;

  for (gsize i = 0; data != NULL && i < size; i++)
    value |= (guint32) data[i] << 8 * i;
  return value;
}

/* A negative height means that the top row comes first. */
static Header
read_header (GBytes *contents)
{
  const gsize side = read_number (contents, HEADER_SIZE_AT, 4) == OLDEST_HEADER ? 2 : 4;
  const guint32 compression = side == 4 ? read_number (contents, COMPRESSION_AT, 4) : 0;
  const guint64 depth = read_number (contents, WIDTH_AT + 2 * side + 2, 2);
  Header header = { ABS ((gint64) (gint32) read_number (contents, WIDTH_AT, side)),
                    ABS ((gint64) (gint32) read_number (contents, WIDTH_AT + side, side)),
                    read_number (contents, PIXELS_AT, 4) };

  header.end += compression == RLE_8 || compression == RLE_4
                    ? read_number (contents, PACKED_SIZE_AT, 4)
                    : (header.width * depth + 31) / 32 * 4 * header.height;
  return header;
}

static GdkPixbuf *
load (GBytes *contents, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type ("bmp", error);

  if (loader == NULL || !gdk_pixbuf_loader_write_bytes (loader, contents, error) ||
      !gdk_pixbuf_loader_close (loader, error))
    return NULL;
  return gdk_pixbuf_add_alpha (gdk_pixbuf_loader_get_pixbuf (loader), FALSE, 0, 0, 0);
}

WyrmImageSequence *
wyrm_bmp_decode (GBytes *contents, const char *path, WyrmProgress *progress, GError **error)
{
  const Header header = read_header (contents);
  const gsize size = g_bytes_get_size (contents);
  g_autoptr (GError) cause = NULL;
  g_autoptr (WyrmImageSequence) images =
      wyrm_image_sequence_new (path, MAX (header.width, 1), MAX (header.height, 1), 1, error);

  if (images == NULL)
    return NULL;

  g_autoptr (GdkPixbuf) pixbuf =
      header.end <= size && size >= COMPRESSION_AT ? load (contents, &cause) : NULL;

  if (pixbuf == NULL ||
      gdk_pixbuf_get_rowstride (pixbuf) != images->width * (int) sizeof (WyrmPixel) ||
      gdk_pixbuf_get_height (pixbuf) != images->height) {
    wyrm_fail (error, WYRM_ERROR_MALFORMED, _ ("%s: the BMP is damaged (%s); save it again"), path,
               cause != NULL ? cause->message : _ ("it is cut short"));
    return NULL;
  }
  return wyrm_image_sequence_add (images, (const WyrmPixel *) gdk_pixbuf_read_pixels (pixbuf), 0,
                                  error)
             ? g_steal_pointer (&images)
             : NULL;
}
