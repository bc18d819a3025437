/* Gets games into windows. */
#pragma once

#include "ui/window/wyrm-window.h"

/* Opens source or a ROM on the game's page. If the window holds work, it asks whether the game
 * belongs to that document. */
void wyrm_game_open_file (WyrmWindow *window, const char *path);

void wyrm_game_open_choose (WyrmWindow *window);

/* Opens the user's copy of the example game, which is made the first time. */
void wyrm_game_open_example (WyrmWindow *window);
