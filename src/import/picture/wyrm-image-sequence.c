#include "import/picture/wyrm-image-sequence.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

const char *const wyrm_film_suffixes[] = { "png", "gif", "json", NULL };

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
wyrm_film_recognise (GBytes *contents, const char *path)
{
  static const char *const unread[] = { "jpg", "jpeg", "bmp", "webp", "ase", "aseprite", NULL };

  return has_signature (contents) || has_suffix (path, wyrm_film_suffixes) ||
         has_suffix (path, unread);
}

WyrmFilm *
wyrm_film_read (GBytes *contents, const char *path, WyrmFetch fetch, WyrmProgress *progress,
                GError **error)
{
  if (!has_signature (contents) && has_suffix (path, (const char *const[]){ "json", NULL }))
    return wyrm_aseprite_decode (contents, path, fetch, error);
  return wyrm_film_decode (contents, path, progress, error);
}

WyrmFilm *
wyrm_film_decode (GBytes *contents, const char *path, WyrmProgress *progress, GError **error)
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
  if (n_frames > WYRM_MAX_FILM_FRAMES)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("%s: it has more than the limit of %d frames; shorten it"), path,
                      WYRM_MAX_FILM_FRAMES);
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

WyrmFilm *
wyrm_film_new (const char *path, gint64 width, gint64 height, gint64 n_frames, GError **error)
{
  if (!check_size (path, width, height, n_frames, error))
    return NULL;

  WyrmFilm *film = g_atomic_rc_box_new0 (WyrmFilm);

  film->path = g_strdup (path);
  film->width = (int) width;
  film->height = (int) height;
  film->frames = g_array_new (FALSE, FALSE, sizeof (WyrmFilmFrame));
  film->tags = g_array_new (FALSE, FALSE, sizeof (WyrmFilmTag));
  film->distinct =
      g_hash_table_new_full (hash_pixels, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  return film;
}

void
wyrm_film_lacks_memory (const WyrmFilm *film, GError **error)
{
  wyrm_fail (error, WYRM_ERROR_LIMIT,
             _ ("%s: there is not enough memory for it; shorten or crop it first"), film->path);
}

/* A picture within the limits can still need a gigabyte. */
WyrmPixel *
wyrm_film_blank (const WyrmFilm *film, GError **error)
{
  WyrmPixel *pixels = g_try_new0 (WyrmPixel, (gsize) film->width * film->height);

  if (pixels == NULL)
    wyrm_film_lacks_memory (film, error);
  return pixels;
}

gboolean
wyrm_film_add (WyrmFilm *film, const WyrmPixel *pixels, int milliseconds, GError **error)
{
  const gsize size = sizeof *pixels * film->width * film->height;
  g_autoptr (GBytes) wanted = g_bytes_new_static (pixels, size);
  WyrmFilmFrame frame = { g_hash_table_lookup (film->distinct, wanted), milliseconds };

  if (frame.pixels == NULL) {
    WyrmPixel *copy = wyrm_film_blank (film, error);

    if (copy == NULL)
      return FALSE;
    frame.pixels = g_bytes_new_take (memcpy (copy, pixels, size), size);
    g_hash_table_add (film->distinct, frame.pixels);
  }
  g_array_append_val (film->frames, frame);
  return TRUE;
}

WyrmFilm *
wyrm_film_ref (WyrmFilm *film)
{
  return g_atomic_rc_box_acquire (film);
}

static void
clear (gpointer data)
{
  WyrmFilm *film = data;

  for (guint i = 0; i < film->tags->len; i++)
    g_free (g_array_index (film->tags, WyrmFilmTag, i).name);
  g_array_unref (film->tags);
  g_array_unref (film->frames);
  g_hash_table_unref (film->distinct);
  g_free (film->path);
}

void
wyrm_film_unref (WyrmFilm *film)
{
  g_atomic_rc_box_release_full (film, clear);
}
