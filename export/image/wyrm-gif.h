/* A clip as an animated GIF, on the document's background. It repeats if the clip does. */
#pragma once

#include "export/options/wyrm-export-options.h"

GBytes *wyrm_gif_write (const WyrmDocument *document, const WyrmExportOptions *options,
                        GError **error);
