#include "ui/motion/wyrm-motion-panel.h"

#include "app/workspace/wyrm-transaction.h"
#include "ui/common/wyrm-accessibility.h"
#include "ui/export/wyrm-export-dialog.h"
#include "ui/motion/wyrm-path-plot.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  GtkSpinButton *field;
  GtkCheckButton *fireball;
  AdwActionRow *row;
} SpeedRow;

struct _WyrmMotionPanel {
  AdwWindow parent_instance;
  WyrmWindow *window;           /* its parent, which outlives it */
  WyrmEditor *editor;           /* owned */
  SpeedRow rows[WYRM_N_SPEEDS]; /* the first is not used */
  bool refreshing;

  /* Template children. */
  AdwPreferencesGroup *speeds;
  GtkDropDown *plotted;
  GtkDrawingArea *plot;
  GtkLabel *summary, *caption;
};

G_DEFINE_FINAL_TYPE (WyrmMotionPanel, wyrm_motion_panel, ADW_TYPE_WINDOW)

static int
plotted_speed (WyrmMotionPanel *self)
{
  return (int) gtk_drop_down_get_selected (self->plotted) + 1;
}

G_GNUC_PRINTF (2, 3)
static void
set_label (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gtk_label_set_text (label, text);
}

static void
refresh_row (const SpeedRow *row, const WyrmDocument *document, int speed)
{
  const WyrmMotionError precise = wyrm_motion_error (&document->motion, speed, document->tv, true);
  const WyrmMotionError plain = wyrm_motion_error (&document->motion, speed, document->tv, false);
  g_autofree char *errors =
      g_strdup_printf (_ ("Off by %.1f%% and %.1f°; plain, by %.1f%% and %.1f°"),
                       100 * precise.speed, precise.angle, 100 * plain.speed, plain.angle);

  gtk_spin_button_set_value (row->field, (double) document->motion.speeds[speed] / WYRM_SPEED_UNIT);
  gtk_check_button_set_active (row->fireball, document->motion.fireball == speed);
  adw_action_row_set_subtitle (row->row, errors);
}

static void
refresh (WyrmMotionPanel *self)
{
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);
  const int frames = wyrm_path_plot_frames (&document->motion, plotted_speed (self), document->tv);

  self->refreshing = true;
  for (int speed = 1; speed < WYRM_N_SPEEDS; speed++)
    refresh_row (&self->rows[speed], document, speed);
  self->refreshing = false;

  set_label (self->summary, _ ("The test ROM’s fireball flies at speed %d. Speed 0 holds still."),
             document->motion.fireball);
  set_label (self->caption, ngettext ("%d frame on %s", "%d frames on %s", frames), frames,
             wyrm_tv_info (document->tv)->name);
  gtk_widget_queue_draw (GTK_WIDGET (self->plot));
}

static void
editor_changed (WyrmMotionPanel *self, guint changes)
{
  if (changes & WYRM_CHANGE_DOCUMENT)
    refresh (self);
}

static int
speed_of (WyrmMotionPanel *self, gpointer control)
{
  int speed = WYRM_N_SPEEDS - 1;

  while (control != self->rows[speed].field && control != self->rows[speed].fireball)
    speed--;
  return speed;
}

static void
speed_changed (WyrmMotionPanel *self, GtkSpinButton *field)
{
  const int speed = speed_of (self, field);
  const long value = lround (gtk_spin_button_get_value (field) * WYRM_SPEED_UNIT);

  if (self->refreshing)
    return;
  /* Leaving the field reads its rounded text again, which is no edit. */
  if (value != wyrm_editor_get_document (self->editor)->motion.speeds[speed]) {
    WyrmTransaction edit =
        wyrm_transaction_begin (wyrm_window_get_workspace (self->window), _ ("Change Speed"));

    edit.document->motion.speeds[speed] = CLAMP (value, 1, WYRM_MAX_SPEED);
    wyrm_transaction_finish (&edit);
    gtk_drop_down_set_selected (self->plotted, speed - 1);
  }
  refresh (self);
}

static void
fireball_toggled (WyrmMotionPanel *self, GtkCheckButton *fireball)
{
  const int speed = speed_of (self, fireball);

  if (self->refreshing || !gtk_check_button_get_active (fireball))
    return;

  WyrmTransaction edit = wyrm_transaction_begin (wyrm_window_get_workspace (self->window),
                                                 _ ("Choose Fireball Speed"));

  edit.document->motion.fireball = speed;
  wyrm_transaction_finish (&edit);
  gtk_drop_down_set_selected (self->plotted, speed - 1);
}

static void
draw_plot (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  WyrmMotionPanel *self = data;
  const WyrmDocument *document = wyrm_editor_get_document (self->editor);

  wyrm_path_plot_draw (GTK_WIDGET (area), cr, &document->motion, plotted_speed (self),
                       document->tv);
}

