#include "edit/wyrm-area.h"

static WyrmRect
bounds_of (WyrmRect within, WyrmCellTest test, gconstpointer data)
{
  WyrmPoint least = { G_MAXINT, G_MAXINT }, most = { G_MININT, G_MININT };

  for (int y = within.y; y < within.y + within.height; y++) {
    for (int x = within.x; x < within.x + within.width; x++) {
      if (test (data, (WyrmPoint){ x, y })) {
        least = (WyrmPoint){ MIN (least.x, x), MIN (least.y, y) };
        most = (WyrmPoint){ MAX (most.x, x), y };
      }
    }
  }
  return least.x <= most.x ? wyrm_rect_between (least, most) : (WyrmRect){ 0 };
}

WyrmArea
wyrm_area_where (WyrmRect within, WyrmCellTest test, gconstpointer data)
{
  WyrmArea area = { 0 };

  g_return_val_if_fail (within.width <= WYRM_MAX_CANVAS_WIDTH, area);
  g_return_val_if_fail (within.height <= WYRM_MAX_SCANLINES, area);

  area.box = bounds_of (within, test, data);
  for (int y = 0; y < area.box.height; y++) {
    for (int x = 0; x < area.box.width; x++) {
      if (!test (data, (WyrmPoint){ area.box.x + x, area.box.y + y }))
        area.holes[y][x / 32] |= 1U << x % 32;
    }
  }
  return area;
}
