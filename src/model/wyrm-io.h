/* Whole files in and out. Errors begin with the file's name. */
#pragma once

#include <glib.h>

/* Reads a file of at most WYRM_MAX_FILE_SIZE. */
GBytes *wyrm_io_read (const char *path, GError **error);

/* Replaces a file atomically: after a failure or a crash, the old one is whole. */
gboolean wyrm_io_write (const char *path, GBytes *contents, GError **error);

/* Whether both paths lead to one file, by any link. */
gboolean wyrm_io_is_same_file (const char *first, const char *second);

/* The bytes as valid UTF-8, with no byte-order mark. */
char *wyrm_io_text (GBytes *contents);
