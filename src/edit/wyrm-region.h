/* Cells that float above a frame's sketch, so that moving them neither erases what they pass over
 * nor loses what leaves the canvas. Empty cells of a region are transparent. */
#pragma once

#include "edit/wyrm-mask.h"

typedef struct {
  WyrmRect place;
  WyrmCell *cells; /* place.width x place.height */
  WyrmShape shape;
  WyrmCell *under; /* the rest of the sketch */
} WyrmRegion;

/* Makes part of a frame's sketch float. Cells shown by the players in the bit mask `kept` are left
 * behind. */
WyrmRegion *wyrm_region_lift (const WyrmFrame *frame, WyrmRect place, unsigned kept);

/* Floats a copy of some cells above the whole of a frame's sketch. */
WyrmRegion *wyrm_region_new (const WyrmFrame *frame, WyrmRect place, const WyrmCell *cells);

WyrmRegion *wyrm_region_copy (const WyrmRegion *region);
void wyrm_region_free (WyrmRegion *region);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmRegion, wyrm_region_free)

void wyrm_region_flip (WyrmRegion *region, bool horizontally);

/* A new sketch, with the region put down where it is. */
WyrmCell *wyrm_region_compose (const WyrmRegion *region);
