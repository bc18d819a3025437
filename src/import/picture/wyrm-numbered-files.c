/* An animation that is saved as one file for each frame. */
#include "import/picture/wyrm-image-sequence.h"

#include <glib/gi18n.h>

/* A path in three parts, around the number that ends its name. */
typedef struct {
  int start, end; /* of the digits; equal if there are none */
  gint64 number;
} Numbering;

static Numbering
find_number (const char *path)
{
  const char *dot = strrchr (path, '.');
  Numbering found = {
    .end = (int) (dot != NULL && strchr (dot, '/') == NULL ? dot - path : (int) strlen (path))
  };

  for (found.start = found.end;
       found.start > 0 && found.end - found.start < 9 && g_ascii_isdigit (path[found.start - 1]);)
    found.start--;
  found.number = g_ascii_strtoll (path + found.start, NULL, 10);
  return found;
}

/* The name of a file in the same run that exists, with or without leading zeros; or NULL. */
static char *
find_sibling (const char *path, Numbering own, gint64 number)
{
  for (int digits = own.end - own.start; number >= 0 && digits >= 0; digits = digits > 0 ? 0 : -1) {
    g_autofree char *sibling = g_strdup_printf ("%.*s%0*" G_GINT64_FORMAT "%s", own.start, path,
                                                digits, number, path + own.end);

    if (g_file_test (sibling, G_FILE_TEST_IS_REGULAR))
      return g_steal_pointer (&sibling);
  }
  return NULL;
}

GStrv
wyrm_numbered_files (const char *path)
{
  const Numbering own = find_number (path);
  GPtrArray *paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  g_ptr_array_add (paths, g_strdup (path));
  for (int step = -1; step <= 1 && own.start < own.end; step += 2) {
    char *sibling;

    for (gint64 number = own.number + step;
         paths->len < WYRM_MAX_FRAMES && (sibling = find_sibling (path, own, number));
         number += step)
      g_ptr_array_insert (paths, step < 0 ? 0 : -1, sibling);
  }
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

static int
compare_numbers (gconstpointer first, gconstpointer second)
{
  const gint64 a = find_number (*(char *const *) first).number,
               b = find_number (*(char *const *) second).number;

  return (a > b) - (a < b);
}

/* A shell's pattern puts walk10 before walk2. Files in any other order stay as they were given. */
static bool
is_sorted_as_text (const GPtrArray *paths)
{
  const char *first = paths->pdata[0];
  const Numbering own = find_number (first);

  for (guint i = 1; i < paths->len; i++) {
    const Numbering each = find_number (paths->pdata[i]);

    if (each.start != own.start || each.start == each.end ||
        strncmp (first, paths->pdata[i], own.start) != 0 ||
        (strcmp (paths->pdata[i - 1], paths->pdata[i]) >= 0 &&
         g_utf8_collate (paths->pdata[i - 1], paths->pdata[i]) >= 0))
      return false;
  }
  return true;
}

/* walk_01.png gives walk.png, by which the sprite is named. */
static char *
name_of_run (const char *path)
{
  const Numbering own = find_number (path);
  int length = own.start;

  while (length > 0 && strchr (" _-.", path[length - 1]) != NULL)
    length--;

  g_autofree char *name = length == 0 || path[length - 1] == '/'
                              ? g_strdup (path)
                              : g_strdup_printf ("%.*s%s", length, path, path + own.end);

  return g_filename_display_name (name);
}

static gboolean
append (WyrmImageSequence *images, const WyrmImageSequence *part, GError **error)
{
  g_autofree WyrmPixel *pixels = wyrm_image_sequence_blank (images, error);

  if (part->width != images->width || part->height != images->height)
    wyrm_note (images->notes,
               _ ("The files differ in size, so they were lined up at the top left."));
  for (guint i = 0; i < part->notes->len; i++)
    wyrm_note (images->notes, "%s", (char *) part->notes->pdata[i]);
  for (guint i = 0; i < part->tags->len && images->tags->len < WYRM_MAX_CLIPS - 1; i++) {
    WyrmImageTag tag = g_array_index (part->tags, WyrmImageTag, i);

    tag.name = g_strdup (tag.name);
    tag.first += (int) images->frames->len;
    tag.last += (int) images->frames->len;
    g_array_append_val (images->tags, tag);
  }
  images->is_from_stella &= part->is_from_stella;
  images->is_own &= part->is_own;
  for (guint i = 0; pixels != NULL && i < part->frames->len; i++) {
    for (int y = 0; y < part->height; y++)
      memcpy (&pixels[y * images->width], &wyrm_image_sequence_pixels (part, i)[y * part->width],
              sizeof *pixels * part->width);
    if (!wyrm_image_sequence_add (images, pixels, wyrm_image_sequence_frame (part, i)->milliseconds,
                                  error))
      return FALSE;
  }
  return pixels != NULL;
}

WyrmImageSequence *
wyrm_image_sequence_read_files (const char *const *paths, WyrmFetch fetch, WyrmProgress *progress,
                                GError **error)
{
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  g_autoptr (GPtrArray) parts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_image_sequence_unref);
  g_autoptr (WyrmImageSequence) images = NULL;
  g_autofree char *name = name_of_run (paths[0]);
  gint64 n_frames = 0;

  for (const char *const *path = paths; *path != NULL; path++)
    g_ptr_array_add (order, (char *) *path);
  if (is_sorted_as_text (order))
    g_ptr_array_sort (order, compare_numbers);
  for (guint i = 0; i < order->len; i++) {
    g_autoptr (GBytes) contents =
        wyrm_progress_step (progress, i, order->len, error) ? fetch (order->pdata[i], error) : NULL;
    WyrmImageSequence *part =
        contents ? wyrm_image_sequence_read (contents, order->pdata[i], fetch, NULL, error) : NULL;

    if (part == NULL)
      return NULL;
    g_ptr_array_add (parts, part);
    n_frames += part->frames->len;

    /* Made anew for each file, so that the limits are checked before the next is read. */
    g_autoptr (WyrmImageSequence) smaller = g_steal_pointer (&images);

    images = wyrm_image_sequence_new (name, MAX (part->width, smaller ? smaller->width : 0),
                                      MAX (part->height, smaller ? smaller->height : 0), n_frames,
                                      error);
    if (images == NULL)
      return NULL;
  }
  g_assert (images != NULL);
  images->is_from_stella = images->is_own = true;
  for (guint i = 0; i < parts->len; i++) {
    if (!append (images, parts->pdata[i], error))
      return NULL;
  }
  return g_steal_pointer (&images);
}
