/* Edits of the selected cells, or of the whole picture if none are, in every selected frame.
 * Locked and hidden players stay as they are.
 *
 * Cells that were moved, flipped or pasted go on floating until the selection or the frame
 * changes in some other way. Undo brings back both the selection and what floated. */
#pragma once

#include "app/workspace/wyrm-transaction.h"

WyrmRect wyrm_selection_rect (const WyrmTransaction *edit);

void wyrm_selection_move (WyrmTransaction *edit, int dx, int dy);
void wyrm_selection_flip (WyrmTransaction *edit, int horizontally);
void wyrm_selection_clear (WyrmTransaction *edit, int unused);

/* Puts new cells over the picture, and selects them. */
void wyrm_selection_float (WyrmTransaction *edit, WyrmRect place, const WyrmCell *cells);
