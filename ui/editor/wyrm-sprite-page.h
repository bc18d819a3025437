/* The place where a sprite is drawn: the options, the tools, the canvas and the timeline. */
#pragma once

#include "ui/editor/canvas/wyrm-canvas.h"

#define WYRM_TYPE_EASEL (wyrm_easel_get_type ())
G_DECLARE_FINAL_TYPE (WyrmEasel, wyrm_easel, WYRM, EASEL, GtkBox)

GtkWidget *wyrm_easel_new (WyrmWorkspace *workspace);
WyrmCanvas *wyrm_easel_get_canvas (WyrmEasel *self);
