/* One scanline against the 76 cycles of the CPU: its register writes, its pixels, and the object
 * that drew each of them. Screen readers get the writes as its description. */
#pragma once

#include "app/preview/wyrm-preview.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_RULER (wyrm_ruler_get_type ())
G_DECLARE_FINAL_TYPE (WyrmRuler, wyrm_ruler, WYRM, RULER, GtkWidget)

/* preview must keep a trace. */
WyrmRuler *wyrm_ruler_new (WyrmPreview *preview);

/* Shows a row of the picture, and marks one of its clocks. */
void wyrm_ruler_point_at (WyrmRuler *self, int clock, int row);
