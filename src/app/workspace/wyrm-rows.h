/* Direct edits of rows edit->top to edit->bottom of the cursor's player, in every selected frame.
 * One that the hardware cannot show sets edit->error. */
#pragma once

#include "app/workspace/wyrm-transaction.h"

void wyrm_rows_shift (WyrmEdit *edit, int clocks);
void wyrm_rows_slant (WyrmEdit *edit, int clocks);
void wyrm_rows_set_width (WyrmEdit *edit, int width);
void wyrm_rows_set_swatch (WyrmEdit *edit, int swatch);
void wyrm_rows_set_pinned (WyrmEdit *edit, int pinned);

/* Colours the rows from one swatch to another, adding the swatches between as they are needed. */
void wyrm_rows_ramp (WyrmEdit *edit, WyrmSwatchId from, WyrmSwatchId to);
