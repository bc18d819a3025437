#include "ui/preview/wyrm-inspector.h"

#include "ui/preview/wyrm-capture-panel.h"
#include "ui/preview/wyrm-preview-player.h"
#include "ui/preview/wyrm-scanline-view.h"

#include <glib/gi18n.h>

struct _WyrmInspector {
  AdwWindow parent_instance;
  WyrmPreview *preview; /* owned */
  WyrmTvView *view;
  WyrmScanlineView *scanline_view;
  WyrmCapturePanel *capture;
  GtkWidget *marks; /* over the view */

  /* Template children. */
  AdwWindowTitle *heading;
  GtkBox *upper, *column;
  GtkSpinButton *scanline, *clock;
  GtkLabel *readout;
};

G_DEFINE_FINAL_TYPE (WyrmInspector, wyrm_inspector, ADW_TYPE_WINDOW)

static const WyrmTvInfo *
tv_of (WyrmInspector *self)
{
  return wyrm_tv_info (wyrm_preview_get_settings (self->preview).tv);
}

static int
pointed_row (WyrmInspector *self)
{
  const int row = gtk_spin_button_get_value_as_int (self->scanline) - tv_of (self)->first_row;

  return CLAMP (row, 0, tv_of (self)->rows - 1);
}

static void
refresh_readout (WyrmInspector *self)
{
  static const char *const objects[] = {
    N_ ("Player 0 drew this pixel."),       N_ ("Player 1 drew this pixel."),
    N_ ("Missile 0 drew this pixel."),      N_ ("Missile 1 drew this pixel."),
    N_ ("The ball drew this pixel."),       N_ ("The playfield drew this pixel."),
    N_ ("The background drew this pixel."), N_ ("The HMOVE bar drew this pixel."),
    N_ ("Vertical blank drew this pixel."),
  };
  const WyrmConsole *console = wyrm_preview_get_console (self->preview);
  const int pixel =
      pointed_row (self) * WYRM_VIDEO_WIDTH + gtk_spin_button_get_value_as_int (self->clock);
  g_autofree char *text =
      console == NULL
          ? g_strdup ("")
          : g_strdup_printf (_ ("%s Its colour is $%02X. The frame has %d scanlines."),
                             _ (objects[wyrm_preview_get_trace (self->preview)->drawn_by[pixel]]),
                             console->frame.pixels[pixel], console->frame.scanlines);

  if (!g_str_equal (text, gtk_label_get_text (self->readout)))
    gtk_label_set_text (self->readout, text);
}

static void
point_changed (WyrmInspector *self)
{
  wyrm_scanline_view_point_at (self->scanline_view, gtk_spin_button_get_value_as_int (self->clock),
                               pointed_row (self));
  refresh_readout (self);
  gtk_widget_queue_draw (self->marks);
}

static void
refresh (WyrmInspector *self)
{
  const char *file = wyrm_preview_get_file_name (self->preview);
  const WyrmTvInfo *tv = tv_of (self);

  adw_window_title_set_subtitle (self->heading, file ? file : _ ("This document’s ROM"));
  gtk_spin_button_set_range (self->scanline, tv->first_row, tv->first_row + tv->rows - 1);
  point_changed (self);
}

/* In black and white dashes, to show on any picture. */
static void
outline (cairo_t *cr, graphene_rect_t rect, double alpha)
{
  cairo_rectangle (cr, rect.origin.x - 0.5, rect.origin.y - 0.5, rect.size.width + 1,
                   rect.size.height + 1);
  cairo_set_line_width (cr, 1);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_source_rgba (cr, 0, 0, 0, alpha);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, (const double[]){ 4 }, 1, 0);
  cairo_set_source_rgba (cr, 1, 1, 1, alpha);
  cairo_stroke (cr);
}

static void
draw_marks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  WyrmInspector *self = data;
  const WyrmRect box = wyrm_capture_panel_get_box (self->capture);

  outline (cr, wyrm_tv_view_place (self->view, 0, pointed_row (self), WYRM_VIDEO_WIDTH, 1), 0.35);
  if (box.width > 0 && box.height > 0)
    outline (cr, wyrm_tv_view_place (self->view, box.x, box.y, box.width, box.height), 1);
}

