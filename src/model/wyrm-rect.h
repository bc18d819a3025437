/* Points and rectangles on a grid: cells of a canvas, or pixels of a screen or an image. */
#pragma once

#include <stdbool.h>

typedef struct {
  int x, y;
} WyrmPoint;

/* Empty if it has no width. */
typedef struct {
  int x, y, width, height;
} WyrmRect;

static inline bool
wyrm_rect_contains (WyrmRect rect, WyrmPoint point)
{
  return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
         point.y < rect.y + rect.height;
}
