/* What a picture's pixels say about its layout: its frames, its enlargement, and where it is from.
 */
#pragma once

#include "import/picture/wyrm-picture-import.h"

/* The size of the smallest frames that divide the first picture evenly and cut through no figure. A
 * side is 0 if no such division exists. Where nothing is transparent, the top left pixel's colour
 * counts as clear. No side is less than eight times the enlargement. */
void wyrm_guess_frame_size (const WyrmImageSequence *images, int enlargement, int *width,
                            int *height);

/* The size of the largest blocks of one colour that every frame of the grid is made of. */
void wyrm_guess_block_size (const WyrmImageSequence *images, const WyrmGrid *grid, int *width,
                            int *height);

/* If the pictures are Stella's snapshots, returns them with one pixel for each clock and scanline,
 * and converts the options' crop and frames to those. With neither, it crops to what is drawn.
 * Otherwise returns NULL. */
WyrmImageSequence *wyrm_undo_snapshot (const WyrmImageSequence *images,
                                       WyrmPictureOptions *options);

static inline int
wyrm_gcd (int a, int b)
{
  while (b != 0) {
    const int rest = a % b;

    a = b;
    b = rest;
  }
  return a;
}
