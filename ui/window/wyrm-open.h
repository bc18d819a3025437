/* Gets documents into windows: the commands New and Open, dropped files and arguments.
 *
 * A document never displaces work. It takes over a window only if that has no file and no history.
 */
#pragma once

#include "ui/window/wyrm-window.h"

void wyrm_open_attach (WyrmWindow *window);

/* Shows a new window with every feature, and a blank document. */
WyrmWindow *wyrm_open_window (GtkApplication *application);

/* The window in which another document may be put: this one if it is unused, or else a new one. */
WyrmWindow *wyrm_open_make_room (WyrmWindow *window);

/* Opens a document, goes to the window that has it already, or emits "import" on window. */
void wyrm_open_file (WyrmWindow *window, GFile *file);

/* The same for a file named on the command line. Returns the window that it went to. */
WyrmWindow *wyrm_open_argument (GtkApplication *application, GFile *file);
