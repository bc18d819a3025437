/* The cells of a canvas that a tool has touched. Shapes may leave the canvas; that part is lost. */
#pragma once

#include "edit/wyrm-grid.h"

/* The smallest rectangle that holds two cells. */
WyrmRect wyrm_rect_between (WyrmPoint first, WyrmPoint second);

/* The part of a rectangle that lies on a canvas. */
WyrmRect wyrm_rect_clip (WyrmRect rect, WyrmShape shape);

static inline WyrmRect
wyrm_rect_of_canvas (WyrmShape shape)
{
  return (WyrmRect){ 0, 0, shape.width, shape.height };
}

typedef struct {
  WyrmRect clip;      /* nothing outside it is touched; it lies on the canvas */
  int nib;            /* the pen is this many clocks wide, and one row tall */
  WyrmPixelGrid grid; /* shapes are drawn in its columns */
  bool touched[WYRM_MAX_SCANLINES][WYRM_MAX_CANVAS_WIDTH];
} WyrmMask;

/* The cells under the pen at a point. */
WyrmRect wyrm_nib_at (WyrmPixelGrid grid, WyrmPoint point, int nib);

void wyrm_mask_clear (WyrmMask *mask);
void wyrm_mask_line (WyrmMask *mask, WyrmPoint from, WyrmPoint to);
void wyrm_mask_rectangle (WyrmMask *mask, WyrmPoint corner, WyrmPoint opposite, bool filled);
void wyrm_mask_ellipse (WyrmMask *mask, WyrmPoint corner, WyrmPoint opposite, bool filled);

/* Touches the cells that are joined to seed, side to side, by cells equal to it. */
void wyrm_mask_flood (WyrmMask *mask, const WyrmCell *cells, int canvas_width, WyrmPoint seed);
