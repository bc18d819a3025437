/* Checks a snapshot of the document on another thread, and lists what it finds.
 *
 * Closing the window cancels the check. Activating a finding takes the cursor to its frame.
 */
#pragma once

#include "app/wyrm-editor.h"

#include <adwaita.h>

#define WYRM_TYPE_CHECK_WINDOW (wyrm_check_window_get_type ())
G_DECLARE_FINAL_TYPE (WyrmCheckWindow, wyrm_check_window, WYRM, CHECK_WINDOW, AdwWindow)

GtkWindow *wyrm_check_window_new (GtkWindow *parent, WyrmEditor *editor);
