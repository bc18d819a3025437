/* The clips of the cursor's sprite, the steps of one of them, and playback on the canvas. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_TIMELINE (wyrm_timeline_get_type ())
G_DECLARE_FINAL_TYPE (WyrmTimeline, wyrm_timeline, WYRM, TIMELINE, GtkBox)

/* The canvas gets the keyboard back after a hold is typed, and must outlive the timeline. */
GtkWidget *wyrm_timeline_new (WyrmWorkspace *workspace, GtkWidget *canvas);
