#include "edit/wyrm-region.h"

#include "edit/wyrm-layer.h"
#include "model/wyrm-draw.h"

#include <math.h>

/* A rotated or scaled pixel is sampled at SAMPLES by SAMPLES places. Fewer than half are enough to
 * light it, or thin lines would break up. */
enum { SAMPLES = 4, LEAST_LIT = 6, MAX_FACTOR = 1000 };

static size_t
size_of (int width, int height)
{
  return sizeof (WyrmCell) * width * height;
}

WyrmRegion *
wyrm_region_new (const WyrmFrame *frame, WyrmRect place, const WyrmCell *cells)
{
  WyrmRegion *region = g_new0 (WyrmRegion, 1);
  const size_t size = size_of (place.width, place.height);

  region->source.box = place;
  region->cells = cells ? g_memdup2 (cells, size) : g_malloc0 (size);
  region->placement = wyrm_affine_move (0, 0);
  region->shape = frame->shape;
  region->before = wyrm_draw_sketch (frame);
  region->under = g_memdup2 (region->before, size_of (frame->shape.width, frame->shape.height));
  return region;
}

WyrmRegion *
wyrm_region_lift (const WyrmFrame *frame, const WyrmArea *area, unsigned kept)
{
  const WyrmRect place = area->box, part = wyrm_rect_clip (place, frame->shape);
  const unsigned background = wyrm_shape_background_layers (frame->shape);
  WyrmRegion *region = wyrm_region_new (frame, place, NULL);
  WyrmCell staying[WYRM_MAX_CANVAS_WIDTH];

  region->source = *area;
  for (int y = part.y; y < part.y + part.height; y++) {
    wyrm_draw_cell_row (frame, WYRM_ALL_FIELDS, y, kept | background, staying);
    for (int x = part.x; x < part.x + part.width; x++) {
      WyrmCell *cell = &region->under[y * frame->shape.width + x];

      if (!wyrm_area_contains (area, (WyrmPoint){ x, y }))
        continue;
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
  const size_t whole = size_of (region->shape.width, region->shape.height);

  copy->cells =
      g_memdup2 (region->cells, size_of (region->source.box.width, region->source.box.height));
  copy->before = g_memdup2 (region->before, whole);
  copy->under = g_memdup2 (region->under, whole);
  return copy;
}

void
wyrm_region_free (WyrmRegion *region)
{
  g_free (region->cells);
  g_free (region->before);
  g_free (region->under);
  g_free (region);
}

static bool
is_moderate (WyrmAffine affine)
{
  return fabs (affine.xx) + fabs (affine.xy) + fabs (affine.yx) + fabs (affine.yy) < MAX_FACTOR;
}

bool
wyrm_region_transform (WyrmRegion *region, WyrmAffine change)
{
  const WyrmAffine placement = wyrm_affine_then (region->placement, change);

  if (!is_moderate (placement) || !is_moderate (wyrm_affine_invert (placement)))
    return false;
  region->placement = placement;
  return true;
}

typedef struct {
  const WyrmRegion *region;
  WyrmAffine to_source;
  bool is_exact;
  WyrmRect bounds; /* of its corners, rounded */
  WyrmPixelGrid pixels;
} Sampler;

static WyrmRect
bounds_of (const WyrmRegion *region)
{
  const WyrmRect box = region->source.box;
  WyrmPoint least = { G_MAXINT, G_MAXINT }, most = { G_MININT, G_MININT };

  for (int corner = 0; corner < 4; corner++) {
    const WyrmSpot spot =
        wyrm_affine_apply (region->placement, (WyrmSpot){ box.x + (corner & 1) * box.width,
                                                          box.y + (corner >> 1) * box.height });
    const WyrmPoint at = { (int) lround (spot.x), (int) lround (spot.y) };

    least = (WyrmPoint){ MIN (least.x, at.x), MIN (least.y, at.y) };
    most = (WyrmPoint){ MAX (most.x, at.x), MAX (most.y, at.y) };
  }
  return (WyrmRect){ least.x, least.y, most.x - least.x, most.y - least.y };
}

static Sampler
sampler_of (const WyrmRegion *region)
{
  Sampler sampler = { region, wyrm_affine_invert (region->placement),
                      wyrm_affine_keeps_cells (region->placement), bounds_of (region),
                      region->pixels };

  if (sampler.is_exact)
    sampler.pixels = (WyrmPixelGrid){ 0 };
  else if (region->has_own_columns)
    sampler.pixels.phase = sampler.bounds.x & (wyrm_grid_pitch (sampler.pixels) - 1);
  return sampler;
}

/* Lists the region's cells that lie in the pixel of a cell of the canvas, and returns how many
 * there are. */
static int
sample (const Sampler *sampler, WyrmPoint cell, WyrmCell *found)
{
  const WyrmRegion *region = sampler->region;
  const WyrmPixelGrid pixels = sampler->pixels;
  const WyrmRect box = region->source.box;
  const int n = sampler->is_exact ? 1 : SAMPLES;
  int count = 0;

  for (int down = 0; down < n; down++) {
    for (int across = 0; across < n; across++) {
      const WyrmSpot place = wyrm_affine_apply (
          sampler->to_source, (WyrmSpot){ wyrm_grid_snap (pixels, cell.x) +
                                              (across + 0.5) / n * wyrm_grid_pitch (pixels),
                                          cell.y + (down + 0.5) / n });
      const WyrmPoint at = { (int) floor (place.x), (int) floor (place.y) };

      if (wyrm_area_contains (&region->source, at))
        found[count++] = region->cells[(at.y - box.y) * box.width + at.x - box.x];
    }
  }
  return count;
}

static bool
covers (gconstpointer data, WyrmPoint cell)
{
  const Sampler *sampler = data;
  WyrmCell found[SAMPLES * SAMPLES];

  return sample (sampler, cell, found) >= (sampler->is_exact ? 1 : LEAST_LIT);
}

/* The commonest lit cell among the samples, or an empty one. */
static WyrmCell
cell_at (const Sampler *sampler, WyrmPoint cell)
{
  WyrmCell found[SAMPLES * SAMPLES], best = { 0 };
  const int count = sample (sampler, cell, found);
  int lit = 0, most = 0;

  for (int i = 0; i < count; i++) {
    int same = 0;

    lit += found[i].b != 0;
    for (int j = i; found[i].b != 0 && most < count - i && j < count; j++)
      same += wyrm_cell_equal (found[i], found[j]);
    if (same > most) {
      most = same;
      best = found[i];
    }
  }
  return sampler->is_exact || lit >= LEAST_LIT ? best : (WyrmCell){ 0 };
}

/* A rectangle around every cell that it may cover. */
static WyrmRect
reach_of (const Sampler *sampler)
{
  const WyrmRect box = sampler->bounds;

  if (sampler->is_exact)
    return box;
  return wyrm_grid_widen (sampler->pixels,
                          (WyrmRect){ box.x - 1, box.y - 1, box.width + 2, box.height + 2 });
}

WyrmArea
wyrm_region_get_area (const WyrmRegion *region)
{
  const Sampler sampler = sampler_of (region);
  WyrmRect reach = reach_of (&sampler);

  if (reach.width > WYRM_MAX_CANVAS_WIDTH || reach.height > WYRM_MAX_SCANLINES)
    reach = wyrm_rect_clip (reach, region->shape);
  return wyrm_area_where (reach, covers, &sampler);
}

WyrmCell *
wyrm_region_compose (const WyrmRegion *region)
{
  const Sampler sampler = sampler_of (region);
  const WyrmShape shape = region->shape;
  const WyrmRect part = wyrm_rect_clip (reach_of (&sampler), shape);
  WyrmCell *sketch = g_memdup2 (region->under, size_of (shape.width, shape.height));

  for (int y = part.y; y < part.y + part.height; y++) {
    for (int x = part.x; x < part.x + part.width; x++) {
      const WyrmCell cell = cell_at (&sampler, (WyrmPoint){ x, y });

      if (cell.b != 0)
        sketch[y * shape.width + x] = shape.n_fields > 1 ? cell : wyrm_cell (cell.b, cell.b);
    }
  }
  return sketch;
}
