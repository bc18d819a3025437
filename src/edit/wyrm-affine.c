#include "edit/wyrm-affine.h"

#include <math.h>

#define ROUNDING_ERROR 1e-6

double
wyrm_cell_aspect (const WyrmDocument *document, const WyrmSprite *sprite)
{
  return wyrm_tv_info (document->tv)->pixel_aspect / sprite->row_scanlines;
}

WyrmAffine
wyrm_affine_move (double dx, double dy)
{
  return (WyrmAffine){ .xx = 1, .yy = 1, .dx = dx, .dy = dy };
}

static WyrmAffine
about (WyrmSpot centre, WyrmAffine linear)
{
  const WyrmSpot moved = wyrm_affine_apply (linear, centre);

  return wyrm_affine_then (linear, wyrm_affine_move (centre.x - moved.x, centre.y - moved.y));
}

WyrmAffine
wyrm_affine_scale (WyrmSpot centre, double across, double down)
{
  return about (centre, (WyrmAffine){ .xx = across, .yy = down });
}

WyrmAffine
wyrm_affine_rotate (WyrmSpot centre, double radians, double aspect)
{
  const double c = cos (radians), s = sin (radians);

  return about (centre, (WyrmAffine){ .xx = c, .xy = -s / aspect, .yx = s * aspect, .yy = c });
}

WyrmAffine
wyrm_affine_then (WyrmAffine first, WyrmAffine second)
{
  const WyrmSpot shift = wyrm_affine_apply (second, (WyrmSpot){ first.dx, first.dy });

  return (WyrmAffine){
    .xx = second.xx * first.xx + second.xy * first.yx,
    .xy = second.xx * first.xy + second.xy * first.yy,
    .yx = second.yx * first.xx + second.yy * first.yx,
    .yy = second.yx * first.xy + second.yy * first.yy,
    .dx = shift.x,
    .dy = shift.y,
  };
}

WyrmAffine
wyrm_affine_invert (WyrmAffine affine)
{
  const double area = affine.xx * affine.yy - affine.xy * affine.yx;
  const WyrmAffine linear = {
    .xx = affine.yy / area, .xy = -affine.xy / area, .yx = -affine.yx / area, .yy = affine.xx / area
  };

  return wyrm_affine_then (wyrm_affine_move (-affine.dx, -affine.dy), linear);
}

bool
wyrm_affine_keeps_cells (WyrmAffine affine)
{
  return fabs (fabs (affine.xx) - 1) + fabs (fabs (affine.yy) - 1) + fabs (affine.xy) +
             fabs (affine.yx) + fabs (remainder (affine.dx, 1)) + fabs (remainder (affine.dy, 1)) <
         ROUNDING_ERROR;
}
