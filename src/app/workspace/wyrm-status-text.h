/* What the window says about the cursor's frame, in translated plain text. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

/* The cell under the pointer and each player's row there; empty if it is not beside the canvas. */
char *wyrm_status_text_on_pointer (WyrmWorkspace *workspace);

/* Why the hardware does not show what was painted in a cell, or NULL if it does. */
char *wyrm_status_text_on_cell (WyrmWorkspace *workspace, WyrmPoint cell);

/* The frame's problems, a string each, in an array that ends in NULL. */
GPtrArray *wyrm_status_text_on_frame (WyrmWorkspace *workspace);
