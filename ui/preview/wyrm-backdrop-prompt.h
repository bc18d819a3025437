/* The form that chooses the backdrop of the open scene, or else of the sprite. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

void wyrm_prompt_backdrop (GtkWidget *parent, WyrmWorkspace *workspace);
