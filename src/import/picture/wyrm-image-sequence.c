#include "import/picture/wyrm-image-sequence.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

const char *const wyrm_image_sequence_suffixes[] = { "png",      "apng", "gif",  "bmp",
                                                     "aseprite", "ase",  "json", NULL };

typedef WyrmImageSequence *(*Decoder) (GBytes *contents, const char *path, WyrmProgress *progress,
                                       GError **error);

/* A BMP is told by its header's size too, since a text may well begin with BM. */
static Decoder
find_decoder (GBytes *contents)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  if (size >= 4 && memcmp (data, "\x89PNG", 4) == 0)
    return wyrm_png_decode;
  if (size >= 6 && (memcmp (data, "GIF87a", 6) == 0 || memcmp (data, "GIF89a", 6) == 0))
    return wyrm_gif_decode;
  if (size >= 18 && memcmp (data, "BM", 2) == 0 && memcmp (data + 15, "\0\0\0", 3) == 0)
    return wyrm_bmp_decode;
  return size >= 6 && data[3] < ' ' && memcmp (data + 4, "\xE0\xA5", 2) == 0
             ? wyrm_aseprite_file_decode
             : NULL;
}

static bool
has_suffix (const char *path, const char *const *suffixes)
{
  const char *dot = strrchr (path, '.');
  g_autofree char *suffix = g_ascii_strdown (dot ? dot + 1 : "", -1);

  return g_strv_contains (suffixes, suffix);
}

bool
wyrm_image_sequence_recognise (GBytes *contents, const char *path)
{
  static const char *const unread[] = { "jpg", "jpeg", "webp", NULL };

  return find_decoder (contents) != NULL || has_suffix (path, wyrm_image_sequence_suffixes) ||
         has_suffix (path, unread);
}

WyrmImageSequence *
wyrm_image_sequence_read (GBytes *contents, const char *path, WyrmFetch fetch,
                          WyrmProgress *progress, GError **error)
{
  if (find_decoder (contents) == NULL && has_suffix (path, (const char *const[]){ "json", NULL }))
    return wyrm_aseprite_sheet_decode (contents, path, fetch, error);
  return wyrm_image_sequence_decode (contents, path, progress, error);
}

WyrmImageSequence *
wyrm_image_sequence_decode (GBytes *contents, const char *path, WyrmProgress *progress,
                            GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  const Decoder decode = find_decoder (contents);

  if (decode != NULL)
    return decode (contents, name, progress, error);
  wyrm_fail (error, WYRM_ERROR_MALFORMED,
             _ ("%s: this is not a PNG, GIF, BMP or Aseprite file; save it as one"), name);
  return NULL;
}

void
wyrm_pixel_blend (WyrmPixel *under, WyrmPixel over, int opacity)
{
  const int above = over.a * opacity / 255, below = under->a * (255 - above) / 255;
  const int alpha = above + below;

  if (above > 0)
    *under = (WyrmPixel){ (over.r * above + under->r * below) / alpha,
                          (over.g * above + under->g * below) / alpha,
                          (over.b * above + under->b * below) / alpha, alpha };
}

static gboolean
check_size (const char *path, gint64 width, gint64 height, gint64 n_frames, GError **error)
{
  if (width < 1 || height < 1 || n_frames < 1)
    return wyrm_fail (error, WYRM_ERROR_MALFORMED, _ ("%s: the picture is empty"), path);
  if (width > WYRM_MAX_PICTURE_PIXELS / height)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("%s: the picture is %lld×%lld, but the limit is %d million pixels; crop "
                         "or shrink it first"),
                      path, (long long) width, (long long) height,
                      WYRM_MAX_PICTURE_PIXELS / 1000000);
  if (n_frames > WYRM_MAX_ANIMATION_PIXELS / (width * height))
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("%s: its frames together pass the limit of %d million pixels; shorten or "
                         "crop it first"),
                      path, WYRM_MAX_ANIMATION_PIXELS / 1000000);
  if (n_frames > WYRM_MAX_IMAGE_FRAMES)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("%s: it has more than the limit of %d frames; shorten it"), path,
                      WYRM_MAX_IMAGE_FRAMES);
  return TRUE;
}

