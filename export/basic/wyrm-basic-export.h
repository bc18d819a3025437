/* The exports for batari Basic. docs/reference/batari-basic.md describes them. */
#pragma once

#include "export/options/wyrm-export-options.h"

/* A subroutine for each frame of the players and the playfields. */
GBytes *wyrm_basic_write (const WyrmDocument *document, const WyrmExportOptions *options,
                          GError **error);

/* A whole program, which plays a clip of one sprite over its backdrop. */
GBytes *wyrm_basic_demo_write (const WyrmDocument *document, const WyrmExportOptions *options,
                               GError **error);

/* A 48-pixel picture as an image file of the Titlescreen Kernel. */
GBytes *wyrm_titlescreen_write (const WyrmDocument *document, const WyrmExportOptions *options,
                                GError **error);

/* A score font as score_graphics.asm. */
GBytes *wyrm_basic_score_write (const WyrmDocument *document, const WyrmExportOptions *options,
                                GError **error);
