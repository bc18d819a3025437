/* A table of each object's figures under the scene's method. Its selected row is the trial's. */
#pragma once

#include "app/lab/wyrm-lab-state.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_FIGURES (wyrm_figures_get_type ())
G_DECLARE_FINAL_TYPE (WyrmFigures, wyrm_figures, WYRM, FIGURES, GtkBox)

GtkWidget *wyrm_figures_new (WyrmTrial *trial);
