#include "app/file/wyrm-document-file.h"

#include "app/file/wyrm-paths.h"
#include "model/wyrm-file.h"
#include "model/wyrm-io.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

struct _WyrmDocumentFile {
  GObject parent_instance;
  WyrmEditor *editor; /* owned */
  WyrmOrigin origin;
  WyrmDiskState disk;
  GFileMonitor *monitor; /* owned; NULL without a path */
};

G_DEFINE_FINAL_TYPE (WyrmDocumentFile, wyrm_document_file, G_TYPE_OBJECT)

static guint changed_signal;

void
wyrm_origin_copy (WyrmOrigin *copy, const WyrmOrigin *origin)
{
  *copy =
      (WyrmOrigin){ g_strdup (origin->name), g_strdup (origin->path), g_strdup (origin->checksum) };
}

void
wyrm_origin_clear (WyrmOrigin *origin)
{
  g_clear_pointer (&origin->name, g_free);
  g_clear_pointer (&origin->path, g_free);
  g_clear_pointer (&origin->checksum, g_free);
}

/* Contents are compared, not times: a git checkout touches files that it does not change. */
static char *
checksum_of (GBytes *contents)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
}

static void
origin_init (WyrmOrigin *origin, const char *path, GBytes *contents)
{
  *origin = (WyrmOrigin){ g_filename_display_basename (path), g_canonicalize_filename (path, NULL),
                          checksum_of (contents) };
}

static gboolean
is_example (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return wyrm_io_is_same_file (folder, WYRM_INSTALLED_EXAMPLES) ||
         wyrm_io_is_same_file (folder, WYRM_SOURCE_EXAMPLES);
}

WyrmDocument *
wyrm_origin_load (WyrmOrigin *origin, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = wyrm_io_read (path, error);
  WyrmDocument *document = contents ? wyrm_document_from_bytes (contents, path, error) : NULL;

  if (document == NULL)
    return NULL;
  if (is_example (path))
    *origin = (WyrmOrigin){ .name = g_filename_display_basename (path) };
  else
    origin_init (origin, path, contents);
  return document;
}

static WyrmDiskState
read_disk_state (const WyrmOrigin *origin)
{
  if (origin->path == NULL)
    return WYRM_DISK_SAME;
  if (!g_file_test (origin->path, G_FILE_TEST_EXISTS))
    return WYRM_DISK_GONE;
  /* A pipe would block a second reading. */
  if (!g_file_test (origin->path, G_FILE_TEST_IS_REGULAR))
    return WYRM_DISK_CHANGED;

  g_autoptr (GBytes) contents = wyrm_io_read (origin->path, NULL);
  g_autofree char *checksum = contents ? checksum_of (contents) : NULL;

  return g_strcmp0 (checksum, origin->checksum) == 0 ? WYRM_DISK_SAME : WYRM_DISK_CHANGED;
}

void
wyrm_document_file_check_disk (WyrmDocumentFile *self)
{
  const WyrmDiskState disk = read_disk_state (&self->origin);

  if (disk != self->disk) {
    self->disk = disk;
    g_signal_emit (self, changed_signal, 0);
  }
}

static void
monitor_changed (WyrmDocumentFile *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED)
    wyrm_document_file_check_disk (self);
}

static void
stop_watching (WyrmDocumentFile *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
}

static void
watch (WyrmDocumentFile *self)
{
  g_autofree char *target = realpath (self->origin.path, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (target ? target : self->origin.path);

  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (monitor_changed), self,
                             G_CONNECT_SWAPPED);
}

static void
set_origin (WyrmDocumentFile *self, const WyrmOrigin *origin)
{
  WyrmOrigin old = self->origin;

  wyrm_origin_copy (&self->origin, origin);
  wyrm_origin_clear (&old);
  if (self->origin.name == NULL)
    self->origin.name = g_strdup (_ ("Untitled"));
  stop_watching (self);
  if (self->origin.path != NULL)
    watch (self);
  self->disk = read_disk_state (&self->origin);
}

