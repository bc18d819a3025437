#pragma once

#include <gtk/gtk.h>

/* Keeps a long item, such as a user's name for something, from widening the window or the list.
 * Call it while the drop-down has no items. */
void wyrm_drop_down_ellipsize (GtkDropDown *drop_down);
