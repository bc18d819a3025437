/* Direct edits of rows edit->top to edit->bottom of the cursor's player, in every selected frame.
 * One that the hardware cannot show sets edit->error. */
#pragma once

#include "app/workspace/wyrm-transaction.h"

void wyrm_rows_shift (WyrmTransaction *edit, int clocks);
void wyrm_rows_slant (WyrmTransaction *edit, int clocks);
void wyrm_rows_set_width (WyrmTransaction *edit, int width);
void wyrm_rows_set_swatch (WyrmTransaction *edit, int swatch);
void wyrm_rows_set_pinned (WyrmTransaction *edit, int pinned);

/* Colours the rows from one swatch to another, adding the swatches between as they are needed. */
void wyrm_rows_ramp (WyrmTransaction *edit, WyrmSwatchId from, WyrmSwatchId to);
