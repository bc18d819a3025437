/* The bytes are read as a file's are, and not as a texture, so that the limits are checked before
 * any decoding and a GIF keeps its frames. */
#include "ui/import/picture/wyrm-picture-paste.h"

#include "ui/common/wyrm-clipboard-read.h"
#include "ui/import/picture/wyrm-picture-dialog.h"

#include <glib/gi18n.h>

static void
paste (gpointer window, GBytes *bytes, const GError *error)
{
  g_autofree char *too_large = g_strdup_printf (
      _ ("The picture on the clipboard passes the limit of %d MiB."), WYRM_MAX_FILE_SIZE >> 20);

  if (bytes != NULL)
    wyrm_picture_dialog_show (window, _ ("pasted"), bytes);
  else
    wyrm_editor_notice (wyrm_window_get_editor (window),
                        g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE) ? too_large
                                                                                 : error->message);
}

gboolean
wyrm_picture_paste (WyrmWindow *window)
{
  return wyrm_clipboard_read (GTK_WIDGET (window), "image/gif", paste) ||
         wyrm_clipboard_read (GTK_WIDGET (window), "image/png", paste);
}
