/* The place where a sprite is drawn: the options, the tools, the canvas and the timeline. */
#pragma once

#include "ui/editor/canvas/wyrm-canvas.h"

#define WYRM_TYPE_SPRITE_PAGE (wyrm_sprite_page_get_type ())
G_DECLARE_FINAL_TYPE (WyrmSpritePage, wyrm_sprite_page, WYRM, SPRITE_PAGE, GtkBox)

GtkWidget *wyrm_sprite_page_new (WyrmWorkspace *workspace);
WyrmCanvas *wyrm_sprite_page_get_canvas (WyrmSpritePage *self);
