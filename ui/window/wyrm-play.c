#include "ui/window/wyrm-play.h"

#include "solve/fit/wyrm-fit-sprite.h"
#include "ui/common/wyrm-activity.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-settings.h"
#include "ui/window/wyrm-window-private.h"

#include <glib/gi18n.h>

typedef struct {
  WyrmDocument *document;
  WyrmExportOptions options;
} Request;

static void
request_free (gpointer request)
{
  wyrm_document_free (((Request *) request)->document);
  g_free (request);
}

static void
show_failure (GtkWidget *window, const GError *error, const char *output)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    wyrm_dialog_error (window, _ ("Could Not Play in Stella"), error->message, output);
}

/* Stella can outlive the window, and must not keep it. */
static void
stella_ended (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree GWeakRef *reference = data;
  g_autoptr (GtkWidget) window = g_weak_ref_get (reference);
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;

  g_weak_ref_clear (reference);
  if (!wyrm_stella_play_finish (result, &output, &error) && window != NULL)
    show_failure (window, error, output);
}

static gpointer
link_rom (gpointer input, WyrmProgress *progress, GError **error)
{
  Request *request = input;

  if (!wyrm_fit_document (request->document, progress, error))
    return NULL;
  request->options.progress = progress;
  return wyrm_stella_rom_new (request->document, &request->options, error);
}

void
wyrm_play_rom (WyrmWindow *window, const WyrmStellaRom *rom)
{
  g_autofree char *command = g_settings_get_string (wyrm_settings (), "stella-command");
  GWeakRef *reference = g_new (GWeakRef, 1);

  g_cancellable_cancel (window->stella);
  g_clear_object (&window->stella);
  window->stella = g_cancellable_new ();
  g_weak_ref_init (reference, window);
  wyrm_stella_play_async (rom, command, window->stella, stella_ended, reference);
}

static void
linked (gpointer window, gpointer result, const GError *error)
{
  g_autoptr (WyrmStellaRom) rom = result;

  if (rom != NULL)
    wyrm_play_rom (window, rom);
  else
    show_failure (window, error, NULL);
}

void
wyrm_play_in_stella (WyrmWindow *window)
{
  static const WyrmJobKind kind = { link_rom, linked, request_free,
                                    (GDestroyNotify) wyrm_stella_rom_free };
  WyrmEditor *editor = wyrm_window_get_editor (window);
  const WyrmCursor *cursor = wyrm_editor_get_cursor (editor);
  Request *request = g_new (Request, 1);

  request->document = wyrm_document_copy (wyrm_editor_get_document (editor));
  request->options = (WyrmExportOptions){
    .tv = request->document->tv,
    .sprite = cursor->scene != 0 ? 0 : cursor->sprite,
    .scene = cursor->scene,
  };
  wyrm_activity_run (GTK_WIDGET (window), _ ("Making the ROM"), &kind, request, window);
}
