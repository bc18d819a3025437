/* Shows TIA values in the RGB of a Stella palette file. The choice is kept in the setting
 * "palette-file", which every window follows. Documents and exported tables do not change. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

/* Keeps the editor's palette in step with the setting, for as long as the editor lives. */
void wyrm_palette_file_follow (WyrmEditor *editor);

void wyrm_palette_file_choose (GtkWidget *parent, WyrmWorkspace *workspace);
void wyrm_palette_file_forget (GtkWidget *parent, WyrmWorkspace *workspace);
