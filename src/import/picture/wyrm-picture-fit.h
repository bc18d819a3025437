/* Runs the solver over the distinct frames of a picture. */
#pragma once

#include "import/wyrm-import.h"

/* Adds a frame to the sprite for each of pictures, which are GBytes of one tone a cell, and counts
 * the cells in import. The progress goes on from a tenth. An error does not name the file. */
gboolean wyrm_picture_fit (WyrmImport *import, WyrmSprite *sprite, const GPtrArray *pictures,
                           const WyrmSwatchId *swatch_of_tone, WyrmProgress *progress,
                           GError **error);
