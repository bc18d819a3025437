#include "ui/editor/canvas/wyrm-live-form.h"

#include "model/wyrm-validate.h"
#include "ui/common/wyrm-accessibility.h"
#include "ui/editor/canvas/wyrm-underlay-layer.h"

#include <glib/gi18n.h>

enum { CANVAS_WIDTH = 460, CANVAS_HEIGHT = 300, FORM_WIDTH = 920 };

/* The handler of "accepted" owns it, which leaves the form's state to the caller. */
typedef struct {
  WyrmWorkspace *workspace; /* owned */
  const char *undo_name;
  WyrmLiveEdit apply;
  WyrmView view; /* as the form found it */
  guint gesture;
  bool is_applying; /* reading a field may change it */
  bool is_over;
} Live;

static void
take_back (Live *live)
{
  WyrmEditor *editor = wyrm_workspace_get_editor (live->workspace);

  if (live->gesture == 0 || live->gesture != wyrm_editor_get_gesture (editor))
    return;
  wyrm_editor_cancel (editor);
  wyrm_workspace_set_view (live->workspace, live->view);
}

static WyrmTransaction
make_edit (WyrmForm *form, Live *live)
{
  take_back (live);

  WyrmTransaction edit = wyrm_transaction_begin (live->workspace, live->undo_name);

  live->gesture = wyrm_editor_get_gesture (edit.editor);
  live->is_applying = true;
  live->apply (&edit, form);
  live->is_applying = false;
  return edit;
}

static void
show_edit (WyrmForm *form, Live *live)
{
  if (live->is_applying || live->is_over || !gtk_widget_get_mapped (GTK_WIDGET (form)))
    return;

  WyrmTransaction edit = make_edit (form, live);

  if (edit.error == NULL)
    wyrm_document_validate_edit (edit.document, wyrm_editor_get_committed (edit.editor),
                                 &edit.error);
  wyrm_form_set_problem (form, edit.error != NULL ? edit.error->message : NULL);
  if (edit.error != NULL) {
    take_back (live);
    g_error_free (edit.error);
  } else {
    wyrm_editor_update (edit.editor);
    wyrm_workspace_set_view (live->workspace, edit.view);
  }
}

static void
accept (WyrmForm *form, Live *live)
{
  WyrmTransaction edit = make_edit (form, live);

  live->is_over = true;
  wyrm_transaction_finish (&edit);
}

static void
closed (WyrmForm *form, Live *live)
{
  live->is_over = true;
  take_back (live);
}

static void
live_free (gpointer live, GClosure *closure)
{
  g_object_unref (((Live *) live)->workspace);
  g_free (live);
}

WyrmForm *
wyrm_live_form_new (GtkWidget *parent, WyrmWorkspace *workspace, const char *title,
                    const char *undo_name, WyrmLiveEdit apply)
{
  WyrmForm *form = wyrm_form_new (parent, title, _ ("_Apply"), NULL, NULL);
  GtkWidget *canvas = wyrm_canvas_new (workspace);
  Live *live = g_new (Live, 1);

  *live = (Live){ g_object_ref (workspace), undo_name, apply,
                  .view = *wyrm_workspace_get_view (workspace) };
  wyrm_underlay_layer_show_on (WYRM_WINDOW (gtk_widget_get_root (parent)), WYRM_CANVAS (canvas));
  g_object_set (canvas, "can-target", FALSE, "focusable", FALSE, "width-request", CANVAS_WIDTH,
                "height-request", CANVAS_HEIGHT, NULL);
  wyrm_set_accessible_name (canvas, _ ("Result"));
  wyrm_form_set_picture (form, canvas);
  gtk_window_set_default_size (GTK_WINDOW (form), FORM_WIDTH, -1);
  g_signal_connect_data (form, "accepted", G_CALLBACK (accept), live, live_free, 0);
  g_signal_connect_after (form, "changed", G_CALLBACK (show_edit), live);
  g_signal_connect_after (form, "map", G_CALLBACK (show_edit), live);
  g_signal_connect (form, "unmap", G_CALLBACK (closed), live);
  return form;
}
