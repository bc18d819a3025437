#include "ui/editor/wyrm-clipboard.h"

#include "app/workspace/wyrm-clipboard-data.h"
#include "app/workspace/wyrm-selection.h"

#include <glib/gi18n.h>

void
wyrm_clipboard_copy (GtkWidget *widget, WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  g_autoptr (GBytes) bytes = wyrm_clipboard_data_copy (&at);
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_for_bytes (WYRM_CLIPBOARD_DATA_MIME_TYPE, bytes);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
}

void
wyrm_clipboard_cut (GtkWidget *widget, WyrmWorkspace *workspace)
{
  wyrm_clipboard_copy (widget, workspace);

  WyrmTransaction edit = wyrm_transaction_begin (workspace, _ ("Cut"));

  wyrm_selection_clear (&edit, 0);
  wyrm_transaction_finish (&edit);
}

static void
paste_bytes (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (WyrmWorkspace) workspace = data;
  GOutputStream *sink = G_OUTPUT_STREAM (source);
  WyrmTransaction edit = wyrm_transaction_begin (workspace, _ ("Paste"));

  if (g_output_stream_splice_finish (sink, result, &edit.error) >= 0) {
    g_autoptr (GBytes) bytes =
        g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (sink));

    wyrm_clipboard_data_paste (&edit, bytes);
  }
  wyrm_transaction_finish (&edit);
}

static void
read_stream (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (WyrmWorkspace) workspace = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (source), result, NULL, &error);

  if (stream == NULL) {
    wyrm_editor_notice (wyrm_workspace_get_editor (workspace), error->message);
    return;
  }

  g_autoptr (GOutputStream) sink =
      g_memory_output_stream_new (g_malloc (WYRM_MAX_FILE_SIZE), WYRM_MAX_FILE_SIZE, NULL, g_free);

  g_output_stream_splice_async (
      sink, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, NULL, paste_bytes, g_steal_pointer (&workspace));
}

void
wyrm_clipboard_paste (GtkWidget *widget, WyrmWorkspace *workspace)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);
  const char *types[] = { WYRM_CLIPBOARD_DATA_MIME_TYPE, NULL };

  if (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), types[0]))
    gdk_clipboard_read_async (clipboard, types, G_PRIORITY_DEFAULT, NULL, read_stream,
                              g_object_ref (workspace));
  else
    gtk_widget_activate_action (widget, "win.paste-import", NULL);
}
