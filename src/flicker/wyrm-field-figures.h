/* How much a sprite with two fields flickers. A cell is one colour clock of one row. */
#pragma once

#include "model/wyrm-draw.h"

typedef struct {
  int n_lit;        /* cells, in either field */
  int n_flickering; /* those whose two fields differ */
  /* Of the cells that flicker; both are 0 if none does. */
  double mean_contrast, most_contrast;
} WyrmFieldFigures;

WyrmFieldFigures wyrm_field_figures (const WyrmFrame *frame, const WyrmInks *inks);

/* The difference in lightness between a cell's two fields, where black against white is 1. The eye
 * sees that flicker long after it has stopped seeing a change of hue. */
double wyrm_cell_contrast (const WyrmInks *inks, WyrmCell cell);

/* How often a second the sprite's whole picture is shown. */
static inline double
wyrm_picture_rate (const WyrmSprite *sprite, WyrmTv tv)
{
  return wyrm_tv_info (tv)->rate / sprite->shape.n_fields;
}
