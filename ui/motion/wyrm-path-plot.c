#include "ui/motion/wyrm-path-plot.h"

#include <math.h>

enum { REACH = 64, MAX_FRAMES = 256 }; /* colour clocks, unless that takes more frames than this */

typedef struct {
  cairo_t *cr;
  GdkRGBA ink, accent;
  double x_scale, y_scale; /* pixels of the plot for a clock and for a scanline */
  int speed, n_frames;
} Plot;

int
wyrm_path_plot_frames (const WyrmMotion *motion, int speed, WyrmTv tv)
{
  return MIN (4 * (int) lround (REACH / wyrm_motion_pace (motion, speed, tv) / 4), MAX_FRAMES);
}

static void
draw_ideal (const Plot *plot, double radius)
{
  cairo_arc (plot->cr, 0, 0, radius, 0, 2 * G_PI);
  for (int direction = 0; direction < WYRM_N_DIRECTIONS; direction++) {
    const double angle = 2 * G_PI * direction / WYRM_N_DIRECTIONS;

    cairo_move_to (plot->cr, 0, 0);
    cairo_line_to (plot->cr, 1.08 * radius * cos (angle), 1.08 * radius * sin (angle));
  }
  cairo_set_source_rgba (plot->cr, plot->ink.red, plot->ink.green, plot->ink.blue, 0.25);
  cairo_stroke (plot->cr);
}

/* The precise path is a line that ends in a dot. The other shows only its end, as a ring. */
static void
draw_path (const Plot *plot, const WyrmMotionTable *table, int direction, bool precise)
{
  WyrmMover mover = { .velocity = wyrm_velocity (plot->speed, direction) };
  double x = 0, y = 0;

  cairo_move_to (plot->cr, x, y);
  for (int clock = 0; clock < plot->n_frames; clock++) {
    wyrm_mover_advance (&mover, table, clock);
    x = wyrm_mover_x (&mover) * plot->x_scale;
    y = wyrm_mover_y (&mover) * plot->y_scale;
    if (precise)
      cairo_line_to (plot->cr, x, y);
  }
  gdk_cairo_set_source_rgba (plot->cr, precise ? &plot->accent : &plot->ink);
  cairo_stroke (plot->cr);
  cairo_arc (plot->cr, x, y, precise ? 2.5 : 5, 0, 2 * G_PI);
  if (precise)
    cairo_fill (plot->cr);
  else
    cairo_stroke (plot->cr);
}

void
wyrm_path_plot_draw (GtkWidget *widget, cairo_t *cr, const WyrmMotion *motion, int speed, WyrmTv tv)
{
  const int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const double radius = 0.42 * MIN (width, height);
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  Plot plot = { cr, .speed = speed, .n_frames = wyrm_path_plot_frames (motion, speed, tv) };
  WyrmMotionTable table;

  plot.x_scale = radius / (plot.n_frames * wyrm_motion_pace (motion, speed, tv));
  plot.y_scale = plot.x_scale / wyrm_tv_info (tv)->pixel_aspect;
  gtk_style_context_get_color (style, &plot.ink);
  gtk_style_context_lookup_color (style, "accent_color", &plot.accent);

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_set_line_width (cr, 1.2);
  draw_ideal (&plot, radius);
  for (int precise = 0; precise <= 1; precise++) {
    wyrm_motion_table_init (&table, motion, tv, precise);
    for (int direction = 0; direction < WYRM_N_DIRECTIONS; direction++)
      draw_path (&plot, &table, direction, precise);
  }
}
