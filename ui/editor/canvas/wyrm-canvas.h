/* The cursor's frame, enlarged, with a gutter for each player. Tools act on it by pointer and key.
 */
#pragma once

#include "app/workspace/wyrm-workspace.h"
#include "ui/editor/canvas/wyrm-viewport.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_CANVAS (wyrm_canvas_get_type ())
G_DECLARE_FINAL_TYPE (WyrmCanvas, wyrm_canvas, WYRM, CANVAS, GtkWidget)

GtkWidget *wyrm_canvas_new (WyrmWorkspace *workspace);

/* Zooms about the middle; 0 notches fits the canvas to the widget. */
void wyrm_canvas_zoom (WyrmCanvas *self, int notches);

/* Puts the tool down at the caret, where the arrow keys then drag it, or lifts it. */
void wyrm_canvas_toggle_pen (WyrmCanvas *self, gboolean erase);

/* Sets a function that draws over the background and under the frame. */
typedef void (*WyrmCanvasUnderlay) (gpointer data, cairo_t *cr, const WyrmViewport *viewport);
void wyrm_canvas_set_underlay (WyrmCanvas *self, WyrmCanvasUnderlay draw, gpointer data);
