/* The buttons beside the canvas: the tools, symmetry, and what sets the canvas up. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

GtkWidget *wyrm_toolbox_new (WyrmWorkspace *workspace);
