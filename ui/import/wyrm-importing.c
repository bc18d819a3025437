#include "ui/import/wyrm-importing.h"

#include "app/game/source/wyrm-build.h"
#include "import/picture/wyrm-image-sequence.h"
#include "model/wyrm-file.h"
#include "model/wyrm-io.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/game/wyrm-game-open.h"
#include "ui/import/picture/wyrm-picture-dialog.h"
#include "ui/import/picture/wyrm-picture-paste.h"
#include "ui/import/source/wyrm-source-dialog.h"
#include "ui/import/wyrm-document-import.h"
#include "ui/window/wyrm-open.h"

#include <glib/gi18n.h>

/* Source files have all sorts of names. A document with another suffix is told by its "{". */
static gboolean
is_source (const char *path, GBytes *contents)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);
  g_autofree char *text = wyrm_io_text (contents);

  return g_str_has_suffix (lower, ".spe") || *g_strchug (text) != '{';
}

/* Shows the dialog for a file's kind, if there is one. */
static gboolean
offer (WyrmWindow *window, const char *path, GBytes *contents)
{
  if (wyrm_image_sequence_recognise (contents, path))
    wyrm_picture_dialog_show (window, path, contents);
  else if (wyrm_build_is_rom_name (path))
    wyrm_game_open_file (window, path);
  else if (is_source (path, contents))
    wyrm_source_dialog_show (window, path, contents);
  else
    return FALSE;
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
  if (path == NULL)
    return;

  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *lower = g_ascii_strdown (path, -1);

  if (g_str_has_suffix (lower, WYRM_DOCUMENT_SUFFIX))
    wyrm_document_import (window, path);
  else
    wyrm_open_file (window, file);
}

void
wyrm_importing_choose_file (WyrmWindow *window)
{
  g_autofree char *folder = wyrm_window_dup_folder (window);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **) wyrm_image_sequence_suffixes);
  g_strv_builder_add_many (builder, "asm", "a", "s", "h", "inc", "bas", "bb", "spe", "txt", "wyrm",
                           NULL);

  g_auto (GStrv) suffixes = g_strv_builder_end (builder);
  const WyrmFileRequest request = {
    .title = _ ("Import File"),
    .filter_name = _ ("Pictures, Source Files and Documents"),
    .suffixes = (const char *const *) suffixes,
    .folder = folder,
  };

  wyrm_dialog_open_file (GTK_WIDGET (window), &request, file_chosen, window);
}

/* Takes a list of files or a text, from a paste or a drop. */
static gboolean
receive (WyrmWindow *window, const GValue *value)
{
  if (!G_VALUE_HOLDS_STRING (value)) {
    for (const GSList *item = g_value_get_boxed (value); item != NULL; item = item->next)
      wyrm_open_file (window, item->data);
    return TRUE;
  }

  const char *text = g_value_get_string (value);
  const gsize size = text != NULL ? strlen (text) : 0;

  if (size > WYRM_MAX_FILE_SIZE) {
    g_autofree char *message =
        g_strdup_printf (_ ("The text passes the limit of %d MiB."), WYRM_MAX_FILE_SIZE >> 20);

    wyrm_editor_notice (wyrm_window_get_editor (window), message);
    return FALSE;
  }

  g_autoptr (GBytes) contents = g_bytes_new (text, size);

  wyrm_source_dialog_show (window, NULL, contents);
  return TRUE;
}

/* A file manager offers a file's address as text too. The window's own target takes those. */
static gboolean
is_only_text (GtkDropTarget *target, GdkDrop *drop)
{
  g_autoptr (GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes (
      gdk_content_formats_ref (gdk_drop_get_formats (drop)));

  return gdk_content_formats_contain_gtype (formats, G_TYPE_STRING) &&
         !gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST);
}

static void
pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (WyrmWindow) window = data;
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  if (value != NULL)
    receive (window, value);
  else
    wyrm_editor_notice (wyrm_window_get_editor (window), error->message);
}

/* A browser offers a picture together with its address, so pixels come before files and text. */
void
wyrm_importing_paste (WyrmWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  const GType type = gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST)
                         ? GDK_TYPE_FILE_LIST
                         : G_TYPE_STRING;

  if (wyrm_picture_paste (window))
    return;
  if (gdk_content_formats_contain_gtype (formats, type))
    gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, pasted,
                                    g_object_ref (window));
  else
    wyrm_editor_notice (wyrm_window_get_editor (window),
                        _ ("The clipboard holds nothing that can be pasted here."));
}

void
wyrm_importing_attach (WyrmWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_STRING, GDK_ACTION_COPY);

  g_signal_connect (target, "accept", G_CALLBACK (is_only_text), NULL);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (receive), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
  g_signal_connect (window, "import", G_CALLBACK (file_opened), NULL);
}
