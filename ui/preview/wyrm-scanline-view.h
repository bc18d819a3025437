/* One scanline against the 76 cycles of the CPU: its register writes, its pixels, and the object
 * that drew each of them. Screen readers get the writes as its description. */
#pragma once

#include "app/preview/wyrm-preview.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_SCANLINE_VIEW (wyrm_scanline_view_get_type ())
G_DECLARE_FINAL_TYPE (WyrmScanlineView, wyrm_scanline_view, WYRM, SCANLINE_VIEW, GtkWidget)

/* preview must keep a trace. */
WyrmScanlineView *wyrm_scanline_view_new (WyrmPreview *preview);

/* Shows a row of the picture, and marks one of its clocks. */
void wyrm_scanline_view_point_at (WyrmScanlineView *self, int clock, int row);
