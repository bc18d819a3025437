#include "ui/window/wyrm-save.h"

#include "ui/common/wyrm-activity.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/window/wyrm-export-history.h"
#include "ui/window/wyrm-window-private.h"

#include <glib/gi18n.h>

/* Exports stop when their window closes, but those of a save just before may finish. */
enum { EXPORT_GRACE_MILLISECONDS = 2000 };

static const WyrmFileOrigin *
origin_of (WyrmWindow *window)
{
  return wyrm_document_file_get_origin (wyrm_window_get_file (window));
}

/* Closing is requested afresh, since the user may have edited during a save or an export. */
static void
finish (gpointer owner, bool done)
{
  WyrmWindow *window = owner;
  const bool close = window->closing && done;

  window->closing = false;
  g_clear_handle_id (&window->grace_timer, g_source_remove);
  if (close)
    gtk_window_close (GTK_WINDOW (window));
}

static void ask_before_overwriting (WyrmWindow *window);
static void save_to (WyrmWindow *window, const char *path);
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

static gpointer
write_save (gpointer save, WyrmProgress *progress, GError **error)
{
  return wyrm_save_write (save, error) ? save : NULL;
}

static void
save_written (gpointer owner, gpointer save, const GError *error)
{
  WyrmWindow *window = owner;
  g_autofree char *queued = g_steal_pointer (&window->queued_save);

  if (save != NULL)
    wyrm_export_history_note_save (window, wyrm_save_get_origin (save)->path);
  wyrm_document_file_end_save (wyrm_window_get_file (window), save);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    ask_before_overwriting (window);
  } else if (error != NULL) {
    offer_another_place (window, error->message);
  } else {
    wyrm_export_queue_repeat_on_save (window);
    if (queued == NULL && window->closing)
      wyrm_export_queue_await (window->exports, finish);
    else if (queued != NULL && *queued != '\0')
      save_to (window, queued);
    else if (queued != NULL)
      wyrm_save (window);
  }
}

/* With no path, the save goes to the document's own file unless somebody has changed that. */
static void
save_to (WyrmWindow *window, const char *path)
{
  static const WyrmJobKind kind = { write_save, save_written, (GDestroyNotify) wyrm_save_free,
                                    NULL };
  WyrmDocumentFile *file = wyrm_window_get_file (window);

  if (!wyrm_document_file_is_saving (file)) {
    wyrm_activity_run_to_end (GTK_WIDGET (window), _ ("Saving"), &kind,
                              wyrm_document_file_begin_save (file, path), window);
  } else if (path != NULL || window->queued_save == NULL) {
    g_free (window->queued_save);
    window->queued_save = g_strdup (path != NULL ? path : "");
  }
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
  if (origin_of (window)->path == NULL &&
      !wyrm_document_file_is_saving (wyrm_window_get_file (window)))
    wyrm_save_as (window);
  else
    save_to (window, NULL);
}

static void
close_regardless (gpointer window)
{
  WYRM_WINDOW (window)->may_close = true;
  finish (window, true);
}

static void
close_answered (gpointer window, const char *id)
{
  if (g_str_equal (id, "save"))
    wyrm_save (window);
  else if (g_str_equal (id, "discard"))
    close_regardless (window);
  else
    finish (window, false);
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

  wyrm_dialog_ask (GTK_WIDGET (window), _ ("Save Changes?"), body, answers, close_answered, window);
}

static void
grace_ended (gpointer owner)
{
  WyrmWindow *window = owner;
  WyrmDocumentFile *file = wyrm_window_get_file (window);

  window->grace_timer = 0;
  window->may_close = !wyrm_document_file_is_unsaved (file) && !wyrm_document_file_is_saving (file);
  finish (window, true);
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

  window->closing = true;
  if (wyrm_document_file_is_saving (file))
    return GDK_EVENT_STOP;
  if (wyrm_document_file_is_unsaved (file)) {
    ask_before_closing (window);
    return GDK_EVENT_STOP;
  }
  if (wyrm_export_queue_is_empty (window->exports))
    return GDK_EVENT_PROPAGATE;
  window->grace_timer = g_timeout_add_once (EXPORT_GRACE_MILLISECONDS, grace_ended, window);
  wyrm_export_queue_await (window->exports, finish);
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
  wyrm_export_history_attach (window);
  g_signal_connect (window, "close-request", G_CALLBACK (close_requested), NULL);
}
