/* A table of each object's figures under the scene's method. Its rows select objects. */
#pragma once

#include "app/lab/wyrm-lab-state.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_FLICKER_TABLE (wyrm_flicker_table_get_type ())
G_DECLARE_FINAL_TYPE (WyrmFlickerTable, wyrm_flicker_table, WYRM, FLICKER_TABLE, GtkBox)

GtkWidget *wyrm_flicker_table_new (WyrmLabState *lab);
