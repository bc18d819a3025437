/* Starts imports: the command Import, dropped and opened files, and paste. Each leads to the dialog
 * for that kind of file, which ends in wyrm_importing_finish. */
#pragma once

#include "import/wyrm-import.h"
#include "ui/window/wyrm-window.h"

/* Makes the window import dropped text, and the opened files that are not documents. */
void wyrm_importing_attach (WyrmWindow *window);

void wyrm_importing_choose_file (WyrmWindow *window);
void wyrm_importing_paste (WyrmWindow *window);

/* Adds the sprites to the window's document as one undo step, and goes to the first. A blank,
 * untouched document is replaced. After an error nothing has changed. */
gboolean wyrm_importing_finish (WyrmWindow *window, const WyrmImport *import, GError **error);
