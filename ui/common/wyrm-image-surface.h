/* Films for the screen: reading one off the main thread, and drawing its frames with cairo. */
#pragma once

#include "import/picture/wyrm-picture-import.h"
#include "ui/common/wyrm-job.h"

/* An errand whose input comes from wyrm_film_file_new, and whose result is a WyrmFilm. */
#define WYRM_FILM_ERRAND(done)                                                                     \
  {                                                                                                \
    wyrm_film_file_read, done, wyrm_film_file_free, (GDestroyNotify) wyrm_film_unref               \
  }

gpointer wyrm_film_file_new (const char *path, GBytes *contents);
gpointer wyrm_film_file_read (gpointer file, WyrmProgress *progress, GError **error);
void wyrm_film_file_free (gpointer file);

/* Part of a frame, thinned out if it is larger than a screen can show. */
cairo_surface_t *wyrm_film_surface_new (const WyrmFilm *film, guint index, WyrmArea area);
