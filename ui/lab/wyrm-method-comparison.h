/* The four methods as moving pictures, side by side and in step. It starts paused and slow, so that
 * full-speed flicker comes only when the user asks for it. */
#pragma once

#include "app/lab/wyrm-lab-state.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_METHOD_COMPARISON (wyrm_method_comparison_get_type ())
G_DECLARE_FINAL_TYPE (WyrmMethodComparison, wyrm_method_comparison, WYRM, METHOD_COMPARISON, GtkBox)

GtkWidget *wyrm_method_comparison_new (WyrmLabState *lab);
