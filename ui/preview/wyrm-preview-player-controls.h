/* The actions and keys by which a monitor works its preview. */
#pragma once

#include "app/preview/wyrm-preview.h"

#include <gtk/gtk.h>

/* Gives monitor the action group "preview", and makes view the joystick while it has the focus. */
void wyrm_monitor_controls_install (GtkWidget *monitor, GtkWidget *view, WyrmPreview *preview);
