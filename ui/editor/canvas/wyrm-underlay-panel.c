#include "ui/editor/canvas/wyrm-underlay-panel.h"

#include "model/wyrm-limits.h"

#include <glib/gi18n.h>

enum { MAX_EXTENT = 9999 };

static const struct {
  const char *label;
  double least, most, value;
  int digits;
} settings[WYRM_N_UNDERLAY_SETTINGS] = {
  { N_ ("_Opacity, %"), 5, 100, 50, 0 },
  { N_ ("_Left"), -MAX_EXTENT, MAX_EXTENT, 0, 1 },
  { N_ ("_Top"), -MAX_EXTENT, MAX_EXTENT, 0, 1 },
  { N_ ("_Width"), 1, MAX_EXTENT, 1, 1 },
  { N_ ("_Height"), 1, MAX_EXTENT, 1, 1 },
  { N_ ("Frames _Across"), 1, WYRM_MAX_FRAMES, 1, 0 },
  { N_ ("Frames _Down"), 1, WYRM_MAX_FRAMES, 1, 0 },
  { N_ ("F_irst Frame"), 1, WYRM_MAX_FRAMES, 1, 0 },
};

struct _WyrmUnderlayPanel {
  AdwWindow parent_instance;
  GtkAdjustment *values[WYRM_N_UNDERLAY_SETTINGS];
  double proportion;   /* width over height */
  gboolean is_setting; /* a change is not the user's */

  /* Template children. */
  GtkGrid *grid;
  GtkCheckButton *keeps_proportion;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (WyrmUnderlayPanel, wyrm_underlay_panel, ADW_TYPE_WINDOW)

static guint changed_signal;

static void
value_changed (WyrmUnderlayPanel *self, GtkAdjustment *which)
{
  const double width = wyrm_underlay_panel_get (self, WYRM_UNDERLAY_WIDTH);
  const double height = wyrm_underlay_panel_get (self, WYRM_UNDERLAY_HEIGHT);

  if (self->is_setting || !gtk_check_button_get_active (self->keeps_proportion))
    self->proportion = width / height;
  else if (which == self->values[WYRM_UNDERLAY_WIDTH])
    wyrm_underlay_panel_set (self, WYRM_UNDERLAY_HEIGHT, width / self->proportion);
  else if (which == self->values[WYRM_UNDERLAY_HEIGHT])
    wyrm_underlay_panel_set (self, WYRM_UNDERLAY_WIDTH, height * self->proportion);
  g_signal_emit (self, changed_signal, 0);
}

static void
add_setting (WyrmUnderlayPanel *self, int index)
{
  GtkAdjustment *value =
      gtk_adjustment_new (settings[index].value, settings[index].least, settings[index].most,
                          index == WYRM_UNDERLAY_OPACITY ? 5 : 1, 10, 0);
  GtkWidget *spin = gtk_spin_button_new (value, 0, settings[index].digits);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", _ (settings[index].label), "use-underline", TRUE,
                    "mnemonic-widget", spin, "xalign", 0.0, "hexpand", TRUE, NULL);

  self->values[index] = value;
  g_signal_connect_swapped (value, "value-changed", G_CALLBACK (value_changed), self);
  gtk_grid_attach (self->grid, label, 0, index, 1, 1);
  gtk_grid_attach (self->grid, spin, 1, index, 1, 1);
}

static void
wyrm_underlay_panel_class_init (WyrmUnderlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", WYRM_TYPE_UNDERLAY_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/wyrm/Wyrm/editor/canvas/wyrm-underlay-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmUnderlayPanel, grid);
  gtk_widget_class_bind_template_child (widget_class, WyrmUnderlayPanel, keeps_proportion);
  gtk_widget_class_bind_template_child (widget_class, WyrmUnderlayPanel, progress);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
wyrm_underlay_panel_init (WyrmUnderlayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->proportion = 1;
  for (int i = 0; i < WYRM_N_UNDERLAY_SETTINGS; i++)
    add_setting (self, i);
}

double
wyrm_underlay_panel_get (WyrmUnderlayPanel *self, WyrmUnderlaySetting setting)
{
  return gtk_adjustment_get_value (self->values[setting]);
}

void
wyrm_underlay_panel_set (WyrmUnderlayPanel *self, WyrmUnderlaySetting setting, double value)
{
  self->is_setting = TRUE;
  gtk_adjustment_set_value (self->values[setting], value);
  self->is_setting = FALSE;
}

GtkProgressBar *
wyrm_underlay_panel_get_progress (WyrmUnderlayPanel *self)
{
  return self->progress;
}
