#include "edit/wyrm-loss.h"

#include "model/wyrm-draw.h"

void
wyrm_loss_of_row (const WyrmFrame *frame, int y, WyrmLoss *losses, WyrmCell *shown)
{
  const WyrmSwatchId unlit =
      wyrm_kinds[frame->shape.kind].has_background ? wyrm_frame_background (frame, y) : 0;

  wyrm_draw_cell_row (frame, WYRM_ALL_FIELDS, y, WYRM_ALL_PLAYERS, shown);
  for (int x = 0; x < frame->shape.width; x++) {
    const WyrmCell wanted =
        wyrm_loss_is_possible (frame) ? frame->sketch[y * frame->shape.width + x] : shown[x];

    if (wyrm_cell_equal (wanted, shown[x]))
      losses[x] = WYRM_LOSS_NONE;
    else if (wyrm_cell_is_dim (shown[x], wanted))
      losses[x] = WYRM_LOSS_DIM;
    else if (wanted.b == unlit || wanted.b == 0)
      losses[x] = WYRM_LOSS_EXTRA;
    else
      losses[x] = shown[x].b == unlit ? WYRM_LOSS_MISSING : WYRM_LOSS_MISCOLORED;
  }
}

int
wyrm_loss_count (const WyrmFrame *frame, int counts[WYRM_N_LOSSES])
{
  int found[WYRM_N_LOSSES] = { 0 };
  WyrmLoss losses[WYRM_MAX_CANVAS_WIDTH];
  WyrmCell shown[WYRM_MAX_CANVAS_WIDTH];

  for (int y = 0; wyrm_loss_is_possible (frame) && y < frame->shape.height; y++) {
    wyrm_loss_of_row (frame, y, losses, shown);
    for (int x = 0; x < frame->shape.width; x++)
      found[losses[x]]++;
  }
  if (counts != NULL)
    memcpy (counts, found, sizeof found);
  return found[WYRM_LOSS_MISSING] + found[WYRM_LOSS_EXTRA] + found[WYRM_LOSS_MISCOLORED];
}
