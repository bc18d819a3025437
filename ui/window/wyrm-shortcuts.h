/* The list of keyboard shortcuts, made from the "accel" attributes of the main menu. */
#pragma once

#include "ui/window/wyrm-window.h"

void wyrm_shortcuts_show (WyrmWindow *window);
