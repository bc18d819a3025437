/* batari Basic, for the standard and DPC+ kernels: a subroutine for each frame, which sets the
 * players' graphics, colours, widths and columns. docs/layouts.md describes it. */
#pragma once

#include "export/options/wyrm-export-options.h"

GBytes *wyrm_basic_write (const WyrmDocument *document, const WyrmExportOptions *options,
                          GError **error);
