#include "ui/preview/wyrm-capture-panel.h"

#include "app/capture/wyrm-capture.h"
#include "app/workspace/wyrm-transaction.h"

#include <glib/gi18n.h>

struct _WyrmCapturePanel {
  GtkBox parent_instance;
  WyrmPreview *preview; /* owned */

  /* Template children. */
  GtkSpinButton *left, *top, *width, *height, *n_frames;
  GtkCheckButton *follow;
  GtkLabel *outcome;
};

static guint box_changed_signal;

G_DEFINE_FINAL_TYPE (WyrmCapturePanel, wyrm_capture_panel, GTK_TYPE_BOX)

static void
box_changed (WyrmCapturePanel *self)
{
  const WyrmRect box = wyrm_capture_panel_get_box (self);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "capture.run", box.width > 0 && box.height > 0);
  g_signal_emit (self, box_changed_signal, 0);
}

static char *
unused_name (const WyrmDocument *document)
{
  for (guint number = 1;; number++) {
    g_autofree char *name = g_strdup_printf (_ ("capture %u"), number);
    gboolean taken = FALSE;

    for (guint i = 0; i < document->sprites->len; i++)
      taken |= g_str_equal (wyrm_document_sprite (document, i)->name, name);
    if (!taken)
      return g_steal_pointer (&name);
  }
}

static void
capture_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  WyrmCapturePanel *self = WYRM_CAPTURE_PANEL (widget);
  WyrmEditor *editor = wyrm_preview_get_editor (self->preview);
  const WyrmConsole *console = wyrm_preview_get_console (self->preview);

  if (console == NULL)
    return;

  g_autoptr (WyrmPlayerRecording) recording = wyrm_player_recording_new (
      console, wyrm_preview_get_trace (self->preview), wyrm_capture_panel_get_box (self),
      gtk_spin_button_get_value_as_int (self->n_frames),
      gtk_check_button_get_active (self->follow));
  WyrmTransaction edit = wyrm_transaction_begin_for_editor (editor, _ ("Capture Sprite"));
  g_autofree char *name = unused_name (edit.document);
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;
  const WyrmSprite *sprite = wyrm_capture (
      edit.document, recording, wyrm_preview_get_settings (self->preview).tv, name, &edit.error);

  if (sprite != NULL) {
    g_autofree char *added = g_strdup_printf (
        ngettext ("Added “%s” with %u frame.", "Added “%s” with %u frames.", sprite->frames->len),
        name, sprite->frames->len);

    text = g_strjoin (" ", added, wyrm_capture_omission (recording), NULL);
    edit.cursor = (WyrmCursor){ .sprite = sprite->id,
                                .clip = wyrm_sprite_clip (sprite, 0)->id,
                                .ink = edit.cursor.ink };
  }
  gtk_label_set_text (self->outcome,
                      wyrm_transaction_try_finish (&edit, &error) ? text : error->message);
}

static void
wyrm_capture_panel_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_CAPTURE_PANEL);
  g_clear_object (&WYRM_CAPTURE_PANEL (object)->preview);

  G_OBJECT_CLASS (wyrm_capture_panel_parent_class)->dispose (object);
}

static void
wyrm_capture_panel_class_init (WyrmCapturePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_capture_panel_dispose;

  box_changed_signal = g_signal_new ("box-changed", WYRM_TYPE_CAPTURE_PANEL, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/preview/wyrm-capture-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmCapturePanel, left);
  gtk_widget_class_bind_template_child (widget_class, WyrmCapturePanel, top);
  gtk_widget_class_bind_template_child (widget_class, WyrmCapturePanel, width);
  gtk_widget_class_bind_template_child (widget_class, WyrmCapturePanel, height);
  gtk_widget_class_bind_template_child (widget_class, WyrmCapturePanel, n_frames);
  gtk_widget_class_bind_template_child (widget_class, WyrmCapturePanel, follow);
  gtk_widget_class_bind_template_child (widget_class, WyrmCapturePanel, outcome);
  gtk_widget_class_bind_template_callback (widget_class, box_changed);
  gtk_widget_class_install_action (widget_class, "capture.run", NULL, capture_action);
}

static void
wyrm_capture_panel_init (WyrmCapturePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  box_changed (self);
}

WyrmCapturePanel *
wyrm_capture_panel_new (WyrmPreview *preview)
{
  WyrmCapturePanel *self = g_object_new (WYRM_TYPE_CAPTURE_PANEL, NULL);

  self->preview = g_object_ref (preview);
  return self;
}

WyrmRect
wyrm_capture_panel_get_box (WyrmCapturePanel *self)
{
  return (WyrmRect){ gtk_spin_button_get_value_as_int (self->left),
                     gtk_spin_button_get_value_as_int (self->top),
                     gtk_spin_button_get_value_as_int (self->width),
                     gtk_spin_button_get_value_as_int (self->height) };
}

void
wyrm_capture_panel_set_box (WyrmCapturePanel *self, WyrmRect box)
{
  gtk_spin_button_set_value (self->left, box.x);
  gtk_spin_button_set_value (self->top, box.y);
  gtk_spin_button_set_value (self->width, box.width);
  gtk_spin_button_set_value (self->height, box.height);
}
