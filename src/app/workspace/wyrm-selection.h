/* Edits of the selected cells, or of the whole picture if none are, in every selected frame.
 * Locked and hidden players stay as they are.
 *
 * Cells that were moved, flipped, rotated, scaled or pasted go on floating until the selection or
 * the frame changes in some other way. Undo brings back both the selection and what floated. */
#pragma once

#include "app/workspace/wyrm-transaction.h"

/* The selected cells, or the whole canvas. */
WyrmArea wyrm_selection_area (const WyrmTransaction *edit);

/* Selects other cells, which puts the pivot back in the middle. */
void wyrm_selection_set (WyrmTransaction *edit, WyrmArea area);

/* What the cells rotate about: the cell that the artist chose, or else their middle. */
WyrmSpot wyrm_selection_pivot (const WyrmTransaction *edit);

/* The columns in which cells may be selected and moved. */
WyrmPixelGrid wyrm_selection_grid (const WyrmTransaction *edit);

/* dx counts columns of that grid. */
void wyrm_selection_move (WyrmTransaction *edit, int dx, int dy);
void wyrm_selection_flip (WyrmTransaction *edit, int horizontally);
void wyrm_selection_clear (WyrmTransaction *edit, int unused);

/* Rotates clockwise, as the TV shows it. */
WyrmAffine wyrm_selection_rotation (const WyrmTransaction *edit, WyrmSpot pivot, double radians);
void wyrm_selection_transform (WyrmTransaction *edit, WyrmAffine change);

/* Puts new cells over the picture, and selects them. */
void wyrm_selection_float (WyrmTransaction *edit, WyrmRect place, const WyrmCell *cells);

/* Fits a frame to a region and what is under it. Copies and halves follow. */
void wyrm_selection_put_down (WyrmTransaction *edit, guint frame_index, const WyrmRegion *region);
