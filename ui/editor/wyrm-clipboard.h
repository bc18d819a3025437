/* Cut, copy and paste of cells, through the desktop's clipboard and so between windows. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

void wyrm_clipboard_copy_sprite (GtkWidget *widget, WyrmWorkspace *workspace);
void wyrm_clipboard_cut (GtkWidget *widget, WyrmWorkspace *workspace);
void wyrm_clipboard_copy (GtkWidget *widget, WyrmWorkspace *workspace);

/* Anything but Wyrm's own cells goes to the action "win.paste-import". */
void wyrm_clipboard_paste (GtkWidget *widget, WyrmWorkspace *workspace);
