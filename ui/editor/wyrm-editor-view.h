/* The body of the window: sprites and scenes, the easel, the colours and the status bar. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_STUDIO (wyrm_studio_get_type ())
G_DECLARE_FINAL_TYPE (WyrmStudio, wyrm_studio, WYRM, STUDIO, GtkBox)

/* preview, a WyrmPreviewPane, goes at the top of the right-hand column. */
GtkWidget *wyrm_studio_new (WyrmEditor *editor, GtkWidget *preview);

/* Gives the window the actions "studio.*" and their keys, and appends their submenus to menu. */
void wyrm_studio_attach (WyrmStudio *self, GtkWindow *window, GMenu *menu);

WyrmWorkspace *wyrm_studio_get_workspace (WyrmStudio *self);
