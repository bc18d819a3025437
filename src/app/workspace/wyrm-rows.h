/* Direct edits of rows edit->top to edit->bottom of the cursor's layer, in every selected frame.
 * One that the hardware or the sprite's rules do not allow sets edit->error. */
#pragma once

#include "app/workspace/wyrm-transaction.h"

void wyrm_rows_shift (WyrmTransaction *edit, int clocks);
void wyrm_rows_slant (WyrmTransaction *edit, int clocks);
void wyrm_rows_straighten (WyrmTransaction *edit);
void wyrm_rows_set_swatch (WyrmTransaction *edit, int swatch);

/* Only for players, and for the first two only where the rules leave it to each row. */
void wyrm_rows_set_width (WyrmTransaction *edit, int width);
void wyrm_rows_set_copies (WyrmTransaction *edit, int copies);
void wyrm_rows_set_pinned (WyrmTransaction *edit, int pinned);

/* Moves all the rows of a player: in every frame, if it has one position in all. */
void wyrm_rows_shift_player (WyrmTransaction *edit, int clocks);

/* Colours the rows from one swatch to another, adding the swatches between as they are needed. */
void wyrm_rows_ramp (WyrmTransaction *edit, WyrmSwatchId from, WyrmSwatchId to);
