/* Whole files in and out. Errors begin with the file's name. */
#pragma once

#include <glib.h>

/* Reads a file of at most WYRM_MAX_FILE_SIZE. */
GBytes *wyrm_io_read (const char *path, GError **error);

/* Every write goes through these. After a failure or a crash the old contents are whole.
 *
 * A file keeps its mode, its owner and its hard links, and a symbolic link is followed even if its
 * target does not exist yet. A read-only file, a device and a pipe are refused. A name for an open
 * descriptor, such as /dev/stdout, is written where that descriptor stands. */
gboolean wyrm_io_write (const char *path, GBytes *contents, GError **error);
gboolean wyrm_io_write_keys (const char *path, GKeyFile *keys, GError **error);

typedef struct {
  const char *path;
  GBytes *contents;
} WyrmWrite;

/* Writes all of the files or, if one fails, none. No two may be the same file. */
gboolean wyrm_io_write_all (const WyrmWrite *writes, gsize n_writes, GError **error);

/* Writes a file, and keeps what was there beside it as NAME.orig, NAME.2.orig or the next that is
 * free. *kept becomes that copy's path. */
gboolean wyrm_io_write_keeping (const char *path, GBytes *contents, char **kept, GError **error);

/* Whether path is an ordinary file of text that is not as Wyrm exported it. */
gboolean wyrm_io_is_foreign_text (const char *path);

/* SHA-256, in hexadecimal. The second gives NULL for anything but a readable, ordinary file. */
char *wyrm_io_checksum (GBytes *contents);
char *wyrm_io_checksum_file (const char *path);

/* Whether both paths lead to one file, by any link. */
gboolean wyrm_io_is_same_file (const char *first, const char *second);

/* The bytes as valid UTF-8, with no byte-order mark. */
char *wyrm_io_text (GBytes *contents);
