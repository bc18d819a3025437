/* Image sequences for the screen: reading one off the main thread, and drawing its frames with
 * cairo. */
#pragma once

#include "app/wyrm-job.h"
#include "import/picture/wyrm-picture-import.h"

#include <cairo.h>

/* A job whose input comes from wyrm_image_file_new, and whose result is a WyrmImageSequence. */
#define WYRM_IMAGE_JOB(done)                                                                       \
  {                                                                                                \
    wyrm_image_file_read, done, wyrm_image_file_free, (GDestroyNotify) wyrm_image_sequence_unref   \
  }

gpointer wyrm_image_file_new (const char *path, GBytes *contents);
gpointer wyrm_image_file_read (gpointer file, WyrmProgress *progress, GError **error);
void wyrm_image_file_free (gpointer file);

/* Part of a frame, thinned out if it is larger than a screen can show. */
cairo_surface_t *wyrm_image_surface_new (const WyrmImageSequence *images, guint index,
                                         WyrmRect area);
