/* libpng turns indexed, grey, 16-bit and interlaced files into 8-bit RGBA. No gamma or profile is
 * applied, so palette colours stay exact. gdk-pixbuf would accept a file that lacks rows.
 *
 * libpng knows no animated PNG, so each frame of one is handed to it as a PNG of its own. */
#include "import/picture/wyrm-image-sequence.h"

#include "model/wyrm-error.h"
#include "model/wyrm-rect.h"

#include <glib/gi18n.h>
#include <png.h>

/* A chunk is a length, a type, the data and a checksum. IHDR comes first. */
enum {
  SIGNATURE_SIZE = 8,
  LENGTH_SIZE = 4,
  CHUNK_OVERHEAD = 12,
  WIDTH_AT = 16,
  HEIGHT_AT = 20,
  HEADER_END = 24,
  DATA_AT = 8,
  CONTROL_SIZE = 26, /* of the data of fcTL */
  SEQUENCE_SIZE = 4, /* the number that begins the data of fcTL and fdAT */
};

enum { DISPOSE_NONE, DISPOSE_CLEAR, DISPOSE_RESTORE };

static const char own_mark[] = "tEXtSoftware\0Wyrm", stella_mark[] = "tEXtSoftware\0Stella";

typedef struct {
  const char *path;
  const guint8 *data;
  gsize size, offset;
  GError **error;
  bool lacks_checksums;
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

/* The number of chunks whose type and data begin with these bytes. */
static int
count_chunks (const Reader *reader, const char *start, gsize length)
{
  int count = 0;

  for (guint64 at = SIGNATURE_SIZE; at + LENGTH_SIZE + length <= reader->size;
       at += CHUNK_OVERHEAD + (guint64) png_get_uint_32 (reader->data + at)) {
    count += memcmp (reader->data + at + LENGTH_SIZE, start, length) == 0;
  }
  return count;
}

/* An error leaves by longjmp, so this must own nothing. */
static void
read_rows (png_struct *png, png_info *info, WyrmRect size, WyrmPixel *pixels)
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
  for (int i = 0; i < n_passes * size.height; i++)
    png_read_row (png, (png_byte *) &pixels[i % size.height * size.width], NULL);
  png_read_end (png, NULL);
}

static bool
try_rows (png_struct *png, png_info *info, WyrmRect size, WyrmPixel *pixels)
{
  if (setjmp (png_jmpbuf (png)))
    return false;
  read_rows (png, info, size, pixels);
  return true;
}

