/* The document's sprites and scenes, for choosing which one to work on. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_SIDEBAR (wyrm_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (WyrmSidebar, wyrm_sidebar, WYRM, SIDEBAR, GtkBox)

GtkWidget *wyrm_sidebar_new (WyrmWorkspace *workspace);
