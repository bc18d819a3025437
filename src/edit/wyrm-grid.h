/* The whole pixels of a frame. Where rows cannot shift, pixels lie in columns, and the tools work
 * in those. Elsewhere a pixel may begin on any clock, and the grid is { 0 }: one clock a column. */
#pragma once

#include "model/wyrm-sprite.h"

typedef struct {
  int log_pitch; /* a column is 1 << log_pitch clocks wide */
  int phase;     /* the clock on which column 0 begins; less than the pitch */
} WyrmPixelGrid;

/* The coarsest grid that holds every pixel of the frame's rows. */
WyrmPixelGrid wyrm_grid_of (const WyrmSprite *sprite, const WyrmFrame *frame);

static inline int
wyrm_grid_pitch (WyrmPixelGrid grid)
{
  return 1 << grid.log_pitch;
}

/* The column that holds a clock, which may be off the canvas. */
static inline int
wyrm_grid_column (WyrmPixelGrid grid, int clock)
{
  return (clock - grid.phase) >> grid.log_pitch;
}

/* A column's first clock. */
static inline int
wyrm_grid_clock (WyrmPixelGrid grid, int column)
{
  return column * wyrm_grid_pitch (grid) + grid.phase;
}

/* The first clock of the column that holds a clock. */
static inline int
wyrm_grid_snap (WyrmPixelGrid grid, int clock)
{
  return wyrm_grid_clock (grid, wyrm_grid_column (grid, clock));
}

/* The smallest rectangle of whole columns that holds another, which is not empty. */
WyrmRect wyrm_grid_widen (WyrmPixelGrid grid, WyrmRect cells);

/* Whether the sprite's rows may each have a position of their own. */
static inline bool
wyrm_sprite_shifts (const WyrmSprite *sprite)
{
  return wyrm_kind_has_rule (sprite->shape.kind, WYRM_RULE_SHIFTS) &&
         sprite->rules.shifts == WYRM_BY_ROW;
}
