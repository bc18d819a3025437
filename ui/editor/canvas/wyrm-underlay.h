/* A picture, sheet or GIF under the canvas, for tracing: the actions "underlay.*".
 *
 * It shows one of its frames for each step of the clip. It belongs to the window, so it is neither
 * saved nor undone.
 */
#pragma once

#include "app/workspace/wyrm-workspace.h"
#include "ui/window/wyrm-window.h"

void wyrm_underlay_attach (WyrmWindow *window, WyrmWorkspace *workspace);
