/* A picture, sheet or GIF under the canvas, for tracing: the actions "underlay.*".
 *
 * It shows one of its frames for each step of the clip. It belongs to the window, so it is neither
 * saved nor undone.
 */
#pragma once

#include "ui/editor/canvas/wyrm-canvas.h"
#include "ui/window/wyrm-window.h"

#define WYRM_TYPE_UNDERLAY_LAYER (wyrm_underlay_layer_get_type ())
G_DECLARE_FINAL_TYPE (WyrmUnderlayLayer, wyrm_underlay_layer, WYRM, UNDERLAY_LAYER,
                      GSimpleActionGroup)

void wyrm_underlay_layer_attach (WyrmWindow *window, WyrmCanvas *canvas);
