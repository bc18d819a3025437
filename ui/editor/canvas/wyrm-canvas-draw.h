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

/* The neighbouring steps: filled, to go under the frame, or as outlines, to go over it. */
void wyrm_canvas_draw_onion_skin (const WyrmCanvasState *state, cairo_t *cr, gboolean as_outlines);

/* The selection with its handles and pivot, and the axes of symmetry. */
void wyrm_canvas_draw_guides (const WyrmCanvasState *state, cairo_t *cr);

/* Strokes the path in white on black, so that it shows on any colour. */
void wyrm_canvas_stroke_mark (cairo_t *cr, gboolean dashed);

/* Parts of the picture. */
void wyrm_canvas_draw_unreachable (const WyrmCanvasState *state, cairo_t *cr);
void wyrm_canvas_draw_recoloring (const WyrmCanvasState *state, cairo_t *cr, WyrmPoint pen);
void wyrm_canvas_draw_protection (const WyrmCanvasState *state, cairo_t *cr);
