/* Connects the workspace's commands to GTK: an action for each, and keys and hints from the menus.
 */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

/* Adds an action for each command, which follows its state and whether it is enabled. */
void wyrm_actions_add_commands (GActionMap *map, WyrmWorkspace *workspace);

/* Keys are seen last, so that they never take typing away from an entry. */
void wyrm_actions_add_keys (GtkWidget *window);

/* Gives each button under root that has an action in a menu, and no tooltip, that item's label
 * as its accessible name, and the label and key as its tooltip. */
void wyrm_actions_label_buttons (GtkWidget *root);
