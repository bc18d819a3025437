/* Takes an export from its options to a file that the user names. */
#pragma once

#include "export/wyrm-export.h"
#include "ui/window/wyrm-window.h"

/* Exports the window's document, suggesting its own name with an ending such as "-motion". The
 * chooser and any error appear over parent. */
void wyrm_deliver (WyrmWindow *window, GtkWidget *parent, const WyrmExportOptions *options,
                   const char *ending);
