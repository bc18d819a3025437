/* Writes exports to files, and remembers where they went so that they can be repeated: the last one
 * by the command Export Again, and any that ask for it on every save.
 *
 * The history of each document is kept in the user's state folder, never in the document. Otherwise
 * saving a document from somebody else could overwrite any file that they had named.
 */
#pragma once

#include "export/wyrm-export.h"
#include "ui/window/wyrm-window.h"

/* Returns false if nothing has been exported yet. */
bool wyrm_export_history_repeat_last (WyrmWindow *window);

/* Writes a file and says so. A failure is shown over parent. */
bool wyrm_export_write (WyrmWindow *window, GtkWidget *parent, GBytes *contents, const char *path);

/* If the options' TV standard is the document's, repeats follow later changes of the document's. */
void wyrm_export_history_remember (WyrmWindow *window, const WyrmExportOptions *options,
                                   const char *path);

/* Where a format last went, or NULL. If it went somewhere, options become what they were then. */
char *wyrm_export_history_recall (WyrmWindow *window, WyrmExportOptions *options);

bool wyrm_export_history_get_on_save (WyrmWindow *window, WyrmFormat format);
void wyrm_export_history_set_on_save (WyrmWindow *window, WyrmFormat format, bool on_save);

/* Repeats the exports that are set to follow every save. first says that the document had no file
 * until this save. Returns false if it has shown a failure. */
bool wyrm_export_history_after_save (WyrmWindow *window, bool first);

void wyrm_export_show_failure (GtkWidget *parent, const char *message);
