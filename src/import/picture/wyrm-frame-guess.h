/* Finds the frames of a sheet from the clear lines between them. */
#pragma once

#include "import/picture/wyrm-image-sequence.h"

/* The size of the smallest frames that divide the first picture evenly and cut through no figure. A
 * side is 0 if no such division exists. Pixels with the top left pixel's colour count as clear. */
void wyrm_guess_frame_size (const WyrmImageSequence *images, int *width, int *height);
