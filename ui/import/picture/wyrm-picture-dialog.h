/* Import of a picture, with a preview of the fitted frames that follows every option. */
#pragma once

#include "ui/window/wyrm-window.h"

#define WYRM_TYPE_PICTURE_DIALOG (wyrm_picture_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WyrmPictureDialog, wyrm_picture_dialog, WYRM, PICTURE_DIALOG, AdwWindow)

/* path names the sprite, and says where an Aseprite sheet's picture is. */
void wyrm_picture_dialog_show (WyrmWindow *window, const char *path, GBytes *contents);
