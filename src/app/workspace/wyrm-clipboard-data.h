/* Cells on the clipboard. */
#pragma once

#include "app/workspace/wyrm-transaction.h"

#define WYRM_CLIPBOARD_DATA_MIME_TYPE "application/x-wyrm-cells"

/* The selected cells of each selected step, with their place and their swatches, for any window to
 * paste. */
GBytes *wyrm_clipboard_data_copy (const WyrmTransaction *edit);

/* Pastes where the cells came from, or as near as the canvas allows, and selects them. Those of
 * several steps become new frames. Swatches that the document lacks are added. */
void wyrm_clipboard_data_paste (WyrmTransaction *edit, GBytes *copied);

/* Returns whether the canvas would crop some lit cells. `wanted` is one that holds them, as far as
 * the sprite's kind and the limits allow. */
bool wyrm_clipboard_data_overflows (const WyrmTransaction *edit, GBytes *copied, WyrmShape *wanted);

/* Enlarges the canvas to that, around the picture. */
void wyrm_clipboard_data_make_room (WyrmTransaction *edit, GBytes *copied);
