/* Remembers the options of the tools and the canvas, such as Direct, from one run to the next. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

/* Gives a new workspace the options that were last used, and stores each change. */
void wyrm_view_options_remember (WyrmWorkspace *workspace);
