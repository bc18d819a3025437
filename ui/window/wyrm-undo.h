/* The commands Undo and Redo. */
#pragma once

#include "ui/window/wyrm-window.h"

void wyrm_undo_attach (WyrmWindow *window);
