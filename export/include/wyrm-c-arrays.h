/* The tables as C arrays, for a game whose ARM processor reads them. The names are the include's
 * labels. The compiler places arrays, so the layout's settings for pages and banks do not apply. */
#pragma once

#include "export/options/wyrm-export-options.h"

GBytes *wyrm_c_arrays_write (const WyrmDocument *document, const WyrmExportOptions *options,
                             GError **error);
