/* Private to the solver: the one position of each player, under the rule shifts=none. */
#pragma once

#include "model/wyrm-progress.h"
#include "solve/fit/wyrm-score.h"

/* Sets options->positions to those that lose the fewest cells over all the frames' sketches, and
 * among equals to the nearest. With one field they are optimal. With two, the first field's are
 * chosen alone, and the second's to suit them. */
gboolean wyrm_positions_choose (const WyrmSprite *sprite, WyrmSolveOptions *options,
                                WyrmProgress *progress, GError **error);
