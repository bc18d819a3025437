#include "ui/window/wyrm-save.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/window/wyrm-export-history.h"
#include "ui/window/wyrm-window-private.h"

#include <glib/gi18n.h>

static const WyrmOrigin *
origin_of (WyrmWindow *window)
{
  return wyrm_document_file_get_origin (wyrm_window_get_file (window));
}

static void
finish (WyrmWindow *window, bool done)
{
  window->may_close = window->closing && done;
  window->closing = false;
  if (window->may_close)
    gtk_window_close (GTK_WINDOW (window));
}

static void problem_answered (gpointer window, const char *id);

static void
offer_another_place (WyrmWindow *window, const char *reason)
{
  const WyrmAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  g_autofree char *body =
      g_strdup_printf (_ ("%s\n\nYour work is still open, and no file has been harmed."), reason);

  wyrm_dialog_ask (GTK_WIDGET (window), _ ("Could Not Save the Document"), body, answers,
                   problem_answered, window);
}

static void
save_to (WyrmWindow *window, const char *path)
{
  g_autoptr (GError) error = NULL;
  const bool first = origin_of (window)->path == NULL;

  if (wyrm_document_file_save_as (wyrm_window_get_file (window), path, &error))
    finish (window, wyrm_export_history_after_save (window, first));
  else
    offer_another_place (window, error->message);
}

static void
problem_answered (gpointer window, const char *id)
{
  if (g_str_equal (id, "save-as"))
    wyrm_save_as (window);
  else if (g_str_equal (id, "overwrite"))
    save_to (window, origin_of (window)->path);
  else
    finish (window, false);
}

static void
place_chosen (gpointer window, const char *path)
{
  if (path == NULL)
    finish (window, false);
  else
    save_to (window, path);
}

void
wyrm_save_as (WyrmWindow *window)
{
  g_autofree char *folder = wyrm_window_dup_folder (window);
  g_autofree char *stem = wyrm_document_file_dup_stem (wyrm_window_get_file (window));
  g_autofree char *name = g_strconcat (stem, WYRM_DOCUMENT_SUFFIX, NULL);
  const WyrmFileRequest request = {
    .title = _ ("Save Document"),
    .filter_name = _ ("Wyrm Documents"),
    .suffixes = (const char *const[]){ "wyrm", NULL },
    .folder = folder,
    .name = name,
  };

  wyrm_dialog_save_file (GTK_WIDGET (window), &request, place_chosen, window);
}

static void
ask_before_overwriting (WyrmWindow *window)
{
  const WyrmAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
    { "save-as", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  g_autofree char *body = g_strdup_printf (
      _ ("Another program has changed “%s”. Saving over it will destroy those changes."),
      origin_of (window)->name);

  wyrm_dialog_ask (GTK_WIDGET (window), _ ("Overwrite the Changed File?"), body, answers,
                   problem_answered, window);
}

void
wyrm_save (WyrmWindow *window)
{
  g_autoptr (GError) error = NULL;

  if (origin_of (window)->path == NULL)
    wyrm_save_as (window);
  else if (wyrm_document_file_save (wyrm_window_get_file (window), &error))
    finish (window, wyrm_export_history_after_save (window, false));
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask_before_overwriting (window);
  else
    offer_another_place (window, error->message);
}

static void
close_answered (gpointer window, const char *id)
{
  if (g_str_equal (id, "save"))
    wyrm_save (window);
  else
    finish (window, g_str_equal (id, "discard"));
}

static void
ask_before_closing (WyrmWindow *window)
{
  const WyrmAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has unsaved changes, which will be lost if you discard them."),
                       origin_of (window)->name);

  window->closing = true;
  wyrm_dialog_ask (GTK_WIDGET (window), _ ("Save Changes?"), body, answers, close_answered, window);
}

static gboolean
close_requested (WyrmWindow *window)
{
  WyrmDocumentFile *file = wyrm_window_get_file (window);

  wyrm_editor_commit (wyrm_window_get_editor (window));
  wyrm_document_file_check_disk (file);
  if (window->may_close)
    return GDK_EVENT_PROPAGATE;
  if (window->closing)
    return GDK_EVENT_STOP;
  if (!wyrm_document_file_is_unsaved (file))
    return GDK_EVENT_PROPAGATE;
  ask_before_closing (window);
  return GDK_EVENT_STOP;
}

void
wyrm_save_and_quit (WyrmWindow *window)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *item = windows; item != NULL; item = item->next)
    gtk_window_close (item->data);
}

void
wyrm_save_attach (WyrmWindow *window)
{
  g_signal_connect (window, "close-request", G_CALLBACK (close_requested), NULL);
}
