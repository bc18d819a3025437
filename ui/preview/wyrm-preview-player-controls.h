/* The actions and keys that control a preview. */
#pragma once

#include "app/preview/wyrm-preview.h"

#include <gtk/gtk.h>

/* Gives the player the action group "preview", and makes view the joystick while it has the
 * focus. */
void wyrm_preview_player_controls_install (GtkWidget *preview_player, GtkWidget *view,
                                           WyrmPreview *preview);
