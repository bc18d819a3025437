/* Remembers where exports went, so that they can be repeated: the last one by the command Export
 * Again, and any that ask for it on every save.
 *
 * The history of each document is kept in the user's state folder, never in the document. Otherwise
 * saving a document from somebody else could overwrite any file that they had named.
 */
#pragma once

#include "export/wyrm-export.h"
#include "ui/window/wyrm-window.h"

/* If the options' TV standard is the document's, repeats follow later changes of the document's. */
void wyrm_export_history_remember (WyrmWindow *window, const WyrmExportOptions *options,
                                   const char *path);

/* Where a format last went, or NULL. If it went somewhere, options become what they were then. */
char *wyrm_export_history_recall (WyrmWindow *window, WyrmExportOptions *options);

bool wyrm_export_history_get_on_save (WyrmWindow *window, WyrmFormat format);
void wyrm_export_history_set_on_save (WyrmWindow *window, WyrmFormat format, bool on_save);

/* The format that was exported last. Returns false if nothing has been exported yet. */
bool wyrm_export_history_get_last (WyrmWindow *window, WyrmFormat *format);

/* The checksum of what this document last exported to a path, or NULL. */
char *wyrm_export_history_dup_checksum (WyrmWindow *window, const char *path);
void wyrm_export_history_set_checksum (WyrmWindow *window, const char *path, const char *checksum);

/* Call it when the document has been written to an absolute path, before that becomes its file. The
 * history of any other document that had this path is dropped. What this one exported while
 * untitled carries over. */
void wyrm_export_history_note_save (WyrmWindow *window, const char *path);

void wyrm_export_history_attach (WyrmWindow *window);
