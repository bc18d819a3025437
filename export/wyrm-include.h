/* The dasm include: a sprite's tables for a game's own kernel. docs/export.md describes its labels.
 *
 * It needs no other file, assembles at any origin, and aligns only where a table would otherwise
 * cross a page.
 */
#pragma once

#include "export/wyrm-export.h"

GBytes *wyrm_include_write (const WyrmDocument *document, const WyrmExportOptions *options,
                            GError **error);
