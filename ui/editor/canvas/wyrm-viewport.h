/* Where the canvas's cells and gutters lie in its widget. Drawing and hit-testing both use it. */
#pragma once

#include "edit/wyrm-mask.h"

#include <graphene.h>

enum {
  WYRM_GUTTER_WIDTH = 48,
  WYRM_GUTTER_CHIP = 13, /* the colour, at the gutter's outer edge */
  WYRM_GUTTER_NARROW = 28,
  WYRM_GUTTER_HEAD = 20,
};

typedef struct {
  /* Set by the owner. */
  int width, height; /* of the widget */
  WyrmShape shape;
  bool shifts;         /* if not, a gutter is narrow and has only colours */
  double aspect;       /* of a cell */
  WyrmPoint origin;    /* the axes of flips */
  bool flip_h, flip_v; /* the cells are shown as a flipped step plays */
  WyrmRect extent;     /* the cells that the canvas covers in any of the clip's steps */
  bool fits;           /* the rest follows the widget's size */

  double row_height;
  double x, y; /* of the canvas's top left corner, when it is not flipped */
} WyrmViewport;

/* Call after changing a member. It fits the canvas, or keeps part of it in sight. */
void wyrm_viewport_update (WyrmViewport *viewport);

/* Zooms by a number of notches, keeping one point of the widget still. */
void wyrm_viewport_zoom (WyrmViewport *viewport, double notches, double x, double y);
void wyrm_viewport_pan (WyrmViewport *viewport, double x, double y);

/* Pans as little as brings a cell into sight. */
void wyrm_viewport_reveal (WyrmViewport *viewport, WyrmPoint cell);

WyrmPoint wyrm_viewport_cell_at (const WyrmViewport *viewport, double x, double y);

/* The box of some cells, on whole pixels. */
graphene_rect_t wyrm_viewport_box (const WyrmViewport *viewport, WyrmRect cells);

/* The same, unrounded, and with a negative width or height where it is flipped. */
graphene_rect_t wyrm_viewport_picture (const WyrmViewport *viewport, WyrmRect cells);

/* The box of the extent. */
graphene_rect_t wyrm_viewport_extent (const WyrmViewport *viewport);

/* The handle just outside one of four corners of some cells. */
graphene_rect_t wyrm_viewport_handle (const WyrmViewport *viewport, WyrmRect cells, int corner);

/* The first layer's gutter is on the left and the second's on the right. They stay in sight when
 * the canvas pans. */
graphene_rect_t wyrm_viewport_gutter (const WyrmViewport *viewport, int player);
graphene_rect_t wyrm_viewport_chips (const WyrmViewport *viewport, int player);
