/* Gets documents into windows: the commands New and Open, dropped files and arguments.
 *
 * A document opens in a new window, unless this one has no file and has never been edited.
 */
#pragma once

#include "import/wyrm-import.h"
#include "ui/window/wyrm-window.h"

/* Makes the window open the files that are dropped on it. */
void wyrm_open_attach (WyrmWindow *window);

void wyrm_open_blank (WyrmWindow *window);
void wyrm_open_choose (WyrmWindow *window);

bool wyrm_open_is_unused (WyrmWindow *window);

/* The window in which another document may be put: this one if it is unused, or else a new one. */
WyrmWindow *wyrm_open_unused_window (WyrmWindow *window);

/* Opens a document, goes to the window that has it already, or emits "import" on window. */
void wyrm_open_file (WyrmWindow *window, GFile *file);

/* The same for a file named on the command line. Returns the window that it went to. */
WyrmWindow *wyrm_open_argument (GtkApplication *application, GFile *file);

/* Adds the sprites to the window's document as one undo step, and goes to the first. A blank,
 * untouched document is replaced. After an error nothing has changed. */
gboolean wyrm_open_import (WyrmWindow *window, const WyrmImport *import, GError **error);

/* Reads the window's file again, in place of its document. */
void wyrm_open_reload (WyrmWindow *window);
