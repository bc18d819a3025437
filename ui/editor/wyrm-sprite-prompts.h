/* The forms for a sprite as a whole. Each opens over parent and returns at once. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

void wyrm_prompt_sprite (GtkWidget *parent, WyrmWorkspace *workspace);
void wyrm_prompt_canvas (GtkWidget *parent, WyrmWorkspace *workspace);
