/* libpng turns indexed, grey, 16-bit and interlaced files into 8-bit RGBA. No gamma or profile is
 * applied, so palette colours stay exact. gdk-pixbuf would accept a file that lacks rows. */
#include "import/picture/wyrm-image-sequence.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>
#include <png.h>

/* A chunk is a length, a type, the data and a checksum. IHDR comes first. */
enum {
  SIGNATURE_SIZE = 8,
  LENGTH_SIZE = 4,
  CHUNK_OVERHEAD = 12,
  WIDTH_AT = 16,
  HEIGHT_AT = 20,
  HEADER_END = 24
};

static const char own_mark[] = "tEXtSoftware\0Wyrm";

typedef struct {
  const char *path;
  const guint8 *data;
  gsize size, offset;
  GError **error;
} Reader;

static void
damaged (const Reader *reader, const char *cause)
{
  wyrm_fail (reader->error, WYRM_ERROR_MALFORMED, _ ("%s: the PNG is damaged (%s); save it again"),
             reader->path, cause);
}

static void
give_up (png_struct *png, const char *cause)
{
  damaged (png_get_error_ptr (png), cause);
  png_longjmp (png, 1);
}

static void
ignore_warning (png_struct *png, const char *message)
{
}

static void
read_bytes (png_struct *png, png_byte *buffer, size_t count)
{
  Reader *reader = png_get_io_ptr (png);

  if (count > reader->size - reader->offset)
    png_error (png, _ ("it is cut short"));
  memcpy (buffer, reader->data + reader->offset, count);
  reader->offset += count;
}

/* Whether a chunk's type and data begin with these bytes. */
static bool
has_chunk (const Reader *reader, const char *start, gsize length)
{
  for (guint64 at = SIGNATURE_SIZE; at + LENGTH_SIZE + length <= reader->size;
       at += CHUNK_OVERHEAD + (guint64) png_get_uint_32 (reader->data + at)) {
    if (memcmp (reader->data + at + LENGTH_SIZE, start, length) == 0)
      return true;
  }
  return false;
}

/* An error leaves by longjmp, so this must own nothing. */
static void
read_rows (png_struct *png, png_info *info, const WyrmImageSequence *images, WyrmPixel *pixels)
{
  png_set_user_limits (png, WYRM_MAX_PICTURE_PIXELS, WYRM_MAX_PICTURE_PIXELS);
  /* Skips text, profiles and every other chunk that the pixels do not need. */
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_read_info (png, info);
  png_set_expand (png);
  png_set_scale_16 (png);
  png_set_gray_to_rgb (png);
  png_set_add_alpha (png, 0xFF, PNG_FILLER_AFTER);

  const int n_passes = png_set_interlace_handling (png);

  png_read_update_info (png, info);
  for (int i = 0; i < n_passes * images->height; i++)
    png_read_row (png, (png_byte *) &pixels[i % images->height * images->width], NULL);
  png_read_end (png, NULL);
}

static bool
try_rows (png_struct *png, png_info *info, const WyrmImageSequence *images, WyrmPixel *pixels)
{
  if (setjmp (png_jmpbuf (png)))
    return false;
  read_rows (png, info, images, pixels);
  return true;
}

static bool
read_pixels (Reader *reader, const WyrmImageSequence *images, WyrmPixel *pixels)
{
  png_struct *png = png_create_read_struct (PNG_LIBPNG_VER_STRING, reader, give_up, ignore_warning);
  png_info *info = png_create_info_struct (png);

  png_set_read_fn (png, reader, read_bytes);
  if (info == NULL)
    wyrm_image_sequence_lacks_memory (images, reader->error);

  const bool whole = info != NULL && try_rows (png, info, images, pixels);

  png_destroy_read_struct (&png, &info, NULL);
  return whole;
}

WyrmImageSequence *
wyrm_png_decode (GBytes *contents, const char *path, GError **error)
{
  Reader reader = { .path = path, .error = error };

  reader.data = g_bytes_get_data (contents, &reader.size);
  if (reader.size < HEADER_END || memcmp (reader.data + WIDTH_AT - 4, "IHDR", 4) != 0) {
    damaged (&reader, _ ("it has no header"));
    return NULL;
  }

  g_autoptr (WyrmImageSequence) images =
      wyrm_image_sequence_new (path, png_get_uint_32 (reader.data + WIDTH_AT),
                               png_get_uint_32 (reader.data + HEIGHT_AT), 1, error);
  g_autofree WyrmPixel *pixels = images ? wyrm_image_sequence_blank (images, error) : NULL;

  if (pixels == NULL || !read_pixels (&reader, images, pixels) ||
      !wyrm_image_sequence_add (images, pixels, 0, error))
    return NULL;
  images->is_first_of_many = has_chunk (&reader, "acTL", strlen ("acTL"));
  images->is_own = has_chunk (&reader, own_mark, sizeof own_mark - 1);
  return g_steal_pointer (&images);
}
