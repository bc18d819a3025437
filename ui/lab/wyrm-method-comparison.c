#include "ui/lab/wyrm-method-comparison.h"

#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-ticker.h"
#include "ui/preview/wyrm-tv-view.h"

#include <glib/gi18n.h>

enum { SLOWDOWN = 8, AFTERGLOW_FRAMES = 6 };

struct _WyrmMethodComparison {
  GtkBox parent_instance;
  WyrmLabState *lab; /* owned */
  WyrmTicker *ticker;
  WyrmTvView *views[WYRM_N_METHODS];
  int frame;

  /* Template children. */
  GtkGrid *grid;
  GtkToggleButton *play, *slow, *phosphor;
  GtkLabel *position;
};

G_DEFINE_FINAL_TYPE (WyrmMethodComparison, wyrm_method_comparison, GTK_TYPE_BOX)

static WyrmTv
tv_of (WyrmMethodComparison *self)
{
  return wyrm_editor_get_document (wyrm_lab_state_get_editor (self->lab))->tv;
}

static void
show_frame (WyrmMethodComparison *self, int frame, gboolean afresh)
{
  const gboolean glows = !afresh && gtk_toggle_button_get_active (self->phosphor);
  g_autofree uint8_t *screen = g_malloc (WYRM_SCREEN_WIDTH * WYRM_MAX_SCREEN_ROWS);

  self->frame = (frame + WYRM_LAB_FRAMES) % WYRM_LAB_FRAMES;
  for (WyrmMethod method = 0; method < WYRM_N_METHODS; method++) {
    wyrm_lab_state_draw (self->lab, method, self->frame, screen);
    wyrm_tv_view_show (self->views[method], screen,
                       wyrm_editor_get_palette (wyrm_lab_state_get_editor (self->lab)),
                       tv_of (self), glows ? WYRM_BLEND_PHOSPHOR : WYRM_BLEND_RAW);
  }

  g_autofree char *position = g_strdup_printf (_ ("TV frame %d"), self->frame + 1);

  gtk_label_set_text (self->position, position);
}

/* Shows the current frame again, over the afterglow of those before it. */
static void
refresh (WyrmMethodComparison *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || wyrm_lab_state_get_scene (self->lab) == NULL)
    return;

  const int last = self->frame, first = MAX (last - AFTERGLOW_FRAMES, 0);
  const double rate = wyrm_tv_info (tv_of (self))->rate /
                      (gtk_toggle_button_get_active (self->slow) ? SLOWDOWN : 1);

  for (int frame = first; frame <= last; frame++)
    show_frame (self, frame, frame == first);
  wyrm_ticker_set_rate (self->ticker, gtk_toggle_button_get_active (self->play) ? rate : 0);
}

static void
tick (GtkWidget *widget, int n_frames)
{
  WyrmMethodComparison *self = WYRM_METHOD_COMPARISON (widget);

  for (int i = 0; i < n_frames && wyrm_lab_state_get_scene (self->lab) != NULL; i++)
    show_frame (self, self->frame + 1, FALSE);
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *frames)
{
  WyrmMethodComparison *self = WYRM_METHOD_COMPARISON (widget);

  gtk_toggle_button_set_active (self->play, FALSE);
  self->frame = (self->frame + g_variant_get_int32 (frames) + WYRM_LAB_FRAMES) % WYRM_LAB_FRAMES;
  refresh (self);
}

static void
wyrm_method_comparison_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), WYRM_TYPE_METHOD_COMPARISON);
  g_clear_object (&WYRM_METHOD_COMPARISON (object)->lab);

  G_OBJECT_CLASS (wyrm_method_comparison_parent_class)->dispose (object);
}

static void
wyrm_method_comparison_class_init (WyrmMethodComparisonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_method_comparison_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/lab/wyrm-method-comparison.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmMethodComparison, grid);
  gtk_widget_class_bind_template_child (widget_class, WyrmMethodComparison, play);
  gtk_widget_class_bind_template_child (widget_class, WyrmMethodComparison, slow);
  gtk_widget_class_bind_template_child (widget_class, WyrmMethodComparison, phosphor);
  gtk_widget_class_bind_template_child (widget_class, WyrmMethodComparison, position);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_install_action (widget_class, "comparison.step", "i", step_action);
}

static void
wyrm_method_comparison_init (WyrmMethodComparison *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->ticker = wyrm_ticker_new (GTK_WIDGET (self), tick);
  for (int method = 0; method < WYRM_N_METHODS; method++) {
    GtkWidget *view = wyrm_tv_view_new ();

    g_object_set (view, "hexpand", TRUE, "vexpand", TRUE, NULL);
    wyrm_set_accessible_name (view, wyrm_method_ids[method]);
    gtk_grid_attach (self->grid, gtk_label_new (wyrm_method_ids[method]), method % 2,
                     method / 2 * 2, 1, 1);
    gtk_grid_attach (self->grid, view, method % 2, method / 2 * 2 + 1, 1, 1);
    self->views[method] = WYRM_TV_VIEW (view);
  }
}

GtkWidget *
wyrm_method_comparison_new (WyrmLabState *lab)
{
  WyrmMethodComparison *self = g_object_new (WYRM_TYPE_METHOD_COMPARISON, NULL);

  self->lab = g_object_ref (lab);
  g_signal_connect_object (lab, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}
