/* A scene's screen, where objects are dragged, beside the chart of which player draws them.
 * Both share one scale of scanlines. A double click activates the action "lab.object". */
#pragma once

#include "app/lab/wyrm-lab-state.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_SCENE_VIEW (wyrm_scene_view_get_type ())
G_DECLARE_FINAL_TYPE (WyrmSceneView, wyrm_scene_view, WYRM, SCENE_VIEW, GtkWidget)

GtkWidget *wyrm_scene_view_new (WyrmLabState *lab);
