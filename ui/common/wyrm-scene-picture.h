/* Draws a scene's objects as they stand on its first TV frame, with none hidden by flicker.
 * screen is where the 160 clocks and 192 scanlines lie. */
#pragma once

#include "app/wyrm-editor.h"

#include <gtk/gtk.h>

/* Leaves the background as it is. */
void wyrm_scene_picture_draw (cairo_t *cr, WyrmEditor *editor, const WyrmScene *scene,
                              const graphene_rect_t *screen);

/* Fills in the background too. */
void wyrm_scene_thumbnail (cairo_t *cr, WyrmEditor *editor, const WyrmScene *scene,
                           const graphene_rect_t *screen);
