/* The dialog that adds a sprite from one of the templates. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

void wyrm_prompt_add_sprite (GtkWidget *parent, WyrmWorkspace *workspace);
