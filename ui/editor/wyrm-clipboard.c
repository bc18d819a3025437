#include "ui/editor/wyrm-clipboard.h"

#include "app/workspace/wyrm-clipboard-data.h"
#include "app/workspace/wyrm-selection.h"
#include "app/workspace/wyrm-sprite-transfer.h"
#include "model/wyrm-file.h"
#include "ui/common/wyrm-dialogs.h"

#include <glib/gi18n.h>

#define PASTED "wyrm-pasted"

/* A paste that is being read. */
typedef struct {
  GtkWidget *widget;        /* owned */
  WyrmWorkspace *workspace; /* owned */
  bool is_sprite;
} Paste;

static void
paste_free (Paste *paste)
{
  g_object_unref (paste->widget);
  g_object_unref (paste->workspace);
  g_free (paste);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Paste, paste_free)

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
paste_sprite (WyrmWorkspace *workspace, GBytes *bytes)
{
  WyrmTransaction edit = wyrm_transaction_begin (workspace, _ ("Paste"));
  g_autoptr (WyrmDocument) extract = wyrm_document_from_bytes (bytes, _ ("Clipboard"), &edit.error);

  if (extract != NULL)
    wyrm_sprite_transfer_add (&edit, extract);
  wyrm_transaction_finish (&edit);
}

static void
paste_cells (gpointer workspace, const char *answer)
{
  g_autoptr (GBytes) bytes = g_object_steal_data (workspace, PASTED);

  if (bytes == NULL || g_str_equal (answer, "cancel"))
    return;

  WyrmTransaction edit = wyrm_transaction_begin (workspace, _ ("Paste"));

  if (g_str_equal (answer, "enlarge"))
    wyrm_clipboard_data_make_room (&edit, bytes);
  wyrm_clipboard_data_paste (&edit, bytes);
  wyrm_transaction_finish (&edit);
}

static void
ask_about_room (const Paste *paste, WyrmShape shape, WyrmShape wanted)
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

  wyrm_dialog_ask (paste->widget, _ ("The Picture Does Not Fit"), body, answers, paste_cells,
                   paste->workspace);
}

static void
paste_bytes (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Paste) paste = data;
  g_autoptr (GError) error = NULL;
  const WyrmTransaction at = wyrm_transaction_peek (paste->workspace);
  WyrmShape wanted;

  if (!gtk_widget_get_visible (paste->widget))
    return;
  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (source), result, &error) < 0) {
    wyrm_editor_notice (at.editor, error->message);
    return;
  }

  g_autoptr (GBytes) bytes =
      g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (source));

  if (paste->is_sprite) {
    paste_sprite (paste->workspace, bytes);
    return;
  }
  g_object_set_data_full (G_OBJECT (paste->workspace), PASTED, g_bytes_ref (bytes),
                          (GDestroyNotify) g_bytes_unref);
  if (wyrm_clipboard_data_overflows (&at, bytes, &wanted))
    ask_about_room (paste, at.sprite->shape, wanted);
  else
    paste_cells (paste->workspace, "crop");
}

static void
read_stream (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Paste) paste = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (source), result, NULL, &error);

  if (stream == NULL) {
    wyrm_editor_notice (wyrm_workspace_get_editor (paste->workspace), error->message);
    return;
  }

  g_autoptr (GOutputStream) sink =
      g_memory_output_stream_new (g_malloc (WYRM_MAX_FILE_SIZE), WYRM_MAX_FILE_SIZE, NULL, g_free);

  g_output_stream_splice_async (
      sink, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, NULL, paste_bytes, g_steal_pointer (&paste));
}

void
wyrm_clipboard_paste (GtkWidget *widget, WyrmWorkspace *workspace)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  const bool is_sprite = gdk_content_formats_contain_mime_type (formats, WYRM_SPRITES_MIME_TYPE);
  const char *types[] = { is_sprite ? WYRM_SPRITES_MIME_TYPE : WYRM_CLIPBOARD_DATA_MIME_TYPE,
                          NULL };

  if (gdk_content_formats_contain_mime_type (formats, types[0])) {
    const Paste paste = { g_object_ref (widget), g_object_ref (workspace), is_sprite };

    gdk_clipboard_read_async (clipboard, types, G_PRIORITY_DEFAULT, NULL, read_stream,
                              g_memdup2 (&paste, sizeof paste));
  } else {
    gtk_widget_activate_action (widget, "win.paste-import", NULL);
  }
}
