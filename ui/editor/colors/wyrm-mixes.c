#include "ui/editor/colors/wyrm-mixes.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-chip.h"

#include <glib/gi18n.h>

struct _WyrmMixes {
  GtkBox parent_instance;
  WyrmEditor *editor; /* owned */
  GtkBox *buttons;
  WyrmSwatchId base; /* the half of the ink that stays while the other is chosen */
};

G_DEFINE_FINAL_TYPE (WyrmMixes, wyrm_mixes, GTK_TYPE_BOX)

static void
show_mix (WyrmMixes *self, GtkWidget *button, const WyrmSwatch *other)
{
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const WyrmCell cell = wyrm_cell (self->base, other ? other->id : 0);
  const gboolean is_ink = wyrm_cell_equal (cell, wyrm_editor_get_cursor (self->editor)->ink);
  const char *base = wyrm_document_find_swatch (document, self->base)->name;
  g_autofree char *name = other ? g_strdup_printf (_ ("Mix “%s” with “%s”"), base, other->name)
                                : g_strdup_printf (_ ("Mix “%s” with the background"), base);

  wyrm_chip_set (WYRM_CHIP (gtk_button_get_child (GTK_BUTTON (button))),
                 wyrm_inks_cell (wyrm_editor_get_inks (self->editor), cell), is_ink ? "✓" : "");
  wyrm_set_tooltip (button, name);
  wyrm_set_accessible_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", other ? other->id : 0);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "mixes.choose");
}

static void
refresh (WyrmMixes *self, guint changes)
{
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const WyrmCell ink = wyrm_editor_get_cursor (self->editor)->ink;
  const gboolean flickers = wyrm_editor_get_sprite (self->editor)->shape.n_fields > 1;
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->buttons));

  gtk_widget_set_visible (GTK_WIDGET (self), flickers);
  if (!flickers || !(changes & (WYRM_CHANGE_HISTORY | WYRM_CHANGE_CURSOR | WYRM_CHANGE_PALETTE)))
    return;
  if (self->base == 0 || self->base != ink.a)
    self->base = ink.b;

  for (guint i = 0; i <= document->swatches->len; i++) {
    if (button == NULL) {
      button = g_object_new (GTK_TYPE_BUTTON, "child", wyrm_chip_new (24, 18), "focus-on-click",
                             FALSE, NULL);
      gtk_box_append (self->buttons, button);
    }
    show_mix (self, button,
              i < document->swatches->len ? wyrm_document_swatch (document, i) : NULL);
    button = gtk_widget_get_next_sibling (button);
  }
  for (GtkWidget *next; button != NULL; button = next) {
    next = gtk_widget_get_next_sibling (button);
    gtk_box_remove (self->buttons, button);
  }
}

static void
choose_action (GtkWidget *widget, const char *name, GVariant *other)
{
  WyrmMixes *self = WYRM_MIXES (widget);
  WyrmCursor cursor = *wyrm_editor_get_cursor (self->editor);

  cursor.ink = wyrm_cell (self->base, g_variant_get_int32 (other));
  wyrm_editor_set_cursor (self->editor, cursor);
}

static void
wyrm_mixes_dispose (GObject *object)
{
  g_clear_object (&WYRM_MIXES (object)->editor);

  G_OBJECT_CLASS (wyrm_mixes_parent_class)->dispose (object);
}

static void
wyrm_mixes_class_init (WyrmMixesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wyrm_mixes_dispose;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "mixes.choose", "i", choose_action);
}

static void
wyrm_mixes_init (WyrmMixes *self)
{
  self->buttons = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2));
  gtk_box_set_spacing (GTK_BOX (self), 6);
  gtk_widget_add_css_class (GTK_WIDGET (self), "swatches");
  gtk_widget_add_css_class (GTK_WIDGET (self), "panel-head");
  gtk_box_append (GTK_BOX (self), gtk_label_new (_ ("Mixes")));
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->buttons, "hexpand", TRUE,
                                "vscrollbar-policy", GTK_POLICY_NEVER, NULL));
}

GtkWidget *
wyrm_mixes_new (WyrmWorkspace *workspace)
{
  WyrmMixes *self = g_object_new (WYRM_TYPE_MIXES, NULL);

  self->editor = g_object_ref (wyrm_workspace_get_editor (workspace));
  wyrm_workspace_watch (workspace, G_CALLBACK (refresh), self);
  refresh (self, WYRM_CHANGE_CURSOR);
  return GTK_WIDGET (self);
}
