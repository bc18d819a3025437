/* A write has two stages, so that several files can change together. Preparing does all that is
 * likely to fail, and changes nothing. Committing renames the prepared file into place.
 *
 * GLib's own replace cannot be split like that. It also applies the umask to the old mode, and
 * names its temporary files so that nobody can tell an abandoned one.
 */
#include "model/wyrm-io.h"

#include "model/wyrm-signature.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdbool.h>
#include <sys/file.h>
#include <unistd.h>

#define TEMPORARY_NAME ".wyrm-write-XXXXXX"

enum { MAX_LINKS = 40, TEXT_SAMPLE_SIZE = 1 << 16 };

typedef struct {
  char *path; /* at the end of any symbolic links */
  bool existed;
  char *temporary; /* holds the new contents; NULL if they are to be written in place */
  int lock;        /* on temporary, or -1 */
  char *backup;    /* holds the old contents until they have been overwritten in place */
} Target;

static void
target_clear (Target *target)
{
  if (target->temporary != NULL)
    g_unlink (target->temporary);
  if (target->backup != NULL)
    g_unlink (target->backup);
  if (target->lock >= 0)
    close (target->lock);
  g_free (target->path);
  g_free (target->temporary);
  g_free (target->backup);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Target, target_clear)

static bool
fail (GError **error, int cause, const char *reason)
{
  if (reason == NULL)
    reason = cause == ENOENT ? _ ("its folder does not exist") : g_strerror (cause);
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (cause), reason);
  return false;
}

static bool
blame (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, _ ("%s: cannot be written: "), name);
  return false;
}

/* The descriptor that a path such as /dev/fd/1 names, or -1. */
static int
descriptor_of (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  gint64 number = -1;

  if (wyrm_io_is_same_file (folder, "/dev/fd"))
    g_ascii_string_to_signed (name, 10, 0, G_MAXINT, &number, NULL);
  return (int) number;
}

/* Unlike realpath, this stops at a descriptor, and gives a target that does not exist. */
static char *
follow_links (const char *path)
{
  char *end = g_strdup (path);

  for (int i = 0; i < MAX_LINKS && descriptor_of (end) < 0; i++) {
    g_autofree char *next = g_file_read_link (end, NULL);
    g_autofree char *folder = g_path_get_dirname (end);

    if (next == NULL)
      break;
    g_free (end);
    end = g_path_is_absolute (next) ? g_strdup (next) : g_build_filename (folder, next, NULL);
  }
  return end;
}

static bool
write_bytes (int descriptor, GBytes *contents, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  for (gsize done = 0; done < size;) {
    const ssize_t written = write (descriptor, data + done, size - done);

    if (written < 0 && errno != EINTR)
      return fail (error, errno, NULL);
    done += MAX (written, 0);
  }
  return true;
}

/* A writer holds a lock on its temporary file, so one that can be locked was left by a crash. */
static void
remove_abandoned_files (const char *folder)
{
  /* Listing the folder for each of a thousand rendered frames would be slow. */
  static GPrivate last_folder = G_PRIVATE_INIT (g_free);

  if (g_strcmp0 (g_private_get (&last_folder), folder) == 0)
    return;
  g_private_replace (&last_folder, g_strdup (folder));

  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;) {
    if (strlen (name) != strlen (TEMPORARY_NAME) ||
        strncmp (name, TEMPORARY_NAME, strcspn (TEMPORARY_NAME, "X")) != 0)
      continue;

    g_autofree char *path = g_build_filename (folder, name, NULL);
    const int file = g_open (path, O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0);

    if (file < 0)
      continue;
    if (flock (file, LOCK_EX | LOCK_NB) == 0)
      g_unlink (path);
    close (file);
  }
}

static bool
create_temporary (Target *target, int mode, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (target->path);

  remove_abandoned_files (folder);
  for (;;) {
    g_autofree char *path = g_build_filename (folder, TEMPORARY_NAME, NULL);

    target->lock = g_mkstemp_full (path, O_WRONLY | O_CLOEXEC, mode);
    if (target->lock < 0)
      return fail (error, errno, NULL);
    flock (target->lock, LOCK_EX);
    /* Another writer may have taken it for abandoned before it was locked. */
    if (g_file_test (path, G_FILE_TEST_EXISTS)) {
      target->temporary = g_steal_pointer (&path);
      return true;
    }
    close (target->lock);
  }
}

/* Returns the copy's path. */
static char *
copy_beside (const char *path, GError **error)
{
  g_autoptr (GFile) original = g_file_new_for_path (path);

  for (int number = 1;; number++) {
    g_autofree char *name = number == 1 ? g_strconcat (path, ".orig", NULL)
                                        : g_strdup_printf ("%s.%d.orig", path, number);
    g_autoptr (GFile) copy = g_file_new_for_path (name);
    g_autoptr (GError) cause = NULL;
    GStatBuf status;

    if (g_lstat (name, &status) == 0)
      continue;
    if (g_file_copy (original, copy, G_FILE_COPY_ALL_METADATA, NULL, NULL, NULL, &cause))
      return g_steal_pointer (&name);
    if (cause->code != G_IO_ERROR_EXISTS) {
      g_unlink (name);
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }
  }
}

