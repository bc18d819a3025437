/* What commands put out beside their results: files and warnings. */
#pragma once

#include "cli/wyrm-cli.h"

/* Writes a file, or standard output for "-". A text file that Wyrm did not export is kept beside
 * the new one, and standard error says where. */
gboolean wyrm_cli_write (const char *path, GBytes *contents, GError **error);

/* Saves a new document. Other text at that path is kept in the same way, and so is a document for
 * which keeps, unless it is NULL, returns true. */
typedef bool (*WyrmCliKeeps) (const WyrmDocument *old, gconstpointer data);
gboolean wyrm_cli_save (const WyrmDocument *document, const char *path, WyrmCliKeeps keeps,
                        gconstpointer data, GError **error);

/* Prints "wyrm-cli COMMAND: warning: " and a line on standard error. */
void wyrm_cli_warn (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Warns of each option in subject that an export of the document would ignore. Without a document,
 * the file was a ROM already. */
void wyrm_cli_warn_of_subject (const WyrmCliSubject *subject, const WyrmDocument *document,
                               const WyrmExportOptions *options);
