/* The document's sprites, or its scenes. A click opens one, a drag moves it, and the right button
 * shows its menu. Only the rows near those in sight have widgets. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <adwaita.h>

#define WYRM_TYPE_OBJECT_LIST (wyrm_object_list_get_type ())
G_DECLARE_FINAL_TYPE (WyrmObjectList, wyrm_object_list, WYRM, OBJECT_LIST, AdwBin)

GtkWidget *wyrm_object_list_new (WyrmWorkspace *workspace, gboolean of_scenes);
