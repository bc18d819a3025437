#include "ui/window/wyrm-recovery-offer.h"

#include "ui/common/wyrm-activity.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/window/wyrm-open.h"
#include "ui/window/wyrm-window-private.h"

#include <glib/gi18n.h>

static void offer_next (WyrmWindow *window);

/* Work on a file goes to the window that shows that file, unless it has been edited there too. */
static WyrmWindow *
window_for (WyrmWindow *window, const WyrmFileOrigin *origin)
{
  WyrmDocumentFile *file = wyrm_window_get_file (window);

  if (origin->path != NULL && wyrm_document_file_is_at (file, origin->path) &&
      !wyrm_document_file_is_unsaved (file))
    return window;
  return wyrm_open_unused_window (window);
}

/* The copy that is on offer. */
static WyrmRecoveryCopy *
offered_copy (WyrmWindow *window)
{
  return window->abandoned_copies->pdata[window->abandoned_copies->len - 1];
}

static void
finish_offer (WyrmWindow *window)
{
  g_ptr_array_remove (window->abandoned_copies, offered_copy (window));
  offer_next (window);
}

static gpointer
read_copy (gpointer copy, WyrmProgress *progress, GError **error)
{
  return wyrm_recovery_copy_read (copy, error);
}

static void
copy_read (gpointer window, gpointer document, const GError *error)
{
  WyrmRecoveryCopy *copy = offered_copy (window);

  if (document != NULL)
    wyrm_recovery_restore (
        wyrm_window_get_recovery (window_for (window, wyrm_recovery_copy_get_origin (copy))), copy,
        document);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    wyrm_dialog_error (window, _ ("Could Not Recover the Work"), error->message, NULL);
  finish_offer (window);
}

static void
answered (gpointer window, const char *id)
{
  static const WyrmJobKind kind = { read_copy, copy_read, (GDestroyNotify) wyrm_recovery_copy_unref,
                                    (GDestroyNotify) wyrm_document_free };

  if (g_str_equal (id, "recover")) {
    wyrm_activity_run (window, _ ("Recovering the work"), &kind,
                       wyrm_recovery_copy_ref (offered_copy (window)), window);
    return;
  }
  if (g_str_equal (id, "discard"))
    wyrm_recovery_copy_discard (offered_copy (window));
  finish_offer (window);
}

static void
offer_next (WyrmWindow *window)
{
  const WyrmAnswer answers[] = {
    { "later", _ ("_Later"), ADW_RESPONSE_DEFAULT },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  if (window->abandoned_copies->len == 0) {
    g_clear_pointer (&window->abandoned_copies, g_ptr_array_unref);
    return;
  }

  WyrmRecoveryCopy *copy = offered_copy (window);
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (wyrm_recovery_copy_get_time (copy));
  g_autofree char *when = g_date_time_format (time, "%x %X");
  g_autofree char *body =
      g_strdup_printf (_ ("Wyrm was stopped while “%s” had unsaved changes. It kept a copy on %s."),
                       wyrm_recovery_copy_get_origin (copy)->name, when);

  wyrm_dialog_ask (GTK_WIDGET (window), _ ("Recover Unsaved Work?"), body, answers, answered,
                   window);
}

void
wyrm_recovery_offer (WyrmWindow *window)
{
  if (window->abandoned_copies != NULL)
    return;
  window->abandoned_copies = wyrm_recovery_copy_find_abandoned ();
  offer_next (window);
}
