#include "model/wyrm-io.h"

#include "model/wyrm-error.h"
#include "model/wyrm-limits.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

static void
set_errno_error (GError **error, const char *name)
{
  const int cause = errno;

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (cause), _ ("%s: cannot be read: %s"),
               name, g_strerror (cause));
}

/* Reads in pieces, since a pipe or a device has no size to check first. */
GBytes *
wyrm_io_read (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  FILE *file = g_fopen (path, "rb");
  guint8 piece[1 << 16];
  size_t size;

  if (file == NULL) {
    set_errno_error (error, name);
    return NULL;
  }
  while ((size = fread (piece, 1, sizeof piece, file)) > 0 &&
         contents->len + size <= WYRM_MAX_FILE_SIZE)
    g_byte_array_append (contents, piece, size);

  const gboolean whole = size == 0 && !ferror (file);

  if (size > 0)
    wyrm_fail (error, WYRM_ERROR_LIMIT, _ ("%s: the file is larger than the limit of %d MiB"), name,
               WYRM_MAX_FILE_SIZE >> 20);
  else if (!whole)
    set_errno_error (error, name);
  fclose (file);
  return whole ? g_byte_array_free_to_bytes (g_steal_pointer (&contents)) : NULL;
}

char *
wyrm_io_checksum (GBytes *contents)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
}

char *
wyrm_io_checksum_file (const char *path)
{
  /* A pipe would block. */
  g_autoptr (GBytes) contents =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? wyrm_io_read (path, NULL) : NULL;

  return contents != NULL ? wyrm_io_checksum (contents) : NULL;
}

gboolean
wyrm_io_is_same_file (const char *first, const char *second)
{
  GStatBuf one, other;

  return g_stat (first, &one) == 0 && g_stat (second, &other) == 0 && one.st_dev == other.st_dev &&
         one.st_ino == other.st_ino;
}

char *
wyrm_io_text (GBytes *contents)
{
  static const char mark[] = "\xEF\xBB\xBF";
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  const gsize skip = size >= 3 && memcmp (data, mark, 3) == 0 ? 3 : 0;

  return g_utf8_make_valid (size > 0 ? data + skip : "", (gssize) (size - skip));
}
