/* The command Play in Stella. Playing again ends the Stella that this window started before. */
#pragma once

#include "app/export/wyrm-stella.h"
#include "ui/window/wyrm-window.h"

void wyrm_play_in_stella (WyrmWindow *window);

void wyrm_play_rom (WyrmWindow *window, const WyrmStellaRom *rom);
