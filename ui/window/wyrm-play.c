#include "ui/window/wyrm-play.h"

#include "app/export/wyrm-stella.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/window/wyrm-window-private.h"

#include <glib/gi18n.h>

/* Stella can outlive the window, and must not keep it. */
static void
stella_ended (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree GWeakRef *reference = data;
  g_autoptr (GtkWidget) window = g_weak_ref_get (reference);
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;

  g_weak_ref_clear (reference);
  if (!wyrm_stella_play_finish (result, &output, &error) && window != NULL &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    wyrm_dialog_error (window, _ ("Could Not Play in Stella"), error->message, output);
}

void
wyrm_play_in_stella (WyrmWindow *window)
{
  WyrmEditor *editor = wyrm_window_get_editor (window);
  const WyrmDocument *document = wyrm_editor_get_document (editor);
  const WyrmCursor *cursor = wyrm_editor_get_cursor (editor);
  const WyrmExportOptions options = {
    .tv = document->tv,
    .sprite = cursor->scene != 0 ? 0 : cursor->sprite,
    .scene = cursor->scene,
  };
  g_autofree char *command =
      g_settings_get_string (wyrm_window_get_settings (window), "stella-command");
  GWeakRef *reference = g_new (GWeakRef, 1);

  g_cancellable_cancel (window->stella);
  g_clear_object (&window->stella);
  window->stella = g_cancellable_new ();
  g_weak_ref_init (reference, window);
  wyrm_stella_play_async (document, &options, command, window->stella, stella_ended, reference);
}
