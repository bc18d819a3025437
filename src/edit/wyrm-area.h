/* A set of cells of any outline, such as a selection. It may leave the canvas, but is never larger
 * than the largest one. Assignment copies it, memcmp compares it, and { 0 } is empty. */
#pragma once

#include "edit/wyrm-mask.h"

typedef struct {
  WyrmRect box; /* the smallest that holds the cells */
  /* A bit for each cell of the box that is left out, counted from the box's corner. */
  uint32_t holes[WYRM_MAX_SCANLINES][WYRM_MAX_CANVAS_WIDTH / 32];
} WyrmArea;

static inline bool
wyrm_area_contains (const WyrmArea *area, WyrmPoint cell)
{
  const int x = cell.x - area->box.x, y = cell.y - area->box.y;

  return wyrm_rect_contains (area->box, cell) && !(area->holes[y][x / 32] >> x % 32 & 1);
}

typedef bool (*WyrmCellTest) (gconstpointer data, WyrmPoint cell);

/* The cells of a rectangle that pass a test. */
WyrmArea wyrm_area_where (WyrmRect within, WyrmCellTest test, gconstpointer data);
