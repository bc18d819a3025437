/* Shows TIA values in the RGB of a .gpl or Stella palette file. The choice is kept in the setting
 * "palette-file", which every window follows. Documents and exported tables do not change. */
#pragma once

#include "ui/window/wyrm-window.h"

/* Keeps the window's palette in step with the setting. */
void wyrm_palette_file_follow (WyrmWindow *window);

void wyrm_palette_file_choose (WyrmWindow *window);
void wyrm_palette_file_forget (WyrmWindow *window);
