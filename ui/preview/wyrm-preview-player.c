#include "ui/preview/wyrm-preview-player.h"

#include "ui/common/wyrm-style.h"
#include "ui/common/wyrm-ticker.h"
#include "ui/preview/wyrm-preview-player-controls.h"

#include <glib/gi18n.h>

struct _WyrmPreviewPlayer {
  GtkBox parent_instance;
  WyrmPreview *preview; /* owned */
  WyrmTicker *ticker;

  /* Template children. */
  GtkBox *pictures;
  GtkOverlay *overlay;
  WyrmTvView *view;
  GtkLabel *problem, *backdrop_note;
  GtkButton *pause;
  GtkMenuButton *standard;
  GMenu *menu, *standards;
};

G_DEFINE_FINAL_TYPE (WyrmPreviewPlayer, wyrm_preview_player, GTK_TYPE_BOX)

static void
show_frame (WyrmPreviewPlayer *self, int blend)
{
  wyrm_tv_view_show_preview (self->view, self->preview, blend);
}

static void
refresh (WyrmPreviewPlayer *self)
{
  const WyrmPreviewSettings settings = wyrm_preview_get_settings (self->preview);
  const char *verb = settings.paused ? _ ("Resume Preview") : _ ("Pause Preview");
  const char *tv = wyrm_tv_info (settings.tv)->name;
  const char *notice =
      wyrm_preview_is_waiting (self->preview) ? _ ("Paused, since it flickers.") : "";
  g_autofree char *backdrop_note = wyrm_preview_dup_backdrop_note (self->preview);
  const GError *problem;

  if (g_strcmp0 (gtk_widget_get_tooltip_text (GTK_WIDGET (self->pause)), verb) != 0) {
    gtk_button_set_icon_name (self->pause, settings.paused ? "media-playback-start-symbolic"
                                                           : "media-playback-pause-symbolic");
    gtk_widget_set_tooltip_text (GTK_WIDGET (self->pause), verb);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->pause), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    verb, -1);
  }
  if (g_strcmp0 (gtk_menu_button_get_label (self->standard), tv) != 0)
    gtk_menu_button_set_label (self->standard, tv);

  wyrm_preview_get_rom (self->preview, &problem);
  if (problem != NULL)
    notice = problem->message;
  gtk_label_set_text (self->problem, notice);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), *notice != '\0');
  gtk_label_set_text (self->backdrop_note, backdrop_note != NULL ? backdrop_note : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->backdrop_note), backdrop_note);
  gtk_widget_set_visible (GTK_WIDGET (self->backdrop_note), backdrop_note != NULL);
  if (wyrm_preview_get_pixels (self->preview) == NULL)
    wyrm_tv_view_clear (self->view);
  wyrm_ticker_set_rate (self->ticker, wyrm_preview_get_rate (self->preview));
}

static void
tick (GtkWidget *widget, int n_frames)
{
  WyrmPreview *preview = WYRM_PREVIEW_PLAYER (widget)->preview;

  if (wyrm_preview_claim (preview, widget))
    wyrm_preview_run (preview, n_frames);
}

static void
stop_running (WyrmPreviewPlayer *self)
{
  if (self->preview != NULL)
    wyrm_preview_release (self->preview, self);
}

static void
wyrm_preview_player_dispose (GObject *object)
{
  WyrmPreviewPlayer *self = WYRM_PREVIEW_PLAYER (object);

  if (self->preview != NULL)
    g_signal_handlers_disconnect_by_data (self->preview, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "preview", NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), WYRM_TYPE_PREVIEW_PLAYER);
  g_clear_object (&self->preview);

  G_OBJECT_CLASS (wyrm_preview_player_parent_class)->dispose (object);
}

static void
wyrm_preview_player_class_init (WyrmPreviewPlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_preview_player_dispose;

  wyrm_style_load ("/org/wyrm/Wyrm/preview/wyrm-preview.css");

  g_type_ensure (WYRM_TYPE_TV_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/preview/wyrm-preview-player.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmPreviewPlayer, overlay);
  gtk_widget_class_bind_template_child (widget_class, WyrmPreviewPlayer, view);
  gtk_widget_class_bind_template_child (widget_class, WyrmPreviewPlayer, problem);
  gtk_widget_class_bind_template_child (widget_class, WyrmPreviewPlayer, backdrop_note);
  gtk_widget_class_bind_template_child (widget_class, WyrmPreviewPlayer, pause);
  gtk_widget_class_bind_template_child (widget_class, WyrmPreviewPlayer, standard);
  gtk_widget_class_bind_template_child (widget_class, WyrmPreviewPlayer, menu);
  gtk_widget_class_bind_template_child (widget_class, WyrmPreviewPlayer, standards);
  gtk_widget_class_bind_template_child (widget_class, WyrmPreviewPlayer, pictures);
}

static void
wyrm_preview_player_init (WyrmPreviewPlayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->ticker = wyrm_ticker_new (GTK_WIDGET (self), tick);
}

WyrmPreviewPlayer *
wyrm_preview_player_new (WyrmPreview *preview, const char *label)
{
  g_return_val_if_fail (WYRM_IS_PREVIEW (preview), NULL);

  WyrmPreviewPlayer *self = g_object_new (WYRM_TYPE_PREVIEW_PLAYER, NULL);

  self->preview = g_object_ref (preview);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  wyrm_preview_player_controls_install (GTK_WIDGET (self), GTK_WIDGET (self->view), preview);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_running), NULL);
  g_signal_connect_swapped (preview, "frame", G_CALLBACK (show_frame), self);
  g_signal_connect_swapped (preview, "changed", G_CALLBACK (refresh), self);
  refresh (self);
  wyrm_preview_show_again (preview);
  return self;
}

WyrmTvView *
wyrm_preview_player_get_view (WyrmPreviewPlayer *self)
{
  return self->view;
}

void
wyrm_preview_player_add_overlay (WyrmPreviewPlayer *self, GtkWidget *widget)
{
  gtk_widget_set_can_target (widget, FALSE);
  gtk_overlay_add_overlay (self->overlay, widget);
}

void
wyrm_preview_player_add_menu (WyrmPreviewPlayer *self, GMenuModel *section)
{
  g_menu_prepend_section (self->menu, NULL, section);
}

void
wyrm_preview_player_add_standards (WyrmPreviewPlayer *self, GMenuModel *section)
{
  g_menu_append_section (self->standards, NULL, section);
}

GtkBox *
wyrm_preview_player_get_pictures (WyrmPreviewPlayer *self)
{
  return self->pictures;
}
