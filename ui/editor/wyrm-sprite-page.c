#include "ui/editor/wyrm-sprite-page.h"

#include "edit/wyrm-layer.h"
#include "ui/common/wyrm-panel.h"
#include "ui/editor/timeline/wyrm-timeline.h"
#include "ui/editor/wyrm-toolbox.h"

#include <glib/gi18n.h>

struct _WyrmSpritePage {
  GtkBox parent_instance;
  WyrmCanvas *canvas;

  /* Template children. */
  GtkBox *canvas_box;
  GtkLabel *nib;
  GtkButton *first_name;
  GtkWidget *modes, *nib_box, *filled, *select_modes, *touching, *playfield_layers, *first_player,
      *second_player, *fields;
};

G_DEFINE_FINAL_TYPE (WyrmSpritePage, wyrm_sprite_page, GTK_TYPE_BOX)

/* Only the options that apply are shown. */
static void
refresh (WyrmSpritePage *self, guint changes, WyrmWorkspace *workspace)
{
  const WyrmSprite *sprite = wyrm_editor_get_sprite (wyrm_workspace_get_editor (workspace));
  const WyrmShape shape = sprite->shape;
  const WyrmView *view = wyrm_workspace_get_view (workspace);
  const int nib = wyrm_workspace_get_nib (workspace);
  g_autofree char *width = g_strdup_printf (ngettext ("Pen: %d clock", "Pen: %d clocks", nib), nib);

  if (!g_str_equal (width, gtk_label_get_text (self->nib)))
    gtk_label_set_text (self->nib, width);
  gtk_widget_set_visible (self->modes, shape.kind == WYRM_KIND_PLAYERS);
  gtk_widget_set_visible (self->nib_box, (!view->direct || shape.kind != WYRM_KIND_PLAYERS) &&
                                             view->tool <= WYRM_TOOL_ELLIPSE);
  gtk_widget_set_visible (self->select_modes, wyrm_tool_selects (view->tool));
  gtk_widget_set_visible (self->touching, view->tool == WYRM_TOOL_SELECT_COLOR);
  gtk_widget_set_visible (self->filled,
                          view->tool == WYRM_TOOL_RECTANGLE || view->tool == WYRM_TOOL_ELLIPSE);
  if (!g_str_equal (wyrm_layer_name (sprite, 0), gtk_button_get_label (self->first_name)))
    gtk_button_set_label (self->first_name, wyrm_layer_name (sprite, 0));
  gtk_widget_set_visible (self->playfield_layers, wyrm_kinds[shape.kind].has_background);
  gtk_widget_set_visible (self->first_player, shape.kind == WYRM_KIND_PLAYERS);
  gtk_widget_set_visible (self->second_player, shape.n_players > 1);
  gtk_widget_set_visible (self->fields, shape.n_fields > 1);
}

static void
hide_toggled (GtkToggleButton *button)
{
  gtk_button_set_icon_name (GTK_BUTTON (button), gtk_toggle_button_get_active (button)
                                                     ? "view-conceal-symbolic"
                                                     : "view-reveal-symbolic");
}

static void
lock_toggled (GtkToggleButton *button)
{
  gtk_button_set_icon_name (GTK_BUTTON (button), gtk_toggle_button_get_active (button)
                                                     ? "changes-prevent-symbolic"
                                                     : "changes-allow-symbolic");
}

static void
wyrm_sprite_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_SPRITE_PAGE);

  G_OBJECT_CLASS (wyrm_sprite_page_parent_class)->dispose (object);
}

static void
wyrm_sprite_page_class_init (WyrmSpritePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_sprite_page_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/editor/wyrm-sprite-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmSpritePage, canvas_box);
  gtk_widget_class_bind_template_child (widget_class, WyrmSpritePage, nib);
  gtk_widget_class_bind_template_child (widget_class, WyrmSpritePage, modes);
  gtk_widget_class_bind_template_child (widget_class, WyrmSpritePage, nib_box);
  gtk_widget_class_bind_template_child (widget_class, WyrmSpritePage, filled);
  gtk_widget_class_bind_template_child (widget_class, WyrmSpritePage, select_modes);
  gtk_widget_class_bind_template_child (widget_class, WyrmSpritePage, touching);
  gtk_widget_class_bind_template_child (widget_class, WyrmSpritePage, playfield_layers);
  gtk_widget_class_bind_template_child (widget_class, WyrmSpritePage, first_player);
  gtk_widget_class_bind_template_child (widget_class, WyrmSpritePage, first_name);
  gtk_widget_class_bind_template_child (widget_class, WyrmSpritePage, second_player);
  gtk_widget_class_bind_template_child (widget_class, WyrmSpritePage, fields);
  gtk_widget_class_bind_template_callback (widget_class, hide_toggled);
  gtk_widget_class_bind_template_callback (widget_class, lock_toggled);
}

static void
wyrm_sprite_page_init (WyrmSpritePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
wyrm_sprite_page_new (WyrmWorkspace *workspace)
{
  WyrmSpritePage *self = g_object_new (WYRM_TYPE_SPRITE_PAGE, NULL);

  self->canvas = WYRM_CANVAS (wyrm_canvas_new (workspace));
  gtk_box_prepend (self->canvas_box, wyrm_toolbox_new (workspace));
  gtk_box_append (self->canvas_box, GTK_WIDGET (self->canvas));

  GtkWidget *timeline = wyrm_panel_new ("timeline", _ ("Resize the Timeline"), GTK_POS_TOP,
                                        wyrm_timeline_new (workspace, GTK_WIDGET (self->canvas)));

  gtk_widget_set_vexpand (timeline, FALSE);
  gtk_box_append (GTK_BOX (self), timeline);
  wyrm_workspace_watch (workspace, G_CALLBACK (refresh), self);
  refresh (self, WYRM_CHANGE_VIEW, workspace);
  return GTK_WIDGET (self);
}

WyrmCanvas *
wyrm_sprite_page_get_canvas (WyrmSpritePage *self)
{
  return self->canvas;
}
