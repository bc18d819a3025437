/* The TIA's colours as a grid, hues across and luminances down.
 *
 * It keeps no colour of its own: the owner says what to show. The signal
 * "picked" (WyrmTiaPalette *, guint value, gboolean is_final) comes for each cell that a drag
 * passes over or an arrow key reaches, and with is_final at the end of the drag or on Space.
 */
#pragma once

#include "tv/wyrm-palette.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_TIA_PALETTE (wyrm_tia_palette_get_type ())
G_DECLARE_FINAL_TYPE (WyrmTiaPalette, wyrm_tia_palette, WYRM, TIA_PALETTE, GtkWidget)

/* The palette must outlive the widget, or the next call. */
void wyrm_tia_palette_show (WyrmTiaPalette *self, const WyrmPalette *palette, WyrmEncoding encoding,
                            uint8_t value);
