#include "ui/preview/wyrm-twin-view.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-ticker.h"
#include "ui/preview/wyrm-preview-zoom.h"

#include <glib/gi18n.h>

struct _WyrmTwinView {
  AdwBin parent_instance;
  WyrmPreview *preview; /* owned */
  WyrmTvView *view;
  GtkLabel *standard;
  WyrmTicker *ticker;
};

G_DEFINE_FINAL_TYPE (WyrmTwinView, wyrm_twin_view, ADW_TYPE_BIN)

static void
show_frame (WyrmTwinView *self, int blend)
{
  wyrm_tv_view_show_preview (self->view, self->preview, blend);
}

static void
refresh (WyrmTwinView *self)
{
  const char *name = wyrm_tv_info (wyrm_preview_get_settings (self->preview).tv)->name;

  if (!g_str_equal (name, gtk_label_get_text (self->standard)))
    gtk_label_set_text (self->standard, name);
  if (wyrm_preview_get_pixels (self->preview) == NULL)
    wyrm_tv_view_clear (self->view);
  wyrm_ticker_set_rate (self->ticker, wyrm_preview_get_rate (self->preview));
}

static void
tick (GtkWidget *widget, int n_frames)
{
  wyrm_preview_run (WYRM_TWIN_VIEW (widget)->preview, n_frames);
}

static void
wyrm_twin_view_dispose (GObject *object)
{
  g_clear_object (&WYRM_TWIN_VIEW (object)->preview);

  G_OBJECT_CLASS (wyrm_twin_view_parent_class)->dispose (object);
}

static void
wyrm_twin_view_class_init (WyrmTwinViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wyrm_twin_view_dispose;
}

static void
wyrm_twin_view_init (WyrmTwinView *self)
{
  GtkOverlay *overlay = GTK_OVERLAY (gtk_overlay_new ());

  self->standard =
      g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                    "css-classes", (const char *[]){ "standard", "caption", NULL }, NULL);
  self->view = WYRM_TV_VIEW (wyrm_tv_view_new ());
  self->ticker = wyrm_ticker_new (GTK_WIDGET (self), tick);
  wyrm_set_accessible_name (self->view, _ ("Preview in the Other Standard"));
  gtk_overlay_set_child (overlay, GTK_WIDGET (self->view));
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self->standard));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (overlay));
}

GtkWidget *
wyrm_twin_view_new (WyrmPreview *leader)
{
  WyrmTwinView *self = g_object_new (WYRM_TYPE_TWIN_VIEW, NULL);

  self->preview = wyrm_preview_new_twin (leader);
  wyrm_preview_zoom_attach (self->view, self->preview);
  g_signal_connect_object (self->preview, "frame", G_CALLBACK (show_frame), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  wyrm_preview_show_again (self->preview);
  return GTK_WIDGET (self);
}
