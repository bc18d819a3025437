/* One use of a tool, from press to release, by pointer or by keyboard. It is one undo step.
 *
 * If something else ends the editor's gesture first, such as undo or save, the rest of the stroke
 * does nothing.
 */
#pragma once

#include "app/workspace/wyrm-workspace.h"

typedef struct WyrmStroke WyrmStroke;

/* With erase, a drawing tool erases and the launch point tool removes the point. */
WyrmStroke *wyrm_stroke_begin (WyrmWorkspace *workspace, WyrmTool tool, WyrmPoint cell, bool erase);
void wyrm_stroke_move (WyrmStroke *stroke, WyrmPoint cell);

/* Both free the stroke. */
void wyrm_stroke_end (WyrmStroke *stroke);
void wyrm_stroke_cancel (WyrmStroke *stroke);
