#include "ui/common/wyrm-clipboard-read.h"

#include "model/wyrm-limits.h"

typedef struct {
  GtkWidget *window; /* owned */
  WyrmClipboardRead done;
} Reading;

static void
finish (Reading *reading, GBytes *bytes, const GError *error)
{
  if (gtk_widget_get_visible (reading->window))
    reading->done (reading->window, bytes, error);
  g_object_unref (reading->window);
  g_free (reading);
}

static gpointer
grow_within_limit (gpointer data, gsize size)
{
  return size <= WYRM_MAX_FILE_SIZE ? g_realloc (data, size) : NULL;
}

static void
bytes_arrived (GObject *sink, GAsyncResult *result, gpointer reading)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (sink), result, &error) >= 0)
    bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (sink));
  finish (reading, bytes, error);
}

static void
stream_opened (GObject *clipboard, GAsyncResult *result, gpointer reading)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);
  g_autoptr (GOutputStream) sink = g_memory_output_stream_new (NULL, 0, grow_within_limit, g_free);

  if (stream == NULL)
    finish (reading, NULL, error);
  else
    g_output_stream_splice_async (
        sink, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, bytes_arrived, reading);
}

gboolean
wyrm_clipboard_read (GtkWidget *window, const char *type, WyrmClipboardRead done)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);

  if (!gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), type))
    return FALSE;
  gdk_clipboard_read_async (
      clipboard, (const char *[]){ type, NULL }, G_PRIORITY_DEFAULT, NULL, stream_opened,
      g_memdup2 (&(Reading){ g_object_ref (window), done }, sizeof (Reading)));
  return TRUE;
}
