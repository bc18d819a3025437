/* A sprite's frames as a strip, left to right: one pixel for each colour clock and row. It is
 * transparent where nothing is lit, and two fields are mixed as the eye mixes them. */
#pragma once

#include "export/options/wyrm-export-options.h"

GBytes *wyrm_png_write (const WyrmDocument *document, const WyrmExportOptions *options,
                        GError **error);
