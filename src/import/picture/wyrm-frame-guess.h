/* Finds the frames of a sheet from the clear lines between them. */
#pragma once

#include "import/picture/wyrm-image-sequence.h"

/* The smallest frames that divide the first picture evenly and cut through no figure. A side is 0
 * where there are none. Whatever has the top left pixel's colour counts as clear. */
void wyrm_guess_frame_size (const WyrmImageSequence *images, int *width, int *height);
