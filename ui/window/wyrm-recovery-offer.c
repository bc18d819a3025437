#include "ui/window/wyrm-recovery-offer.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/window/wyrm-open.h"
#include "ui/window/wyrm-window-private.h"

#include <glib/gi18n.h>

static void offer_next (WyrmWindow *window);

/* Work on a file goes to the window that shows that file, unless it has been edited there too. */
static WyrmWindow *
window_for (WyrmWindow *window, const WyrmOrigin *origin)
{
  WyrmDocumentFile *file = wyrm_window_get_file (window);

  if (origin->path != NULL && wyrm_document_file_is_at (file, origin->path) &&
      !wyrm_document_file_is_unsaved (file))
    return window;
  return wyrm_open_unused_window (window);
}

static void
recover (WyrmWindow *window, WyrmRecoveryCopy *copy)
{
  WyrmWindow *target = window_for (window, wyrm_recovery_copy_get_origin (copy));
  g_autoptr (GError) error = NULL;

  if (!wyrm_recovery_restore (wyrm_window_get_recovery (target), copy, &error))
    wyrm_dialog_error (GTK_WIDGET (target), _ ("Could Not Recover the Work"), error->message, NULL);
}

static void
answered (gpointer window, const char *id)
{
  GPtrArray *waiting = WYRM_WINDOW (window)->abandoned_copies;
  g_autoptr (WyrmRecoveryCopy) copy = g_ptr_array_steal_index (waiting, waiting->len - 1);

  if (g_str_equal (id, "recover"))
    recover (window, copy);
  else if (g_str_equal (id, "discard"))
    wyrm_recovery_copy_discard (copy);
  offer_next (window);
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
  const GPtrArray *waiting = window->abandoned_copies;

  if (waiting->len == 0) {
    g_clear_pointer (&window->abandoned_copies, g_ptr_array_unref);
    return;
  }

  WyrmRecoveryCopy *copy = g_ptr_array_index (waiting, waiting->len - 1);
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
