#include "import/picture/wyrm-image-sequence.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

const char *const wyrm_image_sequence_suffixes[] = { "png", "gif", "json", NULL };

static bool
begins_with (GBytes *contents, const char *signature)
{
  const gsize length = strlen (signature);

  return g_bytes_get_size (contents) >= length &&
         memcmp (g_bytes_get_data (contents, NULL), signature, length) == 0;
}

static bool
has_signature (GBytes *contents)
{
  return begins_with (contents, "\x89PNG") || begins_with (contents, "GIF87a") ||
         begins_with (contents, "GIF89a");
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
  static const char *const unread[] = { "jpg", "jpeg", "bmp", "webp", "ase", "aseprite", NULL };

  return has_signature (contents) || has_suffix (path, wyrm_image_sequence_suffixes) ||
         has_suffix (path, unread);
}

WyrmImageSequence *
wyrm_image_sequence_read (GBytes *contents, const char *path, WyrmFetch fetch,
                          WyrmProgress *progress, GError **error)
{
  if (!has_signature (contents) && has_suffix (path, (const char *const[]){ "json", NULL }))
    return wyrm_aseprite_decode (contents, path, fetch, error);
  return wyrm_image_sequence_decode (contents, path, progress, error);
}

WyrmImageSequence *
wyrm_image_sequence_decode (GBytes *contents, const char *path, WyrmProgress *progress,
                            GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (!has_signature (contents)) {
    wyrm_fail (error, WYRM_ERROR_MALFORMED, _ ("%s: this is not a PNG or a GIF; save it as one"),
               name);
    return NULL;
  }
  return begins_with (contents, "GIF") ? wyrm_gif_decode (contents, name, progress, error)
                                       : wyrm_png_decode (contents, name, error);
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
