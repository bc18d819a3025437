/* Import of a picture, with a preview of the fitted frames that follows every option. */
#pragma once

#include "ui/window/wyrm-window.h"

/* The part of the dialog beside its fields. */
#define WYRM_TYPE_PICTURE_DIALOG (wyrm_picture_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WyrmPictureDialog, wyrm_picture_dialog, WYRM, PICTURE_DIALOG, GtkBox)

/* path names the sprite, and says where an Aseprite sheet's picture is. If it is one of several
 * numbered files, the dialog offers them all. */
void wyrm_picture_dialog_show (WyrmWindow *window, const char *path, GBytes *contents);
