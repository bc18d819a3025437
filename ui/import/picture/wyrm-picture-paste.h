/* Pictures from the clipboard. */
#pragma once

#include "ui/window/wyrm-window.h"

/* Returns FALSE if the clipboard has no picture. Otherwise the import dialog will show it. */
gboolean wyrm_picture_paste (WyrmWindow *window);
