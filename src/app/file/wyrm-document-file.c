#include "app/file/wyrm-document-file.h"

#include "app/file/wyrm-paths.h"
#include "model/wyrm-file.h"
#include "model/wyrm-io.h"
#include "solve/fit/wyrm-fit-sprite.h"

#include <glib/gi18n.h>

struct _WyrmDocumentFile {
  GObject parent_instance;
  WyrmEditor *editor; /* owned */
  WyrmFileOrigin origin;
  WyrmDiskState disk;
  GFileMonitor *monitor; /* owned; NULL without a path */
  bool saving;
  bool replaced; /* another document has been adopted since the save began */
};

struct WyrmSave {
  WyrmDocument *document;
  guint place;
  char *path;
  char *expected;        /* the checksum that the file must have if it exists, or NULL */
  WyrmFileOrigin origin; /* once written */
};

G_DEFINE_FINAL_TYPE (WyrmDocumentFile, wyrm_document_file, G_TYPE_OBJECT)

static guint changed_signal;

void
wyrm_file_origin_copy (WyrmFileOrigin *copy, const WyrmFileOrigin *origin)
{
  *copy = (WyrmFileOrigin){ g_strdup (origin->name), g_strdup (origin->path),
                            g_strdup (origin->checksum) };
}

void
wyrm_file_origin_clear (WyrmFileOrigin *origin)
{
  g_clear_pointer (&origin->name, g_free);
  g_clear_pointer (&origin->path, g_free);
  g_clear_pointer (&origin->checksum, g_free);
}

static void
origin_init (WyrmFileOrigin *origin, const char *path, GBytes *contents)
{
  *origin = (WyrmFileOrigin){ g_filename_display_basename (path),
                              g_canonicalize_filename (path, NULL), wyrm_io_checksum (contents) };
}

static gboolean
is_example (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return wyrm_io_is_same_file (folder, WYRM_INSTALLED_EXAMPLES) ||
         wyrm_io_is_same_file (folder, WYRM_SOURCE_EXAMPLES);
}

WyrmDocument *
wyrm_file_origin_load (WyrmFileOrigin *origin, const char *path, GError **error)
{
  g_autoptr (GBytes) contents = wyrm_io_read (path, error);
  WyrmDocument *document = contents ? wyrm_document_from_bytes (contents, path, error) : NULL;

  if (document == NULL)
    return NULL;
  if (is_example (path))
    *origin = (WyrmFileOrigin){ .name = g_filename_display_basename (path) };
  else
    origin_init (origin, path, contents);
  return document;
}

/* Contents are compared, not times: a git checkout touches files that it does not change. */
static WyrmDiskState
read_disk_state (const char *path, const char *checksum)
{
  if (path == NULL)
    return WYRM_DISK_SAME;
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return WYRM_DISK_GONE;

  g_autofree char *found = wyrm_io_checksum_file (path);

  return g_strcmp0 (found, checksum) == 0 ? WYRM_DISK_SAME : WYRM_DISK_CHANGED;
}

void
wyrm_document_file_check_disk (WyrmDocumentFile *self)
{
  if (self->saving)
    return;

  const WyrmDiskState disk = read_disk_state (self->origin.path, self->origin.checksum);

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
set_origin (WyrmDocumentFile *self, const WyrmFileOrigin *origin)
{
  WyrmFileOrigin old = self->origin;

  wyrm_file_origin_copy (&self->origin, origin);
  wyrm_file_origin_clear (&old);
  if (self->origin.name == NULL)
    self->origin.name = g_strdup (_ ("Untitled"));
  stop_watching (self);
  if (self->origin.path != NULL)
    watch (self);
  self->disk = read_disk_state (self->origin.path, self->origin.checksum);
}

void
wyrm_document_file_adopt (WyrmDocumentFile *self, WyrmDocument *document,
                          const WyrmFileOrigin *origin, gboolean saved)
{
  self->replaced = true;
  set_origin (self, origin);
  wyrm_editor_reset (self->editor, document);
  wyrm_editor_mark_saved (self->editor, saved);
  g_signal_emit (self, changed_signal, 0);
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

WyrmSave *
wyrm_document_file_begin_save (WyrmDocumentFile *self, const char *path)
{
  g_return_val_if_fail (!self->saving && (path != NULL || self->origin.path != NULL), NULL);

  WyrmSave *save = g_new0 (WyrmSave, 1);

  wyrm_editor_commit (self->editor);
  self->saving = true;
  self->replaced = false;
  save->document = wyrm_document_copy (wyrm_editor_get_document (self->editor));
  save->place = wyrm_editor_get_place (self->editor);
  save->path = g_strdup (path != NULL ? path : self->origin.path);
  save->expected = path != NULL ? NULL : g_strdup (self->origin.checksum);
  return save;
}

gboolean
wyrm_save_write (WyrmSave *save, GError **error)
{
  wyrm_fit_document (save->document, NULL, NULL);

  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) contents = wyrm_document_encode (save->document, save->path, error);

  if (contents == NULL)
    return FALSE;
  origin_init (&save->origin, save->path, contents);
  if (save->expected != NULL && read_disk_state (save->path, save->expected) == WYRM_DISK_CHANGED) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                 _ ("%s: another program has changed the file"), save->origin.name);
    return FALSE;
  }
  if (wyrm_io_write (save->path, contents, &failure))
    return TRUE;
  wyrm_explain_write_error (failure, save->path);
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

const WyrmFileOrigin *
wyrm_save_get_origin (const WyrmSave *written)
{
  return &written->origin;
}

void
wyrm_save_free (WyrmSave *save)
{
  wyrm_document_free (save->document);
  wyrm_file_origin_clear (&save->origin);
  g_free (save->path);
  g_free (save->expected);
  g_free (save);
}

void
wyrm_document_file_end_save (WyrmDocumentFile *self, const WyrmSave *written)
{
  self->saving = false;
  if (written == NULL || self->replaced) {
    wyrm_document_file_check_disk (self);
    return;
  }
  set_origin (self, &written->origin);
  wyrm_editor_mark_place_saved (self->editor, written->place);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
wyrm_document_file_is_saving (WyrmDocumentFile *self)
{
  return self->saving;
}

WyrmEditor *
wyrm_document_file_get_editor (WyrmDocumentFile *self)
{
  return self->editor;
}

const WyrmFileOrigin *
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
  wyrm_file_origin_clear (&self->origin);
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
  set_origin (self, &(WyrmFileOrigin){ 0 });
}

WyrmDocumentFile *
wyrm_document_file_new (WyrmEditor *editor)
{
  g_return_val_if_fail (WYRM_IS_EDITOR (editor), NULL);

  WyrmDocumentFile *self = g_object_new (WYRM_TYPE_DOCUMENT_FILE, NULL);

  self->editor = g_object_ref (editor);
  return self;
}
