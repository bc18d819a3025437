/* Flicker Timing: the two fields of the cursor's frame side by side, the cells in which they
 * differ, and how fast and how strongly those flicker in each standard. It follows the editor. */
#pragma once

#include "ui/window/wyrm-window.h"

#define WYRM_TYPE_FIELD_PANEL (wyrm_field_panel_get_type ())
G_DECLARE_FINAL_TYPE (WyrmFieldPanel, wyrm_field_panel, WYRM, FIELD_PANEL, AdwWindow)

void wyrm_field_panel_show (WyrmWindow *window);
