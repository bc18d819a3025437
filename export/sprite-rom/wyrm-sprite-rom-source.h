/* A sprite's test ROM as one file of commented source, which dasm turns into the linker's bytes. */
#pragma once

#include "export/options/wyrm-export-options.h"

GBytes *wyrm_rom_source_write (const WyrmDocument *document, const WyrmExportOptions *options,
                               GError **error);
