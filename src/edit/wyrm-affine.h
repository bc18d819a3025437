/* Moves, flips, rotations and scalings of a canvas. x is in clocks and y in rows, and the top left
 * corner of a cell has that cell's numbers. */
#pragma once

#include "model/wyrm-document.h"

/* The width of a cell over its height. */
double wyrm_cell_aspect (const WyrmDocument *document, const WyrmSprite *sprite);

typedef struct {
  double x, y;
} WyrmSpot;

/* Takes (x, y) to (xx x + xy y + dx, yx x + yy y + dy). */
typedef struct {
  double xx, xy, yx, yy, dx, dy;
} WyrmAffine;

WyrmAffine wyrm_affine_move (double dx, double dy);

/* A factor of -1 flips. Neither may be 0. */
WyrmAffine wyrm_affine_scale (WyrmSpot centre, double across, double down);

/* Clockwise, as it looks on a canvas whose cells are `aspect` times as wide as they are tall. */
WyrmAffine wyrm_affine_rotate (WyrmSpot centre, double radians, double aspect);

WyrmAffine wyrm_affine_then (WyrmAffine first, WyrmAffine second);
WyrmAffine wyrm_affine_invert (WyrmAffine affine);

/* Whether it takes whole cells to whole cells: it only moves and flips. */
bool wyrm_affine_keeps_cells (WyrmAffine affine);

static inline WyrmSpot
wyrm_affine_apply (WyrmAffine affine, WyrmSpot place)
{
  return (WyrmSpot){ affine.xx * place.x + affine.xy * place.y + affine.dx,
                     affine.yx * place.x + affine.yy * place.y + affine.dy };
}
