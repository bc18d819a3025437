/* A picture with its crop and its grid of frames.
 *
 * A drag emits "cropped" (WyrmImageView *, const WyrmRect *), and a click emits
 * "picked" (WyrmImageView *, guint rgb) for an opaque pixel.
 */
#pragma once

#include "import/picture/wyrm-picture-import.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_IMAGE_VIEW (wyrm_image_view_get_type ())
G_DECLARE_FINAL_TYPE (WyrmImageView, wyrm_image_view, WYRM, IMAGE_VIEW, GtkWidget)

/* index counts the grid's frames through the whole image sequence. grid is NULL where there is
 * none. */
void wyrm_image_view_show (WyrmImageView *self, WyrmImageSequence *images, const WyrmGrid *grid,
                           int index);
