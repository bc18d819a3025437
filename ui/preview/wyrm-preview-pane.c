#include "ui/preview/wyrm-preview-pane.h"

#include "ui/common/wyrm-menus.h"
#include "ui/common/wyrm-settings.h"
#include "ui/preview/wyrm-check-window.h"
#include "ui/preview/wyrm-inspector.h"
#include "ui/preview/wyrm-preview-player.h"
#include "ui/preview/wyrm-preview-zoom.h"
#include "ui/preview/wyrm-twin-view.h"

#include <glib/gi18n.h>

struct _WyrmPreviewPane {
  AdwBin parent_instance;
  WyrmPreview *preview;     /* owned */
  WyrmInspector *inspector; /* weak */
  bool inspects_game;
  GtkWidget *twin_view; /* while the standards are side by side */
};

static guint linked_signal;

G_DEFINE_FINAL_TYPE (WyrmPreviewPane, wyrm_preview_pane, ADW_TYPE_BIN)

static void
linked (WyrmPreviewPane *self)
{
  g_signal_emit (self, linked_signal, 0);
}

static GtkWindow *
window_of (WyrmPreviewPane *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

void
wyrm_preview_pane_inspect (WyrmPreviewPane *self, WyrmPreview *game)
{
  if (self->inspector != NULL && self->inspects_game != (game != NULL)) {
    gtk_window_destroy (GTK_WINDOW (self->inspector));
    g_clear_weak_pointer (&self->inspector);
  }
  if (self->inspector == NULL) {
    g_autoptr (WyrmPreview) preview =
        game != NULL ? g_object_ref (game) : wyrm_preview_new_tracing (self->preview);

    g_set_weak_pointer (&self->inspector, wyrm_inspector_new (window_of (self), preview));
    self->inspects_game = game != NULL;
  }
  gtk_window_present (GTK_WINDOW (self->inspector));
}

static void
check_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  WyrmPreviewPane *self = WYRM_PREVIEW_PANE (widget);

  gtk_window_present (
      wyrm_check_window_new (window_of (self), wyrm_preview_get_editor (self->preview)));
}

static WyrmPreviewPlayer *
player_of (WyrmPreviewPane *self)
{
  return WYRM_PREVIEW_PLAYER (adw_bin_get_child (ADW_BIN (self)));
}

static void
refresh_side_by_side (WyrmPreviewPane *self)
{
  GtkBox *pictures = wyrm_preview_player_get_pictures (player_of (self));
  const gboolean wanted = g_settings_get_boolean (wyrm_settings (), "preview-side-by-side");

  if (wanted == (self->twin_view != NULL))
    return;
  if (wanted) {
    self->twin_view = wyrm_twin_view_new (self->preview);
    gtk_box_append (pictures, self->twin_view);
  } else {
    gtk_box_remove (pictures, g_steal_pointer (&self->twin_view));
  }
}

static void
wyrm_preview_pane_dispose (GObject *object)
{
  g_clear_weak_pointer (&WYRM_PREVIEW_PANE (object)->inspector);
  g_clear_object (&WYRM_PREVIEW_PANE (object)->preview);

  G_OBJECT_CLASS (wyrm_preview_pane_parent_class)->dispose (object);
}

static void
wyrm_preview_pane_class_init (WyrmPreviewPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_preview_pane_dispose;

  gtk_widget_class_install_action (widget_class, "pane.check", NULL, check_action);

  linked_signal = g_signal_new ("linked", WYRM_TYPE_PREVIEW_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
wyrm_preview_pane_init (WyrmPreviewPane *self)
{
  gtk_widget_set_margin_top (GTK_WIDGET (self), 6);
}

GtkWidget *
wyrm_preview_pane_new (WyrmEditor *editor)
{
  g_return_val_if_fail (WYRM_IS_EDITOR (editor), NULL);

  WyrmPreviewPane *self = g_object_new (WYRM_TYPE_PREVIEW_PANE, NULL);

  self->preview = wyrm_preview_new (editor);
  g_signal_connect_object (self->preview, "linked", G_CALLBACK (linked), self, G_CONNECT_SWAPPED);

  WyrmPreviewPlayer *preview_player = wyrm_preview_player_new (self->preview, _ ("TV Preview"));

  wyrm_preview_player_add_menu (preview_player, wyrm_menus_get ("preview"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (preview_player));
  wyrm_preview_player_add_standards (preview_player, wyrm_menus_get ("standard"));
  wyrm_preview_zoom_attach (wyrm_preview_player_get_view (preview_player), self->preview);

  GtkWidget *zoom = g_object_new (WYRM_TYPE_MENU_BUTTON, "icon-name", "zoom-in-symbolic", "menu",
                                  "zoom", "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (zoom, "zoom");
  wyrm_preview_player_add_overlay (preview_player, zoom);
  gtk_widget_set_can_target (zoom, TRUE);
  g_signal_connect_object (wyrm_settings (), "changed::preview-side-by-side",
                           G_CALLBACK (refresh_side_by_side), self, G_CONNECT_SWAPPED);
  refresh_side_by_side (self);
  return GTK_WIDGET (self);
}

const WyrmRom *
wyrm_preview_pane_get_rom (WyrmPreviewPane *self, const GError **problem)
{
  return wyrm_preview_get_rom (self->preview, problem);
}
