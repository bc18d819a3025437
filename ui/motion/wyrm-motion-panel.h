/* A window that sets the document's speeds, plots their paths and exports them. */
#pragma once

#include "ui/window/wyrm-window.h"

#define WYRM_TYPE_MOTION_PANEL (wyrm_motion_panel_get_type ())
G_DECLARE_FINAL_TYPE (WyrmMotionPanel, wyrm_motion_panel, WYRM, MOTION_PANEL, AdwWindow)

void wyrm_motion_panel_show (WyrmWindow *window);
