#include "app/file/wyrm-recovery-copy.h"

#include "model/wyrm-file.h"
#include "model/wyrm-io.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define DOCUMENT "document" WYRM_DOCUMENT_SUFFIX
#define ORIGIN "origin"
#define LOCK "lock"
#define GROUP "Origin"

/* An empty copy younger than this may belong to a process that is about to lock it. */
enum { EMPTY_COPY_SECONDS = 60 };

struct _WyrmRecoveryCopy {
  char *folder;
  int lock; /* a descriptor, or -1 */
  WyrmFileOrigin origin;
  gint64 time;
  GMutex mutex; /* over the files, and discarded */
  gboolean discarded;
};

static char *
copies_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "wyrm", "recovery", NULL);
}

static char *
member_path (const WyrmRecoveryCopy *self, const char *name)
{
  return g_build_filename (self->folder, name, NULL);
}

static void
copy_clear (gpointer data)
{
  WyrmRecoveryCopy *self = data;

  if (self->lock >= 0)
    close (self->lock);
  wyrm_file_origin_clear (&self->origin);
  g_mutex_clear (&self->mutex);
  g_free (self->folder);
}

WyrmRecoveryCopy *
wyrm_recovery_copy_ref (WyrmRecoveryCopy *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
wyrm_recovery_copy_unref (WyrmRecoveryCopy *self)
{
  g_atomic_rc_box_release_full (self, copy_clear);
}

static WyrmRecoveryCopy *
copy_alloc (const char *name)
{
  g_autofree char *parent = copies_folder ();
  WyrmRecoveryCopy *self = g_atomic_rc_box_new0 (WyrmRecoveryCopy);

  self->folder = g_build_filename (parent, name, NULL);
  self->lock = -1;
  g_mutex_init (&self->mutex);
  return self;
}

/* Stella must not inherit the lock, since it can outlive the editor. */
static gboolean
take_lock (WyrmRecoveryCopy *self, int open_flags, int lock_flags)
{
  g_autofree char *path = member_path (self, LOCK);

  self->lock = g_open (path, O_RDWR | O_CLOEXEC | open_flags, 0600);
  return self->lock >= 0 && flock (self->lock, LOCK_EX | lock_flags) == 0;
}

WyrmRecoveryCopy *
wyrm_recovery_copy_new (GError **error)
{
  g_autofree char *name = g_uuid_string_random ();
  g_autoptr (WyrmRecoveryCopy) self = copy_alloc (name);

  if (g_mkdir_with_parents (self->folder, 0700) == 0 && take_lock (self, O_CREAT, 0))
    return g_steal_pointer (&self);

  const int cause = errno;
  g_autofree char *shown = g_filename_display_name (self->folder);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (cause),
               _ ("%s: cannot be created: %s"), shown, g_strerror (cause));
  return NULL;
}

/* A key file holds only UTF-8, which a path need not be, so the path is kept as a URI. */
static gboolean
write_origin (WyrmRecoveryCopy *self, const WyrmFileOrigin *origin, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *path = member_path (self, ORIGIN);

  g_key_file_set_string (keys, GROUP, "Name", origin->name);
  if (origin->path != NULL) {
    g_autofree char *uri = g_filename_to_uri (origin->path, NULL, NULL);

    g_key_file_set_string (keys, GROUP, "URI", uri);
    g_key_file_set_string (keys, GROUP, "Checksum", origin->checksum);
  }
  return wyrm_io_write_keys (path, keys, error);
}

/* Work whose origin is unreadable is still worth having, as an untitled document. */
static void
read_origin (WyrmRecoveryCopy *self)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *path = member_path (self, ORIGIN);

  g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL);

  g_autofree char *uri = g_key_file_get_string (keys, GROUP, "URI", NULL);
  char *name = g_key_file_get_string (keys, GROUP, "Name", NULL);

  self->origin.name = name ? name : g_strdup (_ ("Untitled"));
  self->origin.checksum = g_key_file_get_string (keys, GROUP, "Checksum", NULL);
  if (uri != NULL && self->origin.checksum != NULL)
    self->origin.path = g_filename_from_uri (uri, NULL, NULL);
}

gboolean
wyrm_recovery_copy_write (WyrmRecoveryCopy *self, const WyrmDocument *document,
                          const WyrmFileOrigin *origin, GError **error)
{
  g_autofree char *path = member_path (self, DOCUMENT);
  /* Not under the lock, for which the main thread may be waiting. */
  g_autoptr (GBytes) contents = wyrm_document_encode (document, path, error);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return contents != NULL && (self->discarded || (write_origin (self, origin, error) &&
                                                  wyrm_io_write (path, contents, error)));
}

WyrmDocument *
wyrm_recovery_copy_read (WyrmRecoveryCopy *self, GError **error)
{
  g_autofree char *path = member_path (self, DOCUMENT);

  return wyrm_document_load (path, error);
}

void
wyrm_recovery_copy_discard (WyrmRecoveryCopy *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);
  const char *name;

  self->discarded = TRUE;
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *path = member_path (self, name);

    g_unlink (path);
  }
  g_rmdir (self->folder);
}

/* This happens if the editor crashed after saving, but before it discarded the copy. */
static gboolean
is_already_saved (const WyrmRecoveryCopy *self, const char *document)
{
  if (self->origin.path == NULL || !g_file_test (self->origin.path, G_FILE_TEST_IS_REGULAR))
    return FALSE;

  g_autoptr (GBytes) kept = wyrm_io_read (document, NULL);
  g_autoptr (GBytes) saved = wyrm_io_read (self->origin.path, NULL);

  return kept != NULL && saved != NULL && g_bytes_equal (kept, saved);
}

/* Tells whether a locked recovery copy has work in it, and tidies it away if not. */
static gboolean
examine (WyrmRecoveryCopy *self)
{
  g_autofree char *document = member_path (self, DOCUMENT);
  GStatBuf status;

  if (g_stat (document, &status) != 0) {
    if (errno == ENOENT && g_stat (self->folder, &status) == 0 &&
        g_get_real_time () / G_USEC_PER_SEC - status.st_mtime > EMPTY_COPY_SECONDS)
      wyrm_recovery_copy_discard (self);
    return FALSE;
  }
  self->time = status.st_mtime;
  read_origin (self);
  if (is_already_saved (self, document))
    wyrm_recovery_copy_discard (self);
  return !self->discarded;
}

static int
compare_times (gconstpointer first, gconstpointer second)
{
  const gint64 a = (*(WyrmRecoveryCopy *const *) first)->time;
  const gint64 b = (*(WyrmRecoveryCopy *const *) second)->time;

  return (a > b) - (a < b);
}

GPtrArray *
wyrm_recovery_copy_find_abandoned (void)
{
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_recovery_copy_unref);
  g_autofree char *parent = copies_folder ();
  g_autoptr (GDir) dir = g_dir_open (parent, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autoptr (WyrmRecoveryCopy) copy = copy_alloc (name);

    if (take_lock (copy, 0, LOCK_NB) && examine (copy))
      g_ptr_array_add (found, g_steal_pointer (&copy));
  }
  g_ptr_array_sort (found, compare_times);
  return found;
}

const WyrmFileOrigin *
wyrm_recovery_copy_get_origin (WyrmRecoveryCopy *self)
{
  return &self->origin;
}

gint64
wyrm_recovery_copy_get_time (WyrmRecoveryCopy *self)
{
  return self->time;
}
