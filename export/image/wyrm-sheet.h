/* One pass of a clip as a PNG: its steps in rows of eight, transparent where nothing is lit. */
#pragma once

#include "export/options/wyrm-export-options.h"

GBytes *wyrm_sheet_write (const WyrmDocument *document, const WyrmExportOptions *options,
                          GError **error);
