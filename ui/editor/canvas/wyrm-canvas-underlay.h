/* Lets another part of the window draw on the canvas, over the background and under the frame. */
#pragma once

#include "app/workspace/wyrm-workspace.h"
#include "ui/editor/canvas/wyrm-viewport.h"

#include <cairo.h>

typedef void (*WyrmCanvasUnderlay) (gpointer data, cairo_t *cr, const WyrmViewport *viewport);

/* Sets the function, or with NULL removes it, and has the canvas drawn again. */
void wyrm_canvas_set_underlay (WyrmWorkspace *workspace, WyrmCanvasUnderlay draw, gpointer data);
