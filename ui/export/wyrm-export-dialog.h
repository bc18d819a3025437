/* The command Export: a dialog for the format and its settings, with a live view of the text, and
 * then the file chooser. */
#pragma once

#include "ui/window/wyrm-window.h"

#define WYRM_TYPE_EXPORT_DIALOG (wyrm_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WyrmExportDialog, wyrm_export_dialog, WYRM, EXPORT_DIALOG, AdwWindow)

void wyrm_export_dialog_attach (WyrmWindow *window);
