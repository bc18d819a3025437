/* The document's swatches and background in every encoding, over the TIA palette that sets them. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_COLORS (wyrm_colors_get_type ())
G_DECLARE_FINAL_TYPE (WyrmColors, wyrm_colors, WYRM, COLORS, GtkBox)

GtkWidget *wyrm_colors_new (WyrmWorkspace *workspace);
