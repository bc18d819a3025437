/* The command Export: a dialog for the format and its settings, with a live view of the text, and
 * then the file chooser. */
#pragma once

#include "export/wyrm-export.h"
#include "ui/window/wyrm-window.h"

#define WYRM_TYPE_EXPORT_DIALOG (wyrm_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WyrmExportDialog, wyrm_export_dialog, WYRM, EXPORT_DIALOG, AdwWindow)

/* These open at a given format, at the one used last, and at GIF. */
void wyrm_export_dialog_show_format (WyrmWindow *window, WyrmFormat format);
void wyrm_export_dialog_show (WyrmWindow *window);
void wyrm_export_dialog_show_animation (WyrmWindow *window);

/* Repeats the document's last export, or opens the dialog if there has been none. */
void wyrm_export_again (WyrmWindow *window);
