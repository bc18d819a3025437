/* The bytes are read as a file's are, and not as a texture, so that the limits are checked before
 * any decoding and a GIF keeps its frames. */
#include "ui/import/picture/wyrm-picture-paste.h"

#include "ui/import/picture/wyrm-picture-dialog.h"

#include <glib/gi18n.h>

static gpointer
grow_within_limit (gpointer data, gsize size)
{
  return size <= WYRM_MAX_FILE_SIZE ? g_realloc (data, size) : NULL;
}

static void
report (WyrmWindow *window, const GError *error)
{
  g_autofree char *too_large = g_strdup_printf (
      _ ("The picture on the clipboard passes the limit of %d MiB."), WYRM_MAX_FILE_SIZE >> 20);

  if (gtk_widget_get_visible (GTK_WIDGET (window)))
    wyrm_editor_notice (wyrm_window_get_editor (window),
                        g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE) ? too_large
                                                                                 : error->message);
}

static void
bytes_arrived (GObject *sink, GAsyncResult *result, gpointer data)
{
  g_autoptr (WyrmWindow) window = data;
  g_autoptr (GError) error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (sink), result, &error) < 0) {
    report (window, error);
    return;
  }

  g_autoptr (GBytes) bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (sink));

  if (gtk_widget_get_visible (GTK_WIDGET (window)))
    wyrm_picture_dialog_show (window, _ ("pasted"), bytes);
}

static void
stream_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (WyrmWindow) window = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);
  g_autoptr (GOutputStream) sink = g_memory_output_stream_new (NULL, 0, grow_within_limit, g_free);

  if (stream == NULL)
    report (window, error);
  else
    g_output_stream_splice_async (
        sink, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, bytes_arrived, g_steal_pointer (&window));
}

gboolean
wyrm_picture_paste (WyrmWindow *window)
{
  static const char *const types[] = { "image/gif", "image/png" };
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++) {
    if (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), types[i])) {
      gdk_clipboard_read_async (clipboard, (const char *[]){ types[i], NULL }, G_PRIORITY_DEFAULT,
                                NULL, stream_opened, g_object_ref (window));
      return TRUE;
    }
  }
  return FALSE;
}
