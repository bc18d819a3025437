/* One line of the swatch list: a name, a warning, and a button for the colour in each encoding.
 * Those activate the action "colors.choose" with (swatch id, encoding); id 0 is the background. */
#pragma once

#include "app/wyrm-editor.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_SWATCH_ROW (wyrm_swatch_row_get_type ())
G_DECLARE_FINAL_TYPE (WyrmSwatchRow, wyrm_swatch_row, WYRM, SWATCH_ROW, GtkListBoxRow)

/* swatch is NULL for the background. */
void wyrm_swatch_row_show (WyrmSwatchRow *self, WyrmEditor *editor, const WyrmSwatch *swatch,
                           gboolean is_ink);
