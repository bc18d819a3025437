/* Writes exports to files, and remembers where they went so that they can be repeated: the last one
 * by the command Export Again, and any that ask for it on every save.
 *
 * The places are kept for each document among the user's state, never in the document, so that
 * saving somebody else's cannot write to a file of their choosing.
 */
#pragma once

#include "export/wyrm-export.h"
#include "ui/window/wyrm-window.h"

void wyrm_reexport_attach (WyrmWindow *window);

/* Writes a file and says so. A failure is shown over parent. */
bool wyrm_export_write (WyrmWindow *window, GtkWidget *parent, GBytes *contents, const char *path);

/* A standard that is the document's own goes on following the document. */
void wyrm_reexport_remember (WyrmWindow *window, const WyrmExportOptions *options,
                             const char *path);

/* Where a format last went, or NULL. If it went somewhere, options become what they were then. */
char *wyrm_reexport_recall (WyrmWindow *window, WyrmExportOptions *options);

bool wyrm_reexport_get_on_save (WyrmWindow *window, WyrmFormat format);
void wyrm_reexport_set_on_save (WyrmWindow *window, WyrmFormat format, bool on_save);

/* For after each save; first if the document had no file before. Returns false if it has had to
 * show a failure. */
bool wyrm_reexport_after_save (WyrmWindow *window, bool first);

void wyrm_export_show_failure (GtkWidget *parent, const char *message);
