#include "ui/editor/canvas/wyrm-viewport.h"

#include <math.h>

enum { MARGIN = 6, HANDLE = 9, MAX_ROW_HEIGHT = 128 };

static double
cell_width (const WyrmViewport *viewport)
{
  return viewport->row_height * viewport->aspect;
}

void
wyrm_viewport_update (WyrmViewport *viewport)
{
  const WyrmShape shape = viewport->shape;
  const int side = WYRM_GUTTER_WIDTH + MARGIN, top = WYRM_GUTTER_HEAD + MARGIN;

  if (viewport->fits) {
    const WyrmRect extent = viewport->extent;
    const double across = (viewport->width - 2.0 * side) / extent.width / viewport->aspect;
    const double down = (viewport->height - top - MARGIN) / (double) extent.height;

    viewport->row_height = CLAMP (floor (MIN (across, down)), 1, MAX_ROW_HEIGHT);
    viewport->x =
        round ((viewport->width - (2 * extent.x + extent.width) * cell_width (viewport)) / 2);
    viewport->y = round (
        (viewport->height + top - (2 * extent.y + extent.height) * viewport->row_height) / 2);
    return;
  }
  viewport->x = CLAMP (viewport->x, side - (shape.width - 1) * cell_width (viewport),
                       viewport->width - side - cell_width (viewport));
  viewport->y = CLAMP (viewport->y, top - (shape.height - 1) * viewport->row_height,
                       viewport->height - viewport->row_height);
}

void
wyrm_viewport_zoom (WyrmViewport *viewport, double notches, double x, double y)
{
  const double old = viewport->row_height;
  double wanted = round (old * pow (1.25, notches));

  if (wanted == old)
    wanted += notches > 0 ? 1 : -1;
  viewport->row_height = CLAMP (wanted, 1, MAX_ROW_HEIGHT);
  wyrm_viewport_pan (viewport, (x - viewport->x) * (1 - viewport->row_height / old),
                     (y - viewport->y) * (1 - viewport->row_height / old));
}

void
wyrm_viewport_pan (WyrmViewport *viewport, double x, double y)
{
  viewport->fits = false;
  viewport->x = round (viewport->x + x);
  viewport->y = round (viewport->y + y);
  wyrm_viewport_update (viewport);
}

/* How far a span must move to lie between two edges. */
static double
overflow (double start, double size, double least, double most)
{
  return start < least ? least - start : MIN (most - start - size, 0);
}

void
wyrm_viewport_reveal (WyrmViewport *viewport, WyrmPoint cell)
{
  const graphene_rect_t box = wyrm_viewport_box (viewport, (WyrmRect){ cell.x, cell.y, 1, 1 });

  if (!viewport->fits)
    wyrm_viewport_pan (
        viewport,
        overflow (box.origin.x, box.size.width, WYRM_GUTTER_WIDTH,
                  viewport->width - WYRM_GUTTER_WIDTH),
        overflow (box.origin.y, box.size.height, WYRM_GUTTER_HEAD, viewport->height));
}

/* From cells to where they are shown, and equally back. */
static WyrmRect
flipped (const WyrmViewport *viewport, WyrmRect cells)
{
  if (viewport->flip_h)
    cells.x = 2 * viewport->origin.x - cells.x - cells.width;
  if (viewport->flip_v)
    cells.y = 2 * viewport->origin.y - cells.y - cells.height;
  return cells;
}

WyrmPoint
wyrm_viewport_cell_at (const WyrmViewport *viewport, double x, double y)
{
  const WyrmRect cell = flipped (
      viewport, (WyrmRect){ (int) floor ((x - viewport->x) / cell_width (viewport)),
                            (int) floor ((y - viewport->y) / viewport->row_height), 1, 1 });

  return (WyrmPoint){ cell.x, cell.y };
}

static graphene_rect_t
box_as_shown (const WyrmViewport *viewport, WyrmRect cells)
{
  const double left = round (viewport->x + cells.x * cell_width (viewport));
  const double right = round (viewport->x + (cells.x + cells.width) * cell_width (viewport));

  return GRAPHENE_RECT_INIT (left, viewport->y + cells.y * viewport->row_height, right - left,
                             cells.height * viewport->row_height);
}

graphene_rect_t
wyrm_viewport_box (const WyrmViewport *viewport, WyrmRect cells)
{
  return box_as_shown (viewport, flipped (viewport, cells));
}

graphene_rect_t
wyrm_viewport_picture (const WyrmViewport *viewport, WyrmRect cells)
{
  const WyrmRect corner = flipped (viewport, (WyrmRect){ cells.x, cells.y, 0, 0 });

  return GRAPHENE_RECT_INIT (
      viewport->x + corner.x * cell_width (viewport), viewport->y + corner.y * viewport->row_height,
      (viewport->flip_h ? -cells.width : cells.width) * cell_width (viewport),
      (viewport->flip_v ? -cells.height : cells.height) * viewport->row_height);
}

graphene_rect_t
wyrm_viewport_extent (const WyrmViewport *viewport)
{
  return box_as_shown (viewport, viewport->extent);
}

graphene_rect_t
wyrm_viewport_handle (const WyrmViewport *viewport, WyrmRect cells, int corner)
{
  const graphene_rect_t box = wyrm_viewport_box (viewport, cells);

  return GRAPHENE_RECT_INIT (box.origin.x + (corner & 1 ? box.size.width : -HANDLE),
                             box.origin.y + (corner & 2 ? box.size.height : -HANDLE), HANDLE,
                             HANDLE);
}

graphene_rect_t
wyrm_viewport_gutter (const WyrmViewport *viewport, int player)
{
  const graphene_rect_t extent = wyrm_viewport_extent (viewport);
  graphene_rect_t box = wyrm_viewport_box (viewport, wyrm_rect_of_canvas (viewport->shape));
  const float width = viewport->shifts ? WYRM_GUTTER_WIDTH : WYRM_GUTTER_NARROW;
  const float beside =
      player == 0 ? extent.origin.x - width - 2 : extent.origin.x + extent.size.width + 2;

  box.origin.x = CLAMP (beside, 0, (float) viewport->width - width);
  box.size.width = width;
  return box;
}

graphene_rect_t
wyrm_viewport_chips (const WyrmViewport *viewport, int player)
{
  graphene_rect_t box = wyrm_viewport_gutter (viewport, player);

  if (!viewport->shifts)
    return box;
  box.origin.x += player == 0 ? 0 : WYRM_GUTTER_WIDTH - WYRM_GUTTER_CHIP;
  box.size.width = WYRM_GUTTER_CHIP;
  return box;
}
