/* The actions and keys by which a preview player works its preview. */
#pragma once

#include "app/preview/wyrm-preview.h"

#include <gtk/gtk.h>

/* Gives preview player the action group "preview", and makes view the joystick while it has the
 * focus. */
void wyrm_preview_player_controls_install (GtkWidget *preview_player, GtkWidget *view,
                                           WyrmPreview *preview);