static bool
prepare (Target *target, const char *path, GBytes *contents, GError **error)
{
  GStatBuf old;

  target->path = follow_links (path);
  target->existed = g_stat (target->path, &old) == 0;
  if (!target->existed && errno != ENOENT)
    return fail (error, errno, NULL);
  if (target->existed && !S_ISREG (old.st_mode))
    return fail (error, EINVAL, _ ("it is not an ordinary file"));
  /* Renaming needs only the folder's permission, and root needs none. */
  if (target->existed && ((old.st_mode & 0222) == 0 || g_access (target->path, W_OK) != 0))
    return fail (error, EACCES, _ ("it is read-only"));

  if (!create_temporary (target, target->existed ? 0600 : 0666, error) ||
      !write_bytes (target->lock, contents, error))
    return false;
  /* A new file could not take the place of one with other names, or with another owner. */
  if (target->existed && (old.st_nlink > 1 || fchown (target->lock, old.st_uid, old.st_gid) != 0)) {
    g_unlink (target->temporary);
    g_clear_pointer (&target->temporary, g_free);
    target->backup = copy_beside (target->path, error);
    return target->backup != NULL;
  }
  if (target->existed)
    fchmod (target->lock, old.st_mode & 07777); /* some file systems have no modes */
  return fsync (target->lock) == 0 || fail (error, errno, NULL);
}

static bool
overwrite (const char *path, GBytes *contents, GError **error)
{
  const int file = g_open (path, O_WRONLY | O_CLOEXEC, 0);

  if (file < 0)
    return fail (error, errno, NULL);

  const bool done =
      write_bytes (file, contents, error) &&
      ((ftruncate (file, (off_t) g_bytes_get_size (contents)) == 0 && fsync (file) == 0) ||
       fail (error, errno, NULL));

  close (file);
  return done;
}

static bool
commit (Target *target, GBytes *contents, GError **error)
{
  if (target->temporary != NULL) {
    if (g_rename (target->temporary, target->path) != 0)
      return fail (error, errno, NULL);
    g_clear_pointer (&target->temporary, g_free);
    return true;
  }
  if (overwrite (target->path, contents, error))
    return true;

  g_autoptr (GBytes) old = wyrm_io_read (target->backup, NULL);

  /* If the old contents cannot be put back, their copy stays. */
  if (old == NULL || !overwrite (target->path, old, NULL))
    g_clear_pointer (&target->backup, g_free);
  return false;
}

gboolean
wyrm_io_write (const char *path, GBytes *contents, GError **error)
{
  g_auto (Target) target = { .lock = -1 };
  g_autofree char *end = follow_links (path);
  const int descriptor = descriptor_of (end);

  if (descriptor >= 0) {
    fflush (stdout);
    return write_bytes (descriptor, contents, error) || blame (path, error);
  }
  return (prepare (&target, path, contents, error) && commit (&target, contents, error)) ||
         blame (path, error);
}

gboolean
wyrm_io_write_keys (const char *path, GKeyFile *keys, GError **error)
{
  gsize size;
  char *text = g_key_file_to_data (keys, &size, NULL);
  g_autoptr (GBytes) contents = g_bytes_new_take (text, size);

  return wyrm_io_write (path, contents, error);
}

gboolean
wyrm_io_write_keeping (const char *path, GBytes *contents, char **kept, GError **error)
{
  g_auto (Target) target = { .lock = -1 };

  *kept = NULL;
  if (!prepare (&target, path, contents, error))
    return blame (path, error);
  *kept = target.backup ? g_steal_pointer (&target.backup) : copy_beside (target.path, error);
  if (*kept == NULL)
    return blame (path, error);
  if (target.temporary == NULL ? overwrite (target.path, contents, error)
                               : commit (&target, contents, error))
    return TRUE;
  g_clear_pointer (kept, g_free);
  return blame (path, error);
}

/* Puts back the files that were committed before one failed. */
static void
roll_back (GArray *targets, GPtrArray *old_contents, guint n_committed)
{
  for (guint i = 0; i < n_committed; i++) {
    const Target *target = &g_array_index (targets, Target, i);

    if (target->existed)
      wyrm_io_write (target->path, old_contents->pdata[i], NULL);
    else
      g_unlink (target->path);
  }
}

gboolean
wyrm_io_write_all (const WyrmWrite *writes, gsize n_writes, GError **error)
{
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (Target));
  g_autoptr (GPtrArray) old_contents =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  g_array_set_clear_func (targets, (GDestroyNotify) target_clear);
  for (gsize i = 0; i < n_writes; i++) {
    g_array_append_vals (targets, &(Target){ .lock = -1 }, 1);

    Target *target = &g_array_index (targets, Target, i);

    if (!prepare (target, writes[i].path, writes[i].contents, error))
      return blame (writes[i].path, error);

    GBytes *old = target->existed ? wyrm_io_read (writes[i].path, error) : g_bytes_new (NULL, 0);

    if (old == NULL)
      return FALSE;
    g_ptr_array_add (old_contents, old);
  }
  for (guint i = 0; i < n_writes; i++) {
    if (!commit (&g_array_index (targets, Target, i), writes[i].contents, error)) {
      roll_back (targets, old_contents, i);
      return blame (writes[i].path, error);
    }
  }
  return TRUE;
}

gboolean
wyrm_io_is_foreign_text (const char *path)
{
  g_autofree char *end = follow_links (path);

  if (descriptor_of (end) >= 0 || !g_file_test (end, G_FILE_TEST_IS_REGULAR))
    return FALSE;

  FILE *file = g_fopen (end, "rb");

  if (file == NULL)
    return TRUE; /* it may be */

  g_autofree char *start = g_malloc0 (TEXT_SAMPLE_SIZE + 1);
  const size_t size = fread (start, 1, TEXT_SAMPLE_SIZE, file);
  const bool is_utf16 =
      g_str_has_prefix (start, "\xFF\xFE") || g_str_has_prefix (start, "\xFE\xFF");

  fclose (file);
  if (size == 0 || !(is_utf16 || strlen (start) == size))
    return FALSE;

  g_autoptr (GBytes) text = wyrm_io_read (end, NULL);

  return text == NULL || !wyrm_signature_holds (text);
}
