#include "edit/wyrm-mask.h"

#include <math.h>

WyrmRect
wyrm_rect_between (WyrmPoint first, WyrmPoint second)
{
  return (WyrmRect){ MIN (first.x, second.x), MIN (first.y, second.y), ABS (first.x - second.x) + 1,
                     ABS (first.y - second.y) + 1 };
}

WyrmRect
wyrm_rect_clip (WyrmRect rect, WyrmShape shape)
{
  const int x = MAX (rect.x, 0), y = MAX (rect.y, 0);
  const int width = MIN (rect.x + rect.width, shape.width) - x;
  const int height = MIN (rect.y + rect.height, shape.height) - y;

  return width > 0 && height > 0 ? (WyrmRect){ x, y, width, height } : (WyrmRect){ 0 };
}

WyrmRect
wyrm_nib_at (WyrmPixelGrid grid, WyrmPoint point, int nib)
{
  const int pitch = wyrm_grid_pitch (grid), columns = MAX (nib / pitch, 1);

  return (WyrmRect){ wyrm_grid_snap (grid, point.x) - (columns - 1) / 2 * pitch, point.y,
                     columns * pitch, 1 };
}

void
wyrm_mask_clear (WyrmMask *mask)
{
  memset (mask->touched, 0, sizeof mask->touched);
}

static WyrmPoint
in_columns (const WyrmMask *mask, WyrmPoint cell)
{
  return (WyrmPoint){ wyrm_grid_column (mask->grid, cell.x), cell.y };
}

/* Drags the pen along one row, from one column to another. */
static void
sweep (WyrmMask *mask, int from, int to, int y)
{
  const WyrmPixelGrid grid = mask->grid;
  const WyrmRect pen =
      wyrm_nib_at (grid, (WyrmPoint){ wyrm_grid_clock (grid, MIN (from, to)), y }, mask->nib);

  for (int x = pen.x; x < pen.x + pen.width + ABS (to - from) * wyrm_grid_pitch (grid); x++) {
    if (wyrm_rect_contains (mask->clip, (WyrmPoint){ x, y }))
      mask->touched[y][x] = true;
  }
}

void
wyrm_mask_line (WyrmMask *mask, WyrmPoint from, WyrmPoint to)
{
  from = in_columns (mask, from);
  to = in_columns (mask, to);

  const int length = MAX (ABS (to.x - from.x), ABS (to.y - from.y));

  for (int i = 0; i <= length; i++) {
    const double along = length > 0 ? (double) i / length : 0;
    const int x = from.x + (int) lround (along * (to.x - from.x));

    sweep (mask, x, x, from.y + (int) lround (along * (to.y - from.y)));
  }
}

/* Draws a row of a shape that is symmetric about the middle of box, from inset cells in. An outline
 * stops at inner, and a row with no inside has an inner past the middle. */
static void
shape_row (WyrmMask *mask, WyrmRect box, int row, int inset, int inner)
{
  const int right = box.x + box.width - 1;

  inner = MIN (inner, (box.width - 1) / 2);
  sweep (mask, box.x + inset, box.x + inner, box.y + row);
  sweep (mask, right - inner, right - inset, box.y + row);
}

void
wyrm_mask_rectangle (WyrmMask *mask, WyrmPoint corner, WyrmPoint opposite, bool filled)
{
  const WyrmRect box = wyrm_rect_between (in_columns (mask, corner), in_columns (mask, opposite));

  for (int row = 0; row < box.height; row++)
    shape_row (mask, box, row, 0, filled || row == 0 || row == box.height - 1 ? box.width : 0);
}

/* Cells between the side of the box and the ellipse in it. */
static int
ellipse_inset (WyrmRect box, int row)
{
  const double rise = (2.0 * row + 1) / box.height - 1;

  if (row < 0 || row >= box.height)
    return box.width;
  return MIN ((int) (box.width / 2.0 * (1 - sqrt (1 - rise * rise)) + 0.5), (box.width - 1) / 2);
}

void
wyrm_mask_ellipse (WyrmMask *mask, WyrmPoint corner, WyrmPoint opposite, bool filled)
{
  const WyrmRect box = wyrm_rect_between (in_columns (mask, corner), in_columns (mask, opposite));

  for (int row = 0; row < box.height; row++) {
    const int inset = ellipse_inset (box, row);
    const int next = MAX (ellipse_inset (box, row - 1), ellipse_inset (box, row + 1));

    shape_row (mask, box, row, inset, filled ? box.width : MAX (inset, next - 1));
  }
}

void
wyrm_mask_flood (WyrmMask *mask, const WyrmCell *cells, int canvas_width, WyrmPoint seed)
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (WyrmPoint));

  g_array_append_val (waiting, seed);
  for (guint i = 0; i < waiting->len; i++) {
    const WyrmPoint at = g_array_index (waiting, WyrmPoint, i);
    const WyrmPoint around[] = {
      { at.x - 1, at.y },
      { at.x + 1, at.y },
      { at.x, at.y - 1 },
      { at.x, at.y + 1 },
    };

    if (wyrm_rect_contains (mask->clip, at) && !mask->touched[at.y][at.x] &&
        wyrm_cell_equal (cells[at.y * canvas_width + at.x],
                         cells[seed.y * canvas_width + seed.x])) {
      mask->touched[at.y][at.x] = true;
      g_array_append_vals (waiting, around, G_N_ELEMENTS (around));
    }
  }
}
