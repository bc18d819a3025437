/* Private to the canvas: how it is drawn. */
#pragma once

#include "ui/editor/canvas/wyrm-canvas.h"

typedef struct {
  GtkWidget *widget;
  WyrmWorkspace *workspace;
  const WyrmViewport *viewport;
  gboolean shows_caret;
  WyrmCanvasUnderlay underlay; /* or NULL */
  gpointer underlay_data;
} WyrmCanvasState;

void wyrm_canvas_draw_picture (const WyrmCanvasState *state, cairo_t *cr);
void wyrm_canvas_draw_gutter (const WyrmCanvasState *state, cairo_t *cr, int player);
