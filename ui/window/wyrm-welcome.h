/* The first page of a window: templates, examples and recent files.
 *
 * It covers the body until the window's document changes, from here or in any other way.
 */
#pragma once

#include "ui/window/wyrm-window.h"

#define WYRM_TYPE_WELCOME (wyrm_welcome_get_type ())
G_DECLARE_FINAL_TYPE (WyrmWelcome, wyrm_welcome, WYRM, WELCOME, AdwBin)

/* Adds each file that the window opens or saves to the list of recent files. */
void wyrm_welcome_attach (WyrmWindow *window);

void wyrm_welcome_show (WyrmWindow *window);
void wyrm_welcome_show_in_unused_window (WyrmWindow *window);
