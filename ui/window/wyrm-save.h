/* The commands Save, Save As and Close, and the question that guards unsaved work. */
#pragma once

#include "ui/window/wyrm-window.h"

void wyrm_save_attach (WyrmWindow *window);

/* Closes every window of the program. Each one with unsaved work asks first. */
void wyrm_save_and_quit (WyrmWindow *window);
