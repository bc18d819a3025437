/* The options of a picture's import, as controls. It emits "changed" (WyrmPictureForm *). */
#pragma once

#include "import/picture/wyrm-picture-import.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_PICTURE_FORM (wyrm_picture_form_get_type ())
G_DECLARE_FINAL_TYPE (WyrmPictureForm, wyrm_picture_form, WYRM, PICTURE_FORM, GtkGrid)

/* Sets the ranges for an image sequence, and guesses the frames of a sheet that is too large to be
 * one. */
void wyrm_picture_form_prepare (WyrmPictureForm *self, const WyrmImageSequence *images, WyrmTv tv);

void wyrm_picture_form_set_crop (WyrmPictureForm *self, const WyrmRect *crop);
void wyrm_picture_form_set_key_color (WyrmPictureForm *self, WyrmRgb rgb);

/* Fills all but the palette. Fails if the background's colour cannot be read. */
gboolean wyrm_picture_form_read (WyrmPictureForm *self, WyrmPictureOptions *options,
                                 GError **error);
