/* Opens the installed guide in the user's web browser. */
#pragma once

#include "ui/window/wyrm-window.h"

void wyrm_help_show (WyrmWindow *window);
