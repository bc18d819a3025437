/* The clip's steps as a row of thumbnails. A click selects, Shift extends, and a drag reorders.
 * Only the steps in sight are drawn, so a clip may be of any length. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_STRIP (wyrm_strip_get_type ())
G_DECLARE_FINAL_TYPE (WyrmStrip, wyrm_strip, WYRM, STRIP, GtkWidget)

/* The strip sets the adjustment's range, and scrolls by its value. */
GtkWidget *wyrm_strip_new (WyrmWorkspace *workspace, GtkAdjustment *scroll);
