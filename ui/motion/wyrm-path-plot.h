/* Draws the 32 paths of one speed as the TV shows them, over the paths that were asked for. */
#pragma once

#include "model/wyrm-mover.h"

#include <gtk/gtk.h>

/* How many TV frames the plot covers. */
int wyrm_path_plot_frames (const WyrmMotion *motion, int speed, WyrmTv tv);

/* Fills the widget, in its text colour. */
void wyrm_path_plot_draw (GtkWidget *widget, cairo_t *cr, const WyrmMotion *motion, int speed,
                          WyrmTv tv);
