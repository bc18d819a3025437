/* The playfield: twenty cells of four clocks, repeated or mirrored in the right half. */
#pragma once

#include "console/wyrm-tia-counter.h"

typedef struct {
  uint32_t cells; /* PF0, PF1 and PF2 in the order shown; the leftmost is bit 0 */
  bool reflected; /* CTRLPF bit 0 */
  bool mirroring; /* that bit as it was in the middle of this line */
  bool lit;       /* the cell under the beam, which is read once, at its left edge */
} WyrmTiaPlayfield;

/* What `cells` becomes if VALUE is written to PF0, PF1 or PF2, for INDEX 0, 1 or 2. */
uint32_t wyrm_tia_playfield_cells_with (const WyrmTiaPlayfield *playfield, int index,
                                        uint8_t value);

/* Runs CLOCKS clocks from column X. Returns whether it wrote what they show to MASK; if not, they
 * show nothing. */
bool wyrm_tia_playfield_run (WyrmTiaPlayfield *playfield, int x, int clocks, WyrmTiaMask *mask);
