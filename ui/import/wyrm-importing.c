#include "ui/import/wyrm-importing.h"

#include "edit/wyrm-template.h"
#include "import/picture/wyrm-film.h"
#include "model/wyrm-file.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/import/picture/wyrm-picture-dialog.h"
#include "ui/import/picture/wyrm-picture-paste.h"
#include "ui/wyrm-open.h"

#include <glib/gi18n.h>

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
wyrm_importing_finish (WyrmWindow *window, const WyrmImport *import, GError **error)
{
  WyrmEditor *editor = wyrm_window_get_editor (window);

  if (is_blank (window)) {
    g_auto (WyrmOrigin) origin = {
      .name = g_strconcat (wyrm_document_sprite (import->document, 0)->name, WYRM_DOCUMENT_SUFFIX,
                           NULL),
    };

    wyrm_document_file_adopt (wyrm_window_get_file (window), wyrm_document_copy (import->document),
                              &origin, FALSE);
    return TRUE;
  }

  WyrmCursor cursor = *wyrm_editor_get_cursor (editor);

  cursor.sprite = wyrm_import_merge (import, wyrm_editor_begin (editor, _ ("Import")), error);
  cursor.scene = cursor.clip = 0;
  cursor.step = 0;
  if (cursor.sprite != 0)
    wyrm_editor_commit_at (editor, cursor);
  else
    wyrm_editor_cancel (editor);
  return cursor.sprite != 0;
}

/* Shows the dialog for a file's kind, if there is one. */
static gboolean
offer (WyrmWindow *window, const char *path, GBytes *contents)
{
  if (!wyrm_film_recognise (contents, path))
    return FALSE;
  wyrm_picture_dialog_show (window, path, contents);
  return TRUE;
}

/* What no importer takes is then read as a document, which reports any failure. */
static gboolean
file_opened (WyrmWindow *window, const char *path)
{
  g_autoptr (GBytes) contents = wyrm_fetch_file (path, NULL);

  return contents != NULL && offer (window, path, contents);
}

static void
file_chosen (gpointer window, const char *path)
{
  g_autoptr (GFile) file = path ? g_file_new_for_path (path) : NULL;

  if (file != NULL)
    wyrm_open_file (window, file);
}

static void
choose_file (WyrmWindow *window)
{
  g_autofree char *folder = wyrm_window_dup_folder (window);
  const WyrmFileRequest request = {
    .title = _ ("Import File"),
    .filter_name = _ ("Pictures and Sheets"),
    .suffixes = wyrm_film_suffixes,
    .folder = folder,
  };

  wyrm_dialog_open_file (GTK_WIDGET (window), &request, file_chosen, window);
}

static void
files_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (WyrmWindow) window = data;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  if (value == NULL) {
    wyrm_editor_notice (wyrm_window_get_editor (window), error->message);
    return;
  }
  for (const GSList *item = g_value_get_boxed (value); item != NULL; item = item->next)
    wyrm_open_file (window, item->data);
}

/* A browser offers a picture together with its address, so pixels come before files. */
static void
paste (WyrmWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));

  if (wyrm_picture_paste (window))
    return;
  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST))
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL,
                                    files_pasted, g_object_ref (window));
  else
    wyrm_editor_notice (wyrm_window_get_editor (window),
                        _ ("The clipboard holds nothing that can be pasted here."));
}

void
wyrm_importing_attach (WyrmWindow *window)
{
  g_signal_connect (window, "import", G_CALLBACK (file_opened), NULL);
  wyrm_window_add_command (window, WYRM_MENU_OUTPUT, "import", _ ("_Import…"), "<Control>i",
                           choose_file);
  wyrm_window_add_command (window, WYRM_MENU_NONE, "paste-import", _ ("_Paste"), NULL, paste);
}
