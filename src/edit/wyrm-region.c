#include "edit/wyrm-region.h"

#include "model/wyrm-draw.h"

WyrmRegion *
wyrm_region_new (const WyrmFrame *frame, WyrmRect place, const WyrmCell *cells)
{
  WyrmRegion *region = g_new (WyrmRegion, 1);
  const size_t size = sizeof (WyrmCell) * place.width * place.height;

  *region = (WyrmRegion){ place, cells ? g_memdup2 (cells, size) : g_malloc0 (size), frame->shape,
                          wyrm_draw_sketch (frame) };
  return region;
}

WyrmRegion *
wyrm_region_lift (const WyrmFrame *frame, WyrmRect place, unsigned kept)
{
  WyrmRegion *region = wyrm_region_new (frame, place, NULL);
  const WyrmRect part = wyrm_rect_clip (place, frame->shape);
  WyrmCell staying[WYRM_MAX_CANVAS_WIDTH];

  for (int y = part.y; y < part.y + part.height; y++) {
    wyrm_draw_cell_row (frame, WYRM_ALL_FIELDS, y, kept, staying);
    for (int x = part.x; x < part.x + part.width; x++) {
      WyrmCell *cell = &region->under[y * frame->shape.width + x];

      if (!wyrm_cell_equal (*cell, staying[x]))
        region->cells[(y - place.y) * place.width + x - place.x] = *cell;
      *cell = staying[x];
    }
  }
  return region;
}

WyrmRegion *
wyrm_region_copy (const WyrmRegion *region)
{
  WyrmRegion *copy = g_memdup2 (region, sizeof *region);

  copy->cells =
      g_memdup2 (region->cells, sizeof (WyrmCell) * region->place.width * region->place.height);
  copy->under =
      g_memdup2 (region->under, sizeof (WyrmCell) * region->shape.width * region->shape.height);
  return copy;
}

void
wyrm_region_free (WyrmRegion *region)
{
  g_free (region->cells);
  g_free (region->under);
  g_free (region);
}

void
wyrm_region_flip (WyrmRegion *region, bool horizontally)
{
  const int width = region->place.width, height = region->place.height;
  g_autofree WyrmCell *old = g_memdup2 (region->cells, sizeof (WyrmCell) * width * height);

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++)
      region->cells[y * width + x] =
          old[horizontally ? y * width + width - 1 - x : (height - 1 - y) * width + x];
  }
}

WyrmCell *
wyrm_region_compose (const WyrmRegion *region)
{
  const WyrmShape shape = region->shape;
  const WyrmRect place = region->place, part = wyrm_rect_clip (place, shape);
  WyrmCell *sketch = g_memdup2 (region->under, sizeof (WyrmCell) * shape.width * shape.height);

  for (int y = part.y; y < part.y + part.height; y++) {
    for (int x = part.x; x < part.x + part.width; x++) {
      const WyrmCell cell = region->cells[(y - place.y) * place.width + x - place.x];

      if (cell.b != 0)
        sketch[y * shape.width + x] = shape.n_fields > 1 ? cell : wyrm_cell (cell.b, cell.b);
    }
  }
  return sketch;
}
