#include "app/export/wyrm-export-file.h"

#include "model/wyrm-io.h"
#include "solve/fit/wyrm-fit-sprite.h"

WyrmExportFile *
wyrm_export_file_new (const WyrmDocument *document, const WyrmExportOptions *options,
                      const char *path)
{
  WyrmExportFile *self = g_atomic_rc_box_new0 (WyrmExportFile);

  self->document = wyrm_document_copy (document);
  self->options = *options;
  self->palette = options->palette != NULL ? *options->palette : *wyrm_palette_default ();
  self->options.palette = &self->palette;
  self->options.warnings = g_ptr_array_new_with_free_func (g_free);
  self->path = g_strdup (path);
  return self;
}

static void
clear (gpointer data)
{
  WyrmExportFile *self = data;

  wyrm_document_free (self->document);
  g_clear_pointer (&self->contents, g_bytes_unref);
  g_ptr_array_unref (self->options.warnings);
  g_free (self->path);
  g_free (self->last_checksum);
  g_free (self->checksum);
  g_free (self->kept);
}

WyrmExportFile *
wyrm_export_file_ref (WyrmExportFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
wyrm_export_file_unref (WyrmExportFile *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static WyrmExportObstacle
find_obstacle (const WyrmExportFile *self)
{
  if (!g_file_test (self->path, G_FILE_TEST_IS_REGULAR))
    return WYRM_EXPORT_OBSTACLE_NONE;
  if (self->last_checksum == NULL)
    return wyrm_io_is_foreign_text (self->path) ? WYRM_EXPORT_OBSTACLE_FOREIGN
                                                : WYRM_EXPORT_OBSTACLE_NONE;

  g_autofree char *found = wyrm_io_checksum_file (self->path);

  return g_strcmp0 (found, self->last_checksum) == 0 || g_strcmp0 (found, self->checksum) == 0
             ? WYRM_EXPORT_OBSTACLE_NONE
             : WYRM_EXPORT_OBSTACLE_EDITED;
}

gboolean
wyrm_export_file_write (WyrmExportFile *self, WyrmProgress *progress, GError **error)
{
  if (self->contents == NULL) {
    if (!wyrm_fit_document (self->document, progress, error))
      return FALSE;
    self->options.progress = progress;
    self->contents = wyrm_export (self->document, &self->options, error);
    if (self->contents == NULL)
      return FALSE;
    self->checksum = wyrm_io_checksum (self->contents);
  }
  if (!wyrm_progress_step (progress, 1, 1, error))
    return FALSE;

  self->obstacle =
      self->consent == WYRM_CONSENT_NONE ? find_obstacle (self) : WYRM_EXPORT_OBSTACLE_NONE;
  if (self->obstacle != WYRM_EXPORT_OBSTACLE_NONE)
    return TRUE;
  if (self->consent == WYRM_CONSENT_KEEP_COPY && g_file_test (self->path, G_FILE_TEST_EXISTS))
    return wyrm_io_write_keeping (self->path, self->contents, &self->kept, error);
  return wyrm_io_write (self->path, self->contents, error);
}
