#include "ui/preview/wyrm-preview-pane.h"

#include "ui/preview/wyrm-monitor.h"

#include <glib/gi18n.h>

struct _WyrmPreviewPane {
  AdwBin parent_instance;
  WyrmPreview *preview; /* owned */
};

static guint linked_signal;

G_DEFINE_FINAL_TYPE (WyrmPreviewPane, wyrm_preview_pane, ADW_TYPE_BIN)

static void
linked (WyrmPreviewPane *self)
{
  g_signal_emit (self, linked_signal, 0);
}

static void
wyrm_preview_pane_dispose (GObject *object)
{
  g_clear_object (&WYRM_PREVIEW_PANE (object)->preview);

  G_OBJECT_CLASS (wyrm_preview_pane_parent_class)->dispose (object);
}

static void
wyrm_preview_pane_class_init (WyrmPreviewPaneClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wyrm_preview_pane_dispose;

  linked_signal = g_signal_new ("linked", WYRM_TYPE_PREVIEW_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
wyrm_preview_pane_init (WyrmPreviewPane *self)
{
  /* The picture would otherwise claim the spare height of the whole column. */
  gtk_widget_set_vexpand (GTK_WIDGET (self), FALSE);
}

GtkWidget *
wyrm_preview_pane_new (WyrmEditor *editor)
{
  g_return_val_if_fail (WYRM_IS_EDITOR (editor), NULL);

  WyrmPreviewPane *self = g_object_new (WYRM_TYPE_PREVIEW_PANE, NULL);

  self->preview = wyrm_preview_new (editor);
  g_signal_connect_object (self->preview, "linked", G_CALLBACK (linked), self, G_CONNECT_SWAPPED);

  WyrmMonitor *monitor = wyrm_monitor_new (self->preview, _ ("TV Preview"));

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (monitor));
  return GTK_WIDGET (self);
}

const WyrmRom *
wyrm_preview_pane_get_rom (WyrmPreviewPane *self, const GError **problem)
{
  return wyrm_preview_get_rom (self->preview, problem);
}
