/* The flicker lab: arranges the cursor's scene, and compares the methods on it. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_FLICKER_LAB (wyrm_flicker_lab_get_type ())
G_DECLARE_FINAL_TYPE (WyrmFlickerLab, wyrm_flicker_lab, WYRM, FLICKER_LAB, GtkBox)

/* Make it, and show it, only while the cursor is in a scene. */
GtkWidget *wyrm_flicker_lab_new (WyrmWorkspace *workspace);
