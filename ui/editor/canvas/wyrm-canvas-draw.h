/* Private to the canvas: what it looks like. */
#pragma once

#include "app/workspace/wyrm-workspace.h"
#include "ui/editor/canvas/wyrm-viewport.h"

#include <gtk/gtk.h>

typedef struct {
  GtkWidget *widget;
  WyrmWorkspace *workspace;
  const WyrmViewport *viewport;
  gboolean shows_caret;
} WyrmCanvasLook;

void wyrm_canvas_draw_picture (const WyrmCanvasLook *look, cairo_t *cr);
void wyrm_canvas_draw_gutter (const WyrmCanvasLook *look, cairo_t *cr, int player);
