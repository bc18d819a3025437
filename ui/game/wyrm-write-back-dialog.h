/* Write Back: proves the change, asks about whatever stands in its way, and shows the diff. No file
 * changes until the user accepts that. */
#pragma once

#include "app/game/wyrm-game.h"
#include "ui/window/wyrm-window.h"

void wyrm_write_back_dialog_show (WyrmWindow *window, WyrmGame *game);
