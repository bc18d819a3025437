/* The options of a picture's import, as the fields of a form. */
#pragma once

#include "import/picture/wyrm-picture-import.h"
#include "ui/common/wyrm-form.h"

/* colors is shown among the usual options, above the folded ones. */
void wyrm_picture_form_add (WyrmForm *form, GtkWidget *colors);

void wyrm_picture_form_set_crop (WyrmForm *form, const WyrmRect *crop);
void wyrm_picture_form_set_key_color (WyrmForm *form, WyrmRgb rgb);

/* Leaves the TV standard, the palette and the remaps as they are. Fails if the background's colour
 * cannot be read. */
gboolean wyrm_picture_form_read (WyrmForm *form, const WyrmImageSequence *images,
                                 WyrmPictureOptions *options, GError **error);
