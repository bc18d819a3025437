#include "app/file/wyrm-recovery.h"

#include "solve/fit/wyrm-fit-sprite.h"

#include <glib/gi18n.h>

struct _WyrmRecovery {
  GObject parent_instance;
  WyrmDocumentFile *file; /* owned */
  WyrmRecoveryCopy *copy; /* owned; NULL while there is no copy */
  guint timer;
  bool stale;   /* the copy lacks an edit */
  bool writing; /* a thread is at work */
  bool failing; /* the user has been told */
  bool ended;
};

G_DEFINE_FINAL_TYPE (WyrmRecovery, wyrm_recovery, G_TYPE_OBJECT)

/* What the thread works on, all of it owned. */
typedef struct {
  WyrmRecoveryCopy *copy;
  WyrmDocument *document;
  WyrmFileOrigin origin;
} Snapshot;

static void schedule (WyrmRecovery *self);

static void
snapshot_free (gpointer data)
{
  Snapshot *snapshot = data;

  wyrm_recovery_copy_unref (snapshot->copy);
  wyrm_document_free (snapshot->document);
  wyrm_file_origin_clear (&snapshot->origin);
  g_free (snapshot);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Snapshot *snapshot = data;
  GError *error = NULL;

  wyrm_fit_document (snapshot->document, NULL, NULL);
  if (wyrm_recovery_copy_write (snapshot->copy, snapshot->document, &snapshot->origin, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
drop_copy (WyrmRecovery *self)
{
  self->stale = false;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->copy != NULL)
    wyrm_recovery_copy_discard (self->copy);
  g_clear_pointer (&self->copy, wyrm_recovery_copy_unref);
}

static void
report (WyrmRecovery *self, const GError *error)
{
  if (error != NULL && !self->failing && !self->ended) {
    g_autofree char *text =
        g_strdup_printf (_ ("Save soon: no recovery copy can be kept. %s"), error->message);

    wyrm_editor_notice (wyrm_document_file_get_editor (self->file), text);
  }
  self->failing = error != NULL;
}

static void
written (GObject *source, GAsyncResult *result, gpointer data)
{
  WyrmRecovery *self = WYRM_RECOVERY (source);
  const Snapshot *snapshot = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  report (self, error);
  /* Somebody cleared the folder away, so the next copy goes in a new one. */
  if (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT) && self->copy == snapshot->copy) {
    g_clear_pointer (&self->copy, wyrm_recovery_copy_unref);
    self->stale = true;
  }
  self->writing = false;
  schedule (self);
}

static void
write_copy (gpointer data)
{
  WyrmRecovery *self = data;
  WyrmEditor *editor = wyrm_document_file_get_editor (self->file);
  g_autoptr (GError) error = NULL;

  self->timer = 0;
  self->stale = false;
  if (self->copy == NULL)
    self->copy = wyrm_recovery_copy_new (&error);
  if (self->copy == NULL) {
    report (self, error);
    return;
  }

  g_autoptr (GTask) task = g_task_new (self, NULL, written, NULL);
  Snapshot *snapshot = g_new0 (Snapshot, 1);

  snapshot->copy = wyrm_recovery_copy_ref (self->copy);
  snapshot->document = wyrm_document_copy (wyrm_editor_get_document (editor));
  wyrm_file_origin_copy (&snapshot->origin, wyrm_document_file_get_origin (self->file));
  g_task_set_task_data (task, snapshot, snapshot_free);
  self->writing = true;
  g_task_run_in_thread (task, write_in_thread);
}

/* Later edits do not restart the timer, or no copy would be written during steady drawing. */
static void
schedule (WyrmRecovery *self)
{
  if (self->stale && !self->writing && self->timer == 0)
    self->timer = g_timeout_add_once (WYRM_RECOVERY_DELAY_MS, write_copy, self);
}

static void
follow (WyrmRecovery *self)
{
  if (self->ended || !wyrm_document_file_is_unsaved (self->file)) {
    drop_copy (self);
    return;
  }
  self->stale = true;
  schedule (self);
}

static void
editor_changed (WyrmRecovery *self, guint changes)
{
  if (changes & (WYRM_CHANGE_DOCUMENT | WYRM_CHANGE_HISTORY))
    follow (self);
}

void
wyrm_recovery_restore (WyrmRecovery *self, WyrmRecoveryCopy *copy, WyrmDocument *document)
{
  g_return_if_fail (!wyrm_document_file_is_unsaved (self->file));

  wyrm_document_file_adopt (self->file, document, wyrm_recovery_copy_get_origin (copy), FALSE);
  drop_copy (self);
  self->copy = wyrm_recovery_copy_ref (copy);
}

void
wyrm_recovery_end (WyrmRecovery *self)
{
  self->ended = true;
  drop_copy (self);
}

static void
wyrm_recovery_finalize (GObject *object)
{
  WyrmRecovery *self = WYRM_RECOVERY (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->copy, wyrm_recovery_copy_unref);
  g_object_unref (self->file);

  G_OBJECT_CLASS (wyrm_recovery_parent_class)->finalize (object);
}

static void
wyrm_recovery_class_init (WyrmRecoveryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_recovery_finalize;
}

static void
wyrm_recovery_init (WyrmRecovery *self)
{
}

WyrmRecovery *
wyrm_recovery_new (WyrmDocumentFile *file)
{
  g_return_val_if_fail (WYRM_IS_DOCUMENT_FILE (file), NULL);

  WyrmRecovery *self = g_object_new (WYRM_TYPE_RECOVERY, NULL);

  self->file = g_object_ref (file);
  g_signal_connect_object (file, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wyrm_document_file_get_editor (file), "changed",
                           G_CALLBACK (editor_changed), self, G_CONNECT_SWAPPED);
  return self;
}
