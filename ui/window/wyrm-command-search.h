/* A list of every command, which typing narrows. Enter or a click runs one. */
#pragma once

#include <gtk/gtk.h>

#define WYRM_TYPE_COMMAND_SEARCH (wyrm_command_search_get_type ())
G_DECLARE_FINAL_TYPE (WyrmCommandSearch, wyrm_command_search, WYRM, COMMAND_SEARCH, GtkPopover)
