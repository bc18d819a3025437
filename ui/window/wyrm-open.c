#include "ui/window/wyrm-open.h"

#include "app/workspace/wyrm-transaction.h"
#include "edit/wyrm-template.h"
#include "model/wyrm-file.h"
#include "ui/common/wyrm-dialogs.h"

#include <glib/gi18n.h>

static GtkApplication *
application_of (WyrmWindow *window)
{
  return gtk_window_get_application (GTK_WINDOW (window));
}

WyrmWindow *
wyrm_open_unused_window (WyrmWindow *window)
{
  WyrmEditor *editor = wyrm_window_get_editor (window);
  const gboolean unused =
      wyrm_document_file_get_origin (wyrm_window_get_file (window))->path == NULL &&
      !wyrm_editor_is_modified (editor) && wyrm_editor_get_redo_name (editor) == NULL;

  return unused ? window : wyrm_window_new (application_of (window));
}

/* Raises and returns the window that has this file open, if there is one. */
static WyrmWindow *
raise_window_at (GtkApplication *application, GFile *file)
{
  const char *path = g_file_peek_path (file);

  for (GList *item = gtk_application_get_windows (application); path && item; item = item->next) {
    WyrmWindow *window = WYRM_IS_WINDOW (item->data) ? item->data : NULL;

    if (window != NULL && wyrm_document_file_is_at (wyrm_window_get_file (window), path)) {
      gtk_window_present (GTK_WINDOW (window));
      return window;
    }
  }
  return NULL;
}

static gboolean
offer_to_importers (WyrmWindow *window, const char *path)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);
  gboolean taken = FALSE;

  if (!g_str_has_suffix (lower, WYRM_DOCUMENT_SUFFIX))
    g_signal_emit_by_name (window, "import", path, &taken);
  return taken;
}

void
wyrm_open_file (WyrmWindow *window, GFile *file)
{
  const char *heading = _ ("Could Not Open the Document");
  const char *path = g_file_peek_path (file);

  if (path == NULL) {
    wyrm_dialog_error (GTK_WIDGET (window), heading,
                       _ ("Wyrm opens only local files. Copy it to this computer first."), NULL);
    return;
  }
  if (raise_window_at (application_of (window), file) || offer_to_importers (window, path))
    return;

  g_auto (WyrmOrigin) origin = { 0 };
  g_autoptr (GError) error = NULL;
  WyrmDocument *document = wyrm_origin_load (&origin, path, &error);

  if (document == NULL)
    wyrm_dialog_error (GTK_WIDGET (window), heading, error->message, NULL);
  else
    wyrm_document_file_adopt (wyrm_window_get_file (wyrm_open_unused_window (window)), document,
                              &origin, TRUE);
}

WyrmWindow *
wyrm_open_argument (GtkApplication *application, GFile *file)
{
  WyrmWindow *window = raise_window_at (application, file);

  if (window == NULL) {
    window = wyrm_window_new (application);
    wyrm_open_file (window, file);
  }
  return window;
}

static void
file_chosen (gpointer window, const char *path)
{
  g_autoptr (GFile) file = path ? g_file_new_for_path (path) : NULL;

  if (file != NULL)
    wyrm_open_file (window, file);
}

void
wyrm_open_choose (WyrmWindow *window)
{
  g_autofree char *folder = wyrm_window_dup_folder (window);
  const WyrmFileRequest request = {
    .title = _ ("Open Document"),
    .filter_name = _ ("Wyrm Documents"),
    .suffixes = (const char *const[]){ "wyrm", NULL },
    .folder = folder,
  };

  wyrm_dialog_open_file (GTK_WIDGET (window), &request, file_chosen, window);
}

void
wyrm_open_blank (WyrmWindow *window)
{
  wyrm_window_new (application_of (window));
}

static gboolean
files_dropped (WyrmWindow *window, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (GSList *item = files; item != NULL; item = item->next)
    wyrm_open_file (window, item->data);
  return TRUE;
}

void
wyrm_open_attach (WyrmWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (files_dropped), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}

static gboolean
is_blank (WyrmWindow *window)
{
  WyrmEditor *editor = wyrm_window_get_editor (window);
  g_autoptr (WyrmDocument) blank = wyrm_template_new (WYRM_TEMPLATE_BLANK);

  return wyrm_document_file_get_origin (wyrm_window_get_file (window))->path == NULL &&
         wyrm_editor_get_undo_name (editor) == NULL && wyrm_editor_get_redo_name (editor) == NULL &&
         wyrm_document_equal (wyrm_editor_get_document (editor), blank);
}

gboolean
wyrm_open_import (WyrmWindow *window, const WyrmImport *import, GError **error)
{
  if (is_blank (window)) {
    g_auto (WyrmOrigin) origin = {
      .name = g_strconcat (wyrm_document_sprite (import->document, 0)->name, WYRM_DOCUMENT_SUFFIX,
                           NULL),
    };

    wyrm_document_file_adopt (wyrm_window_get_file (window), wyrm_document_copy (import->document),
                              &origin, FALSE);
    return TRUE;
  }

  WyrmTransaction edit = wyrm_transaction_begin (wyrm_window_get_workspace (window), _ ("Import"));

  edit.cursor.sprite = wyrm_import_merge (import, edit.document, error);
  edit.cursor.scene = edit.cursor.clip = 0;
  edit.cursor.step = 0;
  if (edit.cursor.sprite == 0) {
    wyrm_editor_cancel (wyrm_window_get_editor (window));
    return FALSE;
  }
  return wyrm_transaction_finish (&edit) ||
         wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                    _ ("These sprites cannot be added to this document."));
}
