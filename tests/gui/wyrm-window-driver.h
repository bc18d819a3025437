/* Runs the whole application in this process, on the desktop of session.py, and works its widgets
 * directly. That is far quicker than harness.py, and lets the main loop be timed. */
#pragma once

#include "ui/window/wyrm-window.h"

/* Starts the application, and makes the desktop's home the current folder. */
void wyrm_driver_start (void);

/* Shows a file in a new window, and returns once it has been read. */
WyrmWindow *wyrm_driver_open (const char *path);

/* Runs the main loop: for a time, or until no other thread has worked for a while. */
void wyrm_driver_run (int milliseconds);
void wyrm_driver_run_until_quiet (void);

/* The most CPU time, in milliseconds, that the main thread has spent between two looks at its
 * events since the last call. The caller's own work counts. */
double wyrm_driver_take_longest_stall (void);

/* The window on screen that was made last. */
GtkWindow *wyrm_driver_top_window (void);

/* The widgets in root that are on screen and sensitive. */
GPtrArray *wyrm_driver_list_widgets (GtkWidget *root);

/* Whether it has not been scrolled out of its window. GTK cannot place a popover for one that has.
 */
bool wyrm_driver_is_in_view (GtkWidget *widget);

/* Answers a file chooser with a file in the current folder. */
void wyrm_driver_choose_file (GtkWindow *chooser, const char *name);

/* Runs xdotool, and the main loop until it has ended. */
void wyrm_driver_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);
