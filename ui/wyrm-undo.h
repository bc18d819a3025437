/* The commands Undo and Redo. */
#pragma once

#include "ui/wyrm-window.h"

void wyrm_undo_attach (WyrmWindow *window);
