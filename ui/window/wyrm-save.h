/* The commands Save, Save As and Quit, and the question that guards unsaved work. */
#pragma once

#include "ui/window/wyrm-window.h"

/* Makes the window ask about unsaved work before it closes. */
void wyrm_save_attach (WyrmWindow *window);

void wyrm_save (WyrmWindow *window);
void wyrm_save_as (WyrmWindow *window);

/* Closes every window of the program. Each one with unsaved work asks first. */
void wyrm_save_and_quit (WyrmWindow *window);
