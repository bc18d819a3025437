/* The motion tables and the routine that reads them, as a dasm include for a game. */
#pragma once

#include "export/options/wyrm-export-options.h"
#include "model/wyrm-mover.h"

GBytes *wyrm_motion_include_write (const WyrmDocument *document, const WyrmExportOptions *options,
                                   GError **error);

/* Appends Motion_Steps. */
void wyrm_motion_append_table (GString *text, const WyrmMotionTable *table);