static bool
read_pixels (Reader *reader, const WyrmImageSequence *images, WyrmRect size, WyrmPixel *pixels)
{
  png_struct *png = png_create_read_struct (PNG_LIBPNG_VER_STRING, reader, give_up, ignore_warning);
  png_info *info = png_create_info_struct (png);

  png_set_read_fn (png, reader, read_bytes);
  if (reader->lacks_checksums)
    png_set_crc_action (png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
  if (info == NULL)
    wyrm_image_sequence_lacks_memory (images, reader->error);

  const bool whole = info != NULL && try_rows (png, info, size, pixels);

  png_destroy_read_struct (&png, &info, NULL);
  return whole;
}

/* An animated PNG while its frames are being read. */
typedef struct {
  Reader *reader;
  WyrmImageSequence *images;
  WyrmPixel *canvas;
  GByteArray *png;       /* the chunks that every frame needs, and then this frame's data */
  guint shared_size;     /* of those chunks */
  const guint8 *control; /* the data of this frame's fcTL, or NULL before the first */
} Animation;

static void
append_chunk (GByteArray *png, const char *type, const guint8 *data, guint32 length)
{
  const guint32 big_endian = GUINT32_TO_BE (length);

  g_byte_array_append (png, (const guint8 *) &big_endian, LENGTH_SIZE);
  g_byte_array_append (png, (const guint8 *) type, 4);
  g_byte_array_append (png, data, length);
  g_byte_array_append (png, (const guint8[4]){ 0 }, 4);
}

static bool
end_frame (Animation *self)
{
  WyrmImageSequence *images = self->images;
  const guint8 *control = self->control + SEQUENCE_SIZE;
  const guint64 width = png_get_uint_32 (control), height = png_get_uint_32 (control + 4);
  const guint64 x = png_get_uint_32 (control + 8), y = png_get_uint_32 (control + 12);
  const int per_second = png_get_uint_16 (control + 18) ? png_get_uint_16 (control + 18) : 100;
  const int disposal = control[20], blends = control[21];

  if (width == 0 || height == 0 || x + width > (guint64) images->width ||
      y + height > (guint64) images->height) {
    damaged (self->reader, _ ("a frame lies outside the picture"));
    return false;
  }
  memcpy (self->png->data + WIDTH_AT, control, HEADER_END - WIDTH_AT);
  append_chunk (self->png, "IEND", NULL, 0);

  const WyrmRect box = { (int) x, (int) y, (int) width, (int) height };
  Reader reader = { images->path, self->png->data, self->png->len, 0, self->reader->error, true };
  g_autofree WyrmPixel *patch = wyrm_image_sequence_blank (images, reader.error);

  if (patch == NULL || !read_pixels (&reader, images, box, patch))
    return false;
  g_byte_array_set_size (self->png, self->shared_size);

  /* The patch takes what it covers, so that this can be put back. */
  for (int i = 0; i < box.width * box.height; i++) {
    WyrmPixel *pixel =
        &self->canvas[(box.y + i / box.width) * images->width + box.x + i % box.width];
    const WyrmPixel covered = *pixel;

    *pixel = blends ? covered : (WyrmPixel){ 0 };
    wyrm_pixel_blend (pixel, patch[i], 255);
    patch[i] = disposal == DISPOSE_RESTORE ? covered : (WyrmPixel){ 0 };
  }
  if (!wyrm_image_sequence_add (images, self->canvas,
                                png_get_uint_16 (control + 16) * 1000 / per_second, reader.error))
    return false;
  for (int row = 0; disposal != DISPOSE_NONE && row < box.height; row++)
    memcpy (&self->canvas[(box.y + row) * images->width + box.x], &patch[row * box.width],
            sizeof *patch * box.width);
  return true;
}

/* Pixels that come before any fcTL are a still picture for other programs, and no frame. */
static bool
take_chunk (Animation *self, const char *type, const guint8 *data, guint32 length)
{
  const bool is_control = memcmp (type, "fcTL", 4) == 0 && length >= CONTROL_SIZE;

  if ((is_control || memcmp (type, "IEND", 4) == 0) && self->control != NULL && !end_frame (self))
    return false;
  if (is_control) {
    self->control = data;
  } else if (memcmp (type, "IDAT", 4) == 0 && self->control != NULL) {
    append_chunk (self->png, "IDAT", data, length);
  } else if (memcmp (type, "fdAT", 4) == 0 && length >= SEQUENCE_SIZE && self->control != NULL) {
    append_chunk (self->png, "IDAT", data + SEQUENCE_SIZE, length - SEQUENCE_SIZE);
  } else if (self->png->len == self->shared_size && self->images->frames->len == 0 &&
             (memcmp (type, "IHDR", 4) == 0 || memcmp (type, "PLTE", 4) == 0 ||
              memcmp (type, "tRNS", 4) == 0)) {
    append_chunk (self->png, type, data, length);
    self->shared_size = self->png->len;
  }
  return true;
}

static bool
read_animation (Reader *reader, WyrmImageSequence *images, WyrmPixel *canvas,
                WyrmProgress *progress)
{
  g_autoptr (GByteArray) png =
      g_byte_array_append (g_byte_array_new (), reader->data, SIGNATURE_SIZE);
  Animation self = { reader, images, canvas, png, .shared_size = SIGNATURE_SIZE };

  for (guint64 at = SIGNATURE_SIZE; at + CHUNK_OVERHEAD <= reader->size;) {
    const guint8 *chunk = reader->data + at;
    const guint32 length = png_get_uint_32 (chunk);

    at += CHUNK_OVERHEAD + (guint64) length;
    if (at > reader->size || (png->len == SIGNATURE_SIZE && length < HEADER_END - WIDTH_AT))
      break;
    if (!wyrm_progress_step (progress, at, reader->size, reader->error) ||
        !take_chunk (&self, (const char *) chunk + LENGTH_SIZE, chunk + DATA_AT, length))
      return false;
    if (memcmp (chunk + LENGTH_SIZE, "IEND", 4) == 0 && images->frames->len > 0)
      return true;
  }
  damaged (reader, _ ("it is cut short"));
  return false;
}

WyrmImageSequence *
wyrm_png_decode (GBytes *contents, const char *path, WyrmProgress *progress, GError **error)
{
  Reader reader = { .path = path, .error = error };

  reader.data = g_bytes_get_data (contents, &reader.size);
  if (reader.size < HEADER_END || memcmp (reader.data + WIDTH_AT - 4, "IHDR", 4) != 0) {
    damaged (&reader, _ ("it has no header"));
    return NULL;
  }

  const bool is_animated = count_chunks (&reader, "acTL", 4) > 0;
  const int n_frames = is_animated ? count_chunks (&reader, "fcTL", 4) : 0;
  g_autoptr (WyrmImageSequence) images =
      wyrm_image_sequence_new (path, png_get_uint_32 (reader.data + WIDTH_AT),
                               png_get_uint_32 (reader.data + HEIGHT_AT), MAX (n_frames, 1), error);
  g_autofree WyrmPixel *pixels = images ? wyrm_image_sequence_blank (images, error) : NULL;

  if (pixels == NULL)
    return NULL;
  if (n_frames > 0 ? !read_animation (&reader, images, pixels, progress)
                   : !read_pixels (&reader, images,
                                   (WyrmRect){ 0, 0, images->width, images->height }, pixels) ||
                         !wyrm_image_sequence_add (images, pixels, 0, error))
    return NULL;
  if (is_animated && n_frames == 0)
    wyrm_note (images->notes,
               _ ("This animated PNG has no frames, so its still picture was read."));
  images->is_own = count_chunks (&reader, own_mark, sizeof own_mark - 1) > 0;
  images->is_from_stella = count_chunks (&reader, stella_mark, sizeof stella_mark - 1) > 0;
  return g_steal_pointer (&images);
}
