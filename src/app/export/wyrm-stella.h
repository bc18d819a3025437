/* Plays a document's ROM in Stella, with no shell and without blocking.
 *
 * The ROM lies in a private temporary folder, which goes when Stella or this program ends. Stella
 * is told the standard, cartridge, controller and phosphor, and none of those enters its settings.
 */
#pragma once

#include "export/wyrm-export.h"

#include <gio/gio.h>

/* The ROM is linked before this returns, so the document may change afterwards. options->format is
 * ignored. command is a program's path or name, or a command line that is split at spaces outside
 * quotes; NULL or "" means "stella" on PATH. Cancelling ends Stella. callback runs when Stella has
 * ended or could not start, and has no source object. */
void wyrm_stella_play_async (const WyrmDocument *document, const WyrmExportOptions *options,
                             const char *command, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);

/* An error is in WYRM_ERROR if the ROM could not be linked, and G_IO_ERROR_CANCELLED after
 * cancelling. Otherwise it says what was tried, and what Stella printed comes with it: in *output,
 * which is NULL if it printed nothing, or at the end of the message if output is NULL. */
gboolean wyrm_stella_play_finish (GAsyncResult *result, char **output, GError **error);
