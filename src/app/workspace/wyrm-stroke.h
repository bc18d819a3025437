/* One use of a tool, from press to release, by pointer or by keyboard. It is one undo step.
 *
 * If something else ends the editor's gesture first, such as undo or save, the rest of the stroke
 * does nothing.
 */
#pragma once

#include "app/workspace/wyrm-workspace.h"

typedef struct WyrmStroke WyrmStroke;

enum {
  /* A drawing tool erases, a selecting tool subtracts, Launch Point removes the point, Rotate
   * places the pivot, and the underlay is resized. */
  WYRM_STROKE_ERASE = 1,
  WYRM_STROKE_ADD = 2, /* a selecting tool adds */
};

WyrmStroke *wyrm_stroke_begin (WyrmWorkspace *workspace, WyrmTool tool, WyrmPoint cell,
                               unsigned flags);
void wyrm_stroke_move (WyrmStroke *stroke, WyrmPoint cell);

/* Both free the stroke. */
void wyrm_stroke_end (WyrmStroke *stroke);
void wyrm_stroke_cancel (WyrmStroke *stroke);
