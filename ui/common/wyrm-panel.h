/* A panel with a handle on one edge. Dragging the handle resizes it, or folds it away, and a click
 * on the handle of a folded one brings it back.
 *
 * The settings KEY-size and KEY-visible remember both. The size is only its natural one, so in a
 * small window it shrinks as far as its child allows.
 */
#pragma once

#include <gtk/gtk.h>

#define WYRM_TYPE_PANEL (wyrm_panel_get_type ())
G_DECLARE_FINAL_TYPE (WyrmPanel, wyrm_panel, WYRM, PANEL, GtkWidget)

/* name is that of the handle, for screen readers. */
GtkWidget *wyrm_panel_new (const char *key, const char *name, GtkPositionType handle,
                           GtkWidget *child);

/* The size while the user has chosen none. At first it is the child's least. */
void wyrm_panel_set_usual_size (WyrmPanel *self, int size);
