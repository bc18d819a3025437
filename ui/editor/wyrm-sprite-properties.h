/* The dialog for a sprite's name, hardware and rules. It shows what a change would do to the art,
 * and what would be lost, before anything is applied. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

void wyrm_prompt_sprite (GtkWidget *parent, WyrmWorkspace *workspace);
