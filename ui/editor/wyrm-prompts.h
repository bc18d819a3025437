/* The edits that ask something first. Each opens a form over parent and returns at once. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

void wyrm_prompt_clip (GtkWidget *parent, WyrmWorkspace *workspace);
void wyrm_prompt_existing_frame (GtkWidget *parent, WyrmWorkspace *workspace);
void wyrm_prompt_transform (GtkWidget *parent, WyrmWorkspace *workspace);
void wyrm_prompt_slant (GtkWidget *parent, WyrmWorkspace *workspace);
void wyrm_prompt_ramp (GtkWidget *parent, WyrmWorkspace *workspace);
