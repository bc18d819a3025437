/* Reads bytes from the clipboard, up to the size that a file may have. */
#pragma once

#include <gtk/gtk.h>

/* It gets bytes, or else an error, which is G_IO_ERROR_NO_SPACE if there are too many. */
typedef void (*WyrmClipboardRead) (gpointer window, GBytes *bytes, const GError *error);

/* Returns false if the clipboard has nothing of that MIME type. Otherwise done runs later, unless
 * the window has closed by then. */
gboolean wyrm_clipboard_read (GtkWidget *window, const char *type, WyrmClipboardRead done);
