/* Puts the cursor's ink on a frame, in the way that the view and the sprite's rules ask for.
 *
 * Painting a cell paints its twins. Where a row can have only one colour, it takes the ink, and so
 * does a whole layer that has one colour. Two players of one colour each are painted as layers. */
#pragma once

#include "app/workspace/wyrm-transaction.h"

/* Paints or erases the cells of a mask in one frame of the draft. */
void wyrm_painting_apply (WyrmTransaction *edit, guint frame_index, const WyrmMask *mask,
                          bool erase);

/* The same for a flood fill, which on a playfield colours the background if it fills open sky. */
void wyrm_painting_fill (WyrmTransaction *edit, guint frame_index, const WyrmMask *mask,
                         bool erase);

/* Protects the cells of a mask in every selected frame, or releases them. A frame that loses cells
 * is fitted again, so that those show which now come first. */
void wyrm_painting_protect (WyrmTransaction *edit, const WyrmMask *mask, bool is_protected);

/* Whether the tools set a player's bits without the solver. Only players can be drawn so. */
bool wyrm_painting_is_direct (const WyrmTransaction *edit);

/* Whether the current tool, used on a row of the cursor's frame, would change the colour of more
 * than it paints. If so it gives the layer, and the rows that would change. */
bool wyrm_painting_foresee (const WyrmTransaction *edit, int y, int *layer, WyrmRect *rows);
