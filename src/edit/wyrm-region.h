/* Cells that float above a frame's sketch, so that moving them neither erases what they pass over
 * nor loses what leaves the canvas. They are kept as they were lifted and drawn afresh each time,
 * so rotating them back and forth loses nothing either. Empty cells are transparent. */
#pragma once

#include "edit/wyrm-affine.h"
#include "edit/wyrm-area.h"

typedef struct {
  WyrmArea source;      /* where the cells were at first */
  WyrmCell *cells;      /* one for each cell of source.box */
  WyrmAffine placement; /* from there to where they are */
  WyrmPixelGrid pixels; /* in which they are drawn once they are rotated or scaled */
  bool has_own_columns; /* those pixels begin at its left edge, as rows that shift allow */
  WyrmShape shape;
  WyrmCell *before; /* the whole sketch at first */
  WyrmCell *under;  /* the same, less what was lifted */
} WyrmRegion;

/* Makes part of a frame's sketch float. Cells shown by the players in the bit mask `kept` are left
 * behind, and so is a playfield's background. */
WyrmRegion *wyrm_region_lift (const WyrmFrame *frame, const WyrmArea *area, unsigned kept);

/* Floats a copy of some cells above the whole of a frame's sketch. */
WyrmRegion *wyrm_region_new (const WyrmFrame *frame, WyrmRect place, const WyrmCell *cells);

WyrmRegion *wyrm_region_copy (const WyrmRegion *region);
void wyrm_region_free (WyrmRegion *region);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmRegion, wyrm_region_free)

/* Returns false, and changes nothing, if the cells would become absurdly large or small. */
bool wyrm_region_transform (WyrmRegion *region, WyrmAffine change);

/* The cells that it covers. */
WyrmArea wyrm_region_get_area (const WyrmRegion *region);

/* A new sketch, with the region put down where it is. */
WyrmCell *wyrm_region_compose (const WyrmRegion *region);
