/* The form for a canvas's size and origin. It opens over parent and returns at once. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

void wyrm_prompt_canvas (GtkWidget *parent, WyrmWorkspace *workspace);
