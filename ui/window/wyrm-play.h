/* The command Play in Stella. Playing again ends the Stella that this window started before. */
#pragma once

#include "ui/window/wyrm-window.h"

void wyrm_play_in_stella (WyrmWindow *window);
