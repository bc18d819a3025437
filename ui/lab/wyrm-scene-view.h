/* A scene's screen, where objects are dragged, beside the chart of which player draws them.
 * Both share one scale of scanlines. A double click activates the action "lab.object". */
#pragma once

#include "app/lab/wyrm-lab-state.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_BOARD (wyrm_board_get_type ())
G_DECLARE_FINAL_TYPE (WyrmBoard, wyrm_board, WYRM, BOARD, GtkWidget)

GtkWidget *wyrm_board_new (WyrmTrial *trial);
