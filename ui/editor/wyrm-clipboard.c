#include "ui/editor/wyrm-clipboard.h"

#include "app/workspace/wyrm-clipboard-data.h"
#include "app/workspace/wyrm-selection.h"
#include "app/workspace/wyrm-sprite-transfer.h"
#include "model/wyrm-file.h"
#include "ui/common/wyrm-clipboard-read.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/window/wyrm-window.h"

#include <glib/gi18n.h>

/* Takes the bytes. */
static void
offer (GtkWidget *widget, const char *type, GBytes *bytes)
{
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes (type, bytes);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
  g_bytes_unref (bytes);
}

void
wyrm_clipboard_copy (GtkWidget *widget, WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);

  offer (widget, WYRM_CLIPBOARD_DATA_MIME_TYPE, wyrm_clipboard_data_copy (&at));
}

void
wyrm_clipboard_copy_sprite (GtkWidget *widget, WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  g_autoptr (WyrmDocument) extract = wyrm_sprite_transfer_extract (at.document, at.sprite);

  offer (widget, WYRM_SPRITES_MIME_TYPE, wyrm_document_to_bytes (extract));
}

void
wyrm_clipboard_cut (GtkWidget *widget, WyrmWorkspace *workspace)
{
  wyrm_clipboard_copy (widget, workspace);

  WyrmTransaction edit = wyrm_transaction_begin (workspace, _ ("Cut"));

  wyrm_selection_clear (&edit, 0);
  wyrm_transaction_finish (&edit);
}

static void
paste_sprite (gpointer window, GBytes *bytes, const GError *error)
{
  if (bytes == NULL) {
    wyrm_editor_notice (wyrm_window_get_editor (window), error->message);
    return;
  }

  WyrmTransaction edit = wyrm_transaction_begin (wyrm_window_get_workspace (window), _ ("Paste"));
  g_autoptr (WyrmDocument) extract = wyrm_document_from_bytes (bytes, _ ("Clipboard"), &edit.error);

  if (extract != NULL)
    wyrm_sprite_transfer_add (&edit, extract);
  wyrm_transaction_finish (&edit);
}

static void
paste_cells (gpointer window, const char *answer)
{
  g_autoptr (GBytes) bytes = g_steal_pointer (&wyrm_window_get_parts (window)->pasted);

  if (bytes == NULL || g_str_equal (answer, "cancel"))
    return;

  WyrmTransaction edit = wyrm_transaction_begin (wyrm_window_get_workspace (window), _ ("Paste"));

  if (g_str_equal (answer, "enlarge"))
    wyrm_clipboard_data_make_room (&edit, bytes);
  wyrm_clipboard_data_paste (&edit, bytes);
  wyrm_transaction_finish (&edit);
}

static void
ask_about_room (WyrmWindow *window, WyrmShape shape, WyrmShape wanted)
{
  const bool can_grow = wanted.width != shape.width || wanted.height != shape.height;
  const WyrmAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "crop", _ ("C_rop"), ADW_RESPONSE_DEFAULT },
    { can_grow ? "enlarge" : NULL, _ ("_Enlarge"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  g_autofree char *body =
      can_grow ? g_strdup_printf (_ ("The canvas of %d × %d can be enlarged to %d × %d, or the "
                                     "picture can be cropped."),
                                  shape.width, shape.height, wanted.width, wanted.height)
               : g_strdup (_ ("A sprite of this kind cannot have a canvas that large, so the "
                              "picture would be cropped."));

  wyrm_dialog_ask (GTK_WIDGET (window), _ ("The Picture Does Not Fit"), body, answers, paste_cells,
                   window);
}

static void
paste_picture (gpointer window, GBytes *bytes, const GError *error)
{
  const WyrmTransaction at = wyrm_transaction_peek (wyrm_window_get_workspace (window));
  WyrmWindowParts *parts = wyrm_window_get_parts (window);
  WyrmShape wanted;

  if (bytes == NULL) {
    wyrm_editor_notice (at.editor, error->message);
    return;
  }
  g_bytes_unref (parts->pasted);
  parts->pasted = g_bytes_ref (bytes);
  if (wyrm_clipboard_data_overflows (&at, bytes, &wanted))
    ask_about_room (window, at.sprite->shape, wanted);
  else
    paste_cells (window, "crop");
}

void
wyrm_clipboard_paste (GtkWidget *widget, WyrmWorkspace *workspace)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  if (!wyrm_clipboard_read (window, WYRM_SPRITES_MIME_TYPE, paste_sprite) &&
      !wyrm_clipboard_read (window, WYRM_CLIPBOARD_DATA_MIME_TYPE, paste_picture))
    gtk_widget_activate_action (window, "win.paste-import", NULL);
}
