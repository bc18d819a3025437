/* The second half of an import: a sprite whose frames show a cut picture as well as they can. */
#pragma once

#include "import/picture/wyrm-picture-cut.h"

/* Makes a document with one sprite that has a frame for each of the cut's pictures, and no clip.
 * The options must leave nothing open. An error does not name the file. */
WyrmImport *wyrm_picture_fit (const WyrmCut *cut, const WyrmPictureOptions *options,
                              WyrmProgress *progress, GError **error);

/* Fails if a document would be too large with n frames like those of a trial. */
gboolean wyrm_picture_check_size (const WyrmImport *trial, guint n, GError **error);
