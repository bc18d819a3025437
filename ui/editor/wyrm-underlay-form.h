/* The opacity, the place and the frames of the underlay of the cursor's sprite. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

void wyrm_underlay_form_show (GtkWidget *parent, WyrmWorkspace *workspace);
