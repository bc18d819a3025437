#include "edit/wyrm-grid.h"

WyrmPixelGrid
wyrm_grid_of (const WyrmSprite *sprite, const WyrmFrame *frame)
{
  const int first = frame->rows[0].left;
  /* The pitch is the highest power of two that divides every one of these distances. */
  unsigned distances = sprite->pixel_width;

  if (wyrm_sprite_shifts (sprite) || (sprite->free_widths && sprite->rules.widths == WYRM_BY_ROW))
    return (WyrmPixelGrid){ 0 };
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++)
    distances |= frame->rows[i].width | ABS (frame->rows[i].left - first);

  const int log_pitch = g_bit_nth_lsf (distances, -1);

  return (WyrmPixelGrid){ log_pitch, first & ((1 << log_pitch) - 1) };
}

WyrmRect
wyrm_grid_widen (WyrmPixelGrid grid, WyrmRect cells)
{
  const int left = wyrm_grid_snap (grid, cells.x);
  const int end = wyrm_grid_snap (grid, cells.x + cells.width - 1) + wyrm_grid_pitch (grid);

  return (WyrmRect){ left, cells.y, end - left, cells.height };
}
