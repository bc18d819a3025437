/* Runs the solver over the distinct frames of a picture. */
#pragma once

#include "import/wyrm-import.h"

/* Adds a frame to the sprite for each of pictures, which are GBytes with one tone for each cell,
 * and adds their lit and lost cells to the counts in import. Progress is reported from 0.1, where
 * cutting left it. An error does not name the file. */
gboolean wyrm_picture_fit (WyrmImport *import, WyrmSprite *sprite, const GPtrArray *pictures,
                           const WyrmSwatchId *swatch_of_tone, WyrmProgress *progress,
                           GError **error);