/* g_bytes_hash goes byte by byte, which would be half of the time to read a GIF. */
static guint
hash_pixels (gconstpointer bytes)
{
  gsize size;
  const uint32_t *words = g_bytes_get_data ((GBytes *) bytes, &size);
  guint hash = 0;

  for (gsize i = 0; i < size / sizeof *words; i++)
    hash = hash * 31 + words[i];
  return hash;
}

WyrmImageSequence *
wyrm_image_sequence_new (const char *path, gint64 width, gint64 height, gint64 n_frames,
                         GError **error)
{
  if (!check_size (path, width, height, n_frames, error))
    return NULL;

  WyrmImageSequence *images = g_atomic_rc_box_new0 (WyrmImageSequence);

  images->path = g_strdup (path);
  images->width = (int) width;
  images->height = (int) height;
  images->frames = g_array_new (FALSE, FALSE, sizeof (WyrmImageFrame));
  images->tags = g_array_new (FALSE, FALSE, sizeof (WyrmImageTag));
  images->notes = g_ptr_array_new_with_free_func (g_free);
  images->distinct =
      g_hash_table_new_full (hash_pixels, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  return images;
}

void
wyrm_image_sequence_lacks_memory (const WyrmImageSequence *images, GError **error)
{
  wyrm_fail (error, WYRM_ERROR_LIMIT,
             _ ("%s: there is not enough memory for it; shorten or crop it first"), images->path);
}

/* A picture within the limits can still need a gigabyte. */
WyrmPixel *
wyrm_image_sequence_blank (const WyrmImageSequence *images, GError **error)
{
  WyrmPixel *pixels = g_try_new0 (WyrmPixel, (gsize) images->width * images->height);

  if (pixels == NULL)
    wyrm_image_sequence_lacks_memory (images, error);
  return pixels;
}

gboolean
wyrm_image_sequence_add (WyrmImageSequence *images, const WyrmPixel *pixels, int milliseconds,
                         GError **error)
{
  const gsize size = sizeof *pixels * images->width * images->height;
  g_autoptr (GBytes) wanted = g_bytes_new_static (pixels, size);
  WyrmImageFrame frame = { g_hash_table_lookup (images->distinct, wanted), milliseconds };

  if (frame.pixels == NULL) {
    WyrmPixel *copy = wyrm_image_sequence_blank (images, error);

    if (copy == NULL)
      return FALSE;
    frame.pixels = g_bytes_new_take (memcpy (copy, pixels, size), size);
    g_hash_table_add (images->distinct, frame.pixels);
  }
  g_array_append_val (images->frames, frame);
  return TRUE;
}

void
wyrm_image_sequence_add_tag (WyrmImageSequence *images, const char *name, int from, int to,
                             int direction, int repeats)
{
  enum { REVERSE = 1, PING_PONG = 2 };
  const WyrmImageTag tag = {
    .name = g_strdup (*name != '\0' ? name : "clip"),
    .first = direction & REVERSE ? to : from,
    .last = direction & REVERSE ? from : to,
    .ping_pong = direction & PING_PONG,
    .repeats = repeats,
  };

  g_array_append_val (images->tags, tag);
}

WyrmImageSequence *
wyrm_image_sequence_ref (WyrmImageSequence *images)
{
  return g_atomic_rc_box_acquire (images);
}

static void
clear (gpointer data)
{
  WyrmImageSequence *images = data;

  for (guint i = 0; i < images->tags->len; i++)
    g_free (g_array_index (images->tags, WyrmImageTag, i).name);
  g_ptr_array_unref (images->notes);
  g_array_unref (images->tags);
  g_array_unref (images->frames);
  g_hash_table_unref (images->distinct);
  g_free (images->path);
}

void
wyrm_image_sequence_unref (WyrmImageSequence *images)
{
  g_atomic_rc_box_release_full (images, clear);
}
