/* The ways in which a frame's rows fall short of its sketch. */
#pragma once

#include "model/wyrm-frame.h"

typedef enum {
  WYRM_LOSS_NONE,
  WYRM_LOSS_DIM, /* lit in one field only, which does not count as lost */
  WYRM_LOSS_MISSING,
  WYRM_LOSS_EXTRA,
  WYRM_LOSS_MISCOLORED,
  WYRM_N_LOSSES,
} WyrmLoss;

/* Fills in shape.width losses, and the cells that the row shows. */
void wyrm_loss_of_row (const WyrmFrame *frame, int y, WyrmLoss *losses, WyrmCell *shown);

/* Whether the frame has a sketch that it was fitted to, and so may have losses. */
static inline bool
wyrm_loss_is_possible (const WyrmFrame *frame)
{
  return frame->sketch != NULL && !frame->unfitted.is_due;
}

/* Returns how many cells are lost. counts, unless it is NULL, gets the number of each kind. */
int wyrm_loss_count (const WyrmFrame *frame, int counts[WYRM_N_LOSSES]);
