/* Import of tables from a source file or from text, with a picture of every candidate. */
#pragma once

#include "ui/window/wyrm-window.h"

/* The part of the dialog beside its fields. */
#define WYRM_TYPE_SOURCE_DIALOG (wyrm_source_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WyrmSourceDialog, wyrm_source_dialog, WYRM, SOURCE_DIALOG, GtkBox)

/* Includes are looked for beside path. It is NULL for pasted text, which opens no file. */
void wyrm_source_dialog_show (WyrmWindow *window, const char *path, GBytes *contents);
