#include "ui/window/wyrm-open.h"

#include "app/workspace/wyrm-transaction.h"
#include "edit/wyrm-template.h"
#include "model/wyrm-file-size.h"
#include "model/wyrm-file.h"
#include "model/wyrm-io.h"
#include "ui/common/wyrm-activity.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/window/wyrm-window-private.h"

#include <glib/gi18n.h>

typedef struct {
  WyrmDocument *document;
  WyrmFileOrigin origin;
} Loaded;

static GtkApplication *
application_of (WyrmWindow *window)
{
  return gtk_window_get_application (GTK_WINDOW (window));
}

bool
wyrm_open_is_unused (WyrmWindow *window)
{
  WyrmEditor *editor = wyrm_window_get_editor (window);

  return wyrm_document_file_get_origin (wyrm_window_get_file (window))->path == NULL &&
         !wyrm_editor_is_modified (editor) && wyrm_editor_get_redo_name (editor) == NULL;
}

WyrmWindow *
wyrm_open_unused_window (WyrmWindow *window)
{
  return wyrm_open_is_unused (window) ? window : wyrm_window_new (application_of (window));
}

static bool
has_or_is_opening (WyrmWindow *window, const char *path)
{
  return wyrm_document_file_is_at (wyrm_window_get_file (window), path) ||
         (window->opening != NULL && wyrm_io_is_same_file (window->opening, path));
}

/* Raises and returns the window that has this file open, if there is one. */
static WyrmWindow *
raise_window_at (GtkApplication *application, GFile *file)
{
  const char *path = g_file_peek_path (file);

  for (GList *item = gtk_application_get_windows (application); path && item; item = item->next) {
    WyrmWindow *window = WYRM_IS_WINDOW (item->data) ? item->data : NULL;

    if (window != NULL && has_or_is_opening (window, path)) {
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

static void
loaded_free (gpointer data)
{
  Loaded *loaded = data;

  g_clear_pointer (&loaded->document, wyrm_document_free);
  wyrm_file_origin_clear (&loaded->origin);
  g_free (loaded);
}

static gpointer
load (gpointer path, WyrmProgress *progress, GError **error)
{
  Loaded loaded = { 0 };

  loaded.document = wyrm_file_origin_load (&loaded.origin, path, error);
  return loaded.document != NULL ? g_memdup2 (&loaded, sizeof loaded) : NULL;
}

static void
start_loading (WyrmWindow *window, const char *path,
               void (*done) (gpointer window, gpointer loaded, const GError *error))
{
  const WyrmJobKind kind = { load, done, g_free, loaded_free };
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *text = g_strdup_printf (_ ("Opening “%s”"), name);

  wyrm_activity_run (GTK_WIDGET (window), text, &kind, g_strdup (path), window);
}

static void
adopt (WyrmWindow *window, Loaded *loaded)
{
  wyrm_document_file_adopt (wyrm_window_get_file (window), g_steal_pointer (&loaded->document),
                            &loaded->origin, TRUE);
  loaded_free (loaded);
}

static void
opened (gpointer window, gpointer loaded, const GError *error)
{
  g_clear_pointer (&WYRM_WINDOW (window)->opening, g_free);
  if (loaded != NULL)
    adopt (wyrm_open_unused_window (window), loaded);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    wyrm_dialog_error (window, _ ("Could Not Open the Document"), error->message, NULL);
}

static void
reloaded (gpointer window, gpointer loaded, const GError *error)
{
  WyrmEditor *editor = wyrm_window_get_editor (window);

  if (loaded == NULL) {
    if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
      wyrm_dialog_error (window, _ ("Could Not Reload the Document"), error->message, NULL);
  } else if (wyrm_editor_get_place (editor) == WYRM_WINDOW (window)->reloaded_place) {
    adopt (window, loaded);
  } else {
    loaded_free (loaded);
    wyrm_editor_notice (editor,
                        _ ("The file was not reloaded, because you have edited meanwhile."));
  }
}

void
wyrm_open_reload (WyrmWindow *window)
{
  WyrmEditor *editor = wyrm_window_get_editor (window);

  wyrm_editor_commit (editor);
  window->reloaded_place = wyrm_editor_get_place (editor);
  start_loading (window, wyrm_document_file_get_origin (wyrm_window_get_file (window))->path,
                 reloaded);
}

void
wyrm_open_file (WyrmWindow *window, GFile *file)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL) {
    wyrm_dialog_error (GTK_WIDGET (window), _ ("Could Not Open the Document"),
                       _ ("Wyrm opens only local files. Copy it to this computer first."), NULL);
    return;
  }
  if (raise_window_at (application_of (window), file) || offer_to_importers (window, path))
    return;
  g_free (window->opening);
  window->opening = g_strdup (path);
  start_loading (window, path, opened);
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
  g_autoptr (WyrmSizeCache) sizes = wyrm_size_cache_new ();

  if (!wyrm_document_check_size (import->document, sizes, error))
    return FALSE;
  if (is_blank (window)) {
    g_auto (WyrmFileOrigin) origin = {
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
