/* A picture, sheet or GIF under the canvas, for tracing: the actions "underlay.*".
 *
 * It shows one of its frames for each step of the clip. It belongs to the window, so it is neither
 * saved nor undone.
 */
#pragma once

#include "ui/editor/canvas/wyrm-canvas.h"
#include "ui/window/wyrm-window.h"

#define WYRM_TYPE_UNDERLAY (wyrm_underlay_get_type ())
G_DECLARE_FINAL_TYPE (WyrmUnderlay, wyrm_underlay, WYRM, UNDERLAY, GSimpleActionGroup)

void wyrm_underlay_attach (WyrmWindow *window, WyrmCanvas *canvas);
