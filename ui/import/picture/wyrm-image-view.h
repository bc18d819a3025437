/* A picture with its crop and its grid of frames.
 *
 * A drag emits "cropped" (WyrmFilmView *, const WyrmArea *), and a click emits
 * "picked" (WyrmFilmView *, guint rgb) for an opaque pixel.
 */
#pragma once

#include "import/picture/wyrm-picture-import.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_FILM_VIEW (wyrm_film_view_get_type ())
G_DECLARE_FINAL_TYPE (WyrmFilmView, wyrm_film_view, WYRM, FILM_VIEW, GtkWidget)

/* index counts the grid's frames through the whole film. grid is NULL where there is none. */
void wyrm_film_view_show (WyrmFilmView *self, WyrmFilm *film, const WyrmGrid *grid, int index);
