/* The command that exports a clip of the current sprite as a GIF or a sheet. */
#pragma once

#include "ui/window/wyrm-window.h"

void wyrm_animation_form_attach (WyrmWindow *window);
