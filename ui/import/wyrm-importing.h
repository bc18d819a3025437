/* Starts imports: the command Import, dropped and opened files, and paste. Each leads to the dialog
 * for that kind of file, which ends in wyrm_open_import. */
#pragma once

#include "ui/window/wyrm-window.h"

/* Makes the window import dropped text, and the opened files that are not documents. */
void wyrm_importing_attach (WyrmWindow *window);

void wyrm_importing_choose_file (WyrmWindow *window);
void wyrm_importing_paste (WyrmWindow *window);