static void
pointer_moved (WyrmInspector *self, double x, double y)
{
  int clock, row;

  if (wyrm_tv_view_locate (self->view, x, y, &clock, &row)) {
    gtk_spin_button_set_value (self->clock, clock);
    gtk_spin_button_set_value (self->scanline, tv_of (self)->first_row + row);
  }
}

/* A click only gives the picture the focus. A drag holds the picture still. */
static void
dragged (WyrmInspector *self, double dx, double dy, GtkGestureDrag *drag)
{
  WyrmPreviewSettings settings = wyrm_preview_get_settings (self->preview);
  int left, top, right, bottom;
  double x, y;

  if (!gtk_drag_check_threshold (GTK_WIDGET (self->view), 0, 0, (int) dx, (int) dy))
    return;
  if (!settings.paused) {
    settings.paused = true;
    wyrm_preview_set_settings (self->preview, settings);
  }
  gtk_gesture_drag_get_start_point (drag, &x, &y);
  wyrm_tv_view_locate (self->view, MIN (x, x + dx), MIN (y, y + dy), &left, &top);
  wyrm_tv_view_locate (self->view, MAX (x, x + dx), MAX (y, y + dy), &right, &bottom);
  wyrm_capture_panel_set_box (self->capture,
                              (WyrmRect){ left, top, right - left + 1, bottom - top + 1 });
}

static void
wyrm_inspector_dispose (GObject *object)
{
  WyrmInspector *self = WYRM_INSPECTOR (object);

  if (self->preview != NULL) {
    g_signal_handlers_disconnect_by_data (self->preview, self);
    g_signal_handlers_disconnect_by_data (self->scanline, self);
    g_signal_handlers_disconnect_by_data (self->clock, self);
  }
  gtk_widget_dispose_template (GTK_WIDGET (self), WYRM_TYPE_INSPECTOR);
  g_clear_object (&self->preview);

  G_OBJECT_CLASS (wyrm_inspector_parent_class)->dispose (object);
}

static void
wyrm_inspector_class_init (WyrmInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_inspector_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/preview/wyrm-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmInspector, heading);
  gtk_widget_class_bind_template_child (widget_class, WyrmInspector, upper);
  gtk_widget_class_bind_template_child (widget_class, WyrmInspector, column);
  gtk_widget_class_bind_template_child (widget_class, WyrmInspector, scanline);
  gtk_widget_class_bind_template_child (widget_class, WyrmInspector, clock);
  gtk_widget_class_bind_template_child (widget_class, WyrmInspector, readout);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
wyrm_inspector_init (WyrmInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_picture (WyrmInspector *self)
{
  WyrmPreviewPlayer *preview_player =
      wyrm_preview_player_new (self->preview, _ ("Inspected Picture"));
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->view = wyrm_preview_player_get_view (preview_player);
  self->marks = gtk_drawing_area_new ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->marks), draw_marks, self, NULL);
  wyrm_preview_player_add_overlay (preview_player, self->marks);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), motion);
  gtk_widget_add_controller (GTK_WIDGET (self->view), GTK_EVENT_CONTROLLER (drag));

  gtk_widget_set_hexpand (GTK_WIDGET (preview_player), TRUE);
  gtk_box_append (self->upper, GTK_WIDGET (preview_player));
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

WyrmInspector *
wyrm_inspector_new (GtkWindow *parent, WyrmPreview *preview)
{
  WyrmInspector *self = g_object_new (WYRM_TYPE_INSPECTOR, "transient-for", parent, NULL);

  self->preview = g_object_ref (preview);
  add_picture (self);
  self->capture = wyrm_capture_panel_new (self->preview);
  gtk_box_append (self->upper, GTK_WIDGET (self->capture));
  self->scanline_view = wyrm_scanline_view_new (self->preview);
  gtk_box_append (self->column, GTK_WIDGET (self->scanline_view));

  g_signal_connect_object (self->capture, "box-changed", G_CALLBACK (gtk_widget_queue_draw),
                           self->marks, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->scanline, "value-changed", G_CALLBACK (point_changed), self);
  g_signal_connect_swapped (self->clock, "value-changed", G_CALLBACK (point_changed), self);
  g_signal_connect_swapped (self->preview, "frame", G_CALLBACK (refresh_readout), self);
  g_signal_connect_swapped (self->preview, "changed", G_CALLBACK (refresh), self);
  refresh (self);
  return self;
}
