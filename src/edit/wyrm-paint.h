/* Puts ink on the cells of a mask, in one frame: freely or directly. */
#pragma once

#include "edit/wyrm-mask.h"
#include "edit/wyrm-track.h"

/* Returns a new copy of the frame's sketch with the ink applied, for the solver. An ink of { 0, 0 }
 * erases. Cells shown by the players in the bit mask `kept` are not changed. */
WyrmCell *wyrm_paint_sketch (const WyrmFrame *frame, const WyrmMask *mask, WyrmCell ink,
                             unsigned kept);

/* Sets one player's bits and gives their rows the swatch, or clears them if it is 0. Returns how
 * many cells the player could not reach. */
int wyrm_paint_bits (const WyrmTrack *track, const WyrmMask *mask, WyrmSwatchId swatch);
