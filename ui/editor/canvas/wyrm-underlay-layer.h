/* Shows each sprite's underlay on a window's canvas, one of its frames for each step of the clip,
 * and has the commands that load, fit and remove one. The document holds only its path and its
 * place, so the picture is read when the cursor comes to the sprite. */
#pragma once

#include "ui/editor/canvas/wyrm-canvas.h"
#include "ui/window/wyrm-window.h"

void wyrm_underlay_layer_attach (WyrmWindow *window, WyrmCanvas *canvas);

/* Shows it on another canvas as well, which must not outlast the window. */
void wyrm_underlay_layer_show_on (WyrmWindow *window, WyrmCanvas *canvas);

/* Whether the cursor is on a sprite that has one. */
gboolean wyrm_underlay_exists (WyrmEditor *editor);