void
wyrm_document_file_adopt (WyrmDocumentFile *self, WyrmDocument *document, const WyrmOrigin *origin,
                          gboolean saved)
{
  set_origin (self, origin);
  wyrm_editor_reset (self->editor, document);
  wyrm_editor_mark_saved (self->editor, saved);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
wyrm_document_file_open (WyrmDocumentFile *self, const char *path, GError **error)
{
  g_auto (WyrmOrigin) origin = { 0 };
  WyrmDocument *document = wyrm_origin_load (&origin, path, error);

  if (document != NULL)
    wyrm_document_file_adopt (self, document, &origin, TRUE);
  return document != NULL;
}

void
wyrm_explain_write_error (GError *error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);
  const char *format;

  switch (error->domain == G_FILE_ERROR ? error->code : G_FILE_ERROR_FAILED) {
  case G_FILE_ERROR_NOSPC:
    format = _ ("%s: the disk is full; make room, or save to another disk");
    break;
  case G_FILE_ERROR_ACCES:
  case G_FILE_ERROR_PERM:
  case G_FILE_ERROR_ROFS:
    format = _ ("%s: the file or its folder is read-only; save somewhere else");
    break;
  case G_FILE_ERROR_NOENT:
  case G_FILE_ERROR_NOTDIR:
    format = _ ("%s: the folder no longer exists; save somewhere else");
    break;
  default:
    return;
  }
  g_free (error->message);
  error->message = g_strdup_printf (format, name);
}

gboolean
wyrm_document_file_save_as (WyrmDocumentFile *self, const char *path, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_auto (WyrmOrigin) origin = { 0 };

  wyrm_editor_commit (self->editor);

  const WyrmDocument *document = wyrm_editor_get_document (self->editor);

  /* An atomic replace needs only the folder's permission, so it would overwrite a read-only file.
   */
  if (g_file_test (path, G_FILE_TEST_EXISTS) && g_access (path, W_OK) != 0)
    failure = g_error_new_literal (G_FILE_ERROR, G_FILE_ERROR_ACCES, "");
  else
    wyrm_document_save (document, path, &failure);
  if (failure != NULL) {
    wyrm_explain_write_error (failure, path);
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }

  g_autoptr (GBytes) contents = wyrm_document_to_bytes_at (document, path);

  origin_init (&origin, path, contents);
  set_origin (self, &origin);
  wyrm_editor_mark_saved (self->editor, TRUE);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

gboolean
wyrm_document_file_save (WyrmDocumentFile *self, GError **error)
{
  g_return_val_if_fail (self->origin.path != NULL, FALSE);

  wyrm_document_file_check_disk (self);
  if (self->disk == WYRM_DISK_CHANGED) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                 _ ("%s: another program has changed the file"), self->origin.name);
    return FALSE;
  }
  return wyrm_document_file_save_as (self, self->origin.path, error);
}

WyrmEditor *
wyrm_document_file_get_editor (WyrmDocumentFile *self)
{
  return self->editor;
}

const WyrmOrigin *
wyrm_document_file_get_origin (WyrmDocumentFile *self)
{
  return &self->origin;
}

char *
wyrm_document_file_dup_stem (WyrmDocumentFile *self)
{
  const char *name = self->origin.name;
  const char *dot = strrchr (name, '.');

  return dot != NULL && dot > name ? g_strndup (name, dot - name) : g_strdup (name);
}

gboolean
wyrm_document_file_is_at (WyrmDocumentFile *self, const char *path)
{
  return self->origin.path != NULL && wyrm_io_is_same_file (self->origin.path, path);
}

gboolean
wyrm_document_file_is_unsaved (WyrmDocumentFile *self)
{
  return wyrm_editor_is_modified (self->editor) || self->disk == WYRM_DISK_GONE;
}

WyrmDiskState
wyrm_document_file_get_disk_state (WyrmDocumentFile *self)
{
  return self->disk;
}

static void
wyrm_document_file_finalize (GObject *object)
{
  WyrmDocumentFile *self = WYRM_DOCUMENT_FILE (object);

  stop_watching (self);
  wyrm_origin_clear (&self->origin);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (wyrm_document_file_parent_class)->finalize (object);
}

static void
wyrm_document_file_class_init (WyrmDocumentFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_document_file_finalize;

  changed_signal = g_signal_new ("changed", WYRM_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
wyrm_document_file_init (WyrmDocumentFile *self)
{
  set_origin (self, &(WyrmOrigin){ 0 });
}

WyrmDocumentFile *
wyrm_document_file_new (WyrmEditor *editor)
{
  g_return_val_if_fail (WYRM_IS_EDITOR (editor), NULL);

  WyrmDocumentFile *self = g_object_new (WYRM_TYPE_DOCUMENT_FILE, NULL);

  self->editor = g_object_ref (editor);
  return self;
}