static void
export_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  WyrmMotionPanel *self = WYRM_MOTION_PANEL (widget);

  for (int speed = 1; speed < WYRM_N_SPEEDS; speed++)
    gtk_spin_button_update (self->rows[speed].field);
  wyrm_export_dialog_show_format (self->window, WYRM_FORMAT_MOTION);
}

static void
history_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  WyrmEditor *editor = WYRM_MOTION_PANEL (widget)->editor;

  if (g_str_equal (name, "motion.undo"))
    wyrm_editor_undo (editor);
  else
    wyrm_editor_redo (editor);
}

static void
add_row (WyrmMotionPanel *self, int speed)
{
  SpeedRow *row = &self->rows[speed];
  const double least = 1.0 / WYRM_SPEED_UNIT;
  g_autofree char *name = g_strdup_printf (_ ("Speed %d"), speed);
  g_autofree char *launch_name = g_strdup_printf (_ ("Fireball at Speed %d"), speed);

  row->field = GTK_SPIN_BUTTON (gtk_spin_button_new (
      gtk_adjustment_new (1, least, WYRM_MAX_SPEED * least, least, 0.25, 0), least, 3));
  row->fireball = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                                launch_name, "group", self->rows[1].fireball, NULL);
  gtk_spin_button_set_numeric (row->field, TRUE);
  gtk_widget_set_valign (GTK_WIDGET (row->field), GTK_ALIGN_CENTER);
  wyrm_set_accessible_name (row->field, name);
  wyrm_set_accessible_name (row->fireball, launch_name);
  row->row = g_object_new (ADW_TYPE_ACTION_ROW, "title", name, "focusable", FALSE, NULL);
  adw_action_row_add_prefix (row->row, GTK_WIDGET (row->fireball));
  adw_action_row_add_suffix (row->row, GTK_WIDGET (row->field));
  adw_preferences_group_add (self->speeds, GTK_WIDGET (row->row));
  gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->plotted)), name);
  g_signal_connect_object (row->field, "value-changed", G_CALLBACK (speed_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (row->fireball, "toggled", G_CALLBACK (fireball_toggled), self,
                           G_CONNECT_SWAPPED);
}

static void
wyrm_motion_panel_dispose (GObject *object)
{
  WyrmMotionPanel *self = WYRM_MOTION_PANEL (object);

  if (self->editor != NULL)
    g_signal_handlers_disconnect_by_data (self->editor, self);
  self->refreshing = true; /* a field that loses the focus now must not edit */
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (wyrm_motion_panel_parent_class)->dispose (object);
}

static void
wyrm_motion_panel_class_init (WyrmMotionPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_motion_panel_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/motion/wyrm-motion-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmMotionPanel, speeds);
  gtk_widget_class_bind_template_child (widget_class, WyrmMotionPanel, plotted);
  gtk_widget_class_bind_template_child (widget_class, WyrmMotionPanel, plot);
  gtk_widget_class_bind_template_child (widget_class, WyrmMotionPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, WyrmMotionPanel, caption);
  gtk_widget_class_install_action (widget_class, "motion.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "motion.undo", NULL, history_action);
  gtk_widget_class_install_action (widget_class, "motion.redo", NULL, history_action);
}

static void
wyrm_motion_panel_init (WyrmMotionPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  wyrm_set_accessible_name (self->plotted, _ ("Speed to Plot"));
  for (int speed = 1; speed < WYRM_N_SPEEDS; speed++)
    add_row (self, speed);
}

static WyrmMotionPanel *
panel_new (WyrmWindow *window)
{
  WyrmMotionPanel *self = g_object_new (WYRM_TYPE_MOTION_PANEL, "transient-for", window, NULL);

  self->window = window;
  self->editor = g_object_ref (wyrm_window_get_editor (window));
  gtk_drop_down_set_selected (self->plotted,
                              wyrm_editor_get_document (self->editor)->motion.fireball - 1);
  gtk_drawing_area_set_draw_func (self->plot, draw_plot, self, NULL);
  g_signal_connect_swapped (self->editor, "changed", G_CALLBACK (editor_changed), self);
  g_signal_connect_object (self->plotted, "notify::selected", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  return self;
}

/* Closing only hides the panel, so a window has at most one, which is destroyed along with it. */
void
wyrm_motion_panel_show (WyrmWindow *window)
{
  g_autoptr (GList) others =
      gtk_window_group_list_windows (gtk_window_get_group (GTK_WINDOW (window)));
  GList *item = others;

  while (item != NULL && !WYRM_IS_MOTION_PANEL (item->data))
    item = item->next;
  gtk_window_present (item != NULL ? item->data : GTK_WINDOW (panel_new (window)));
}
