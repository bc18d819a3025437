/* Marks the cells of a frame that differ from its sketch. A missing cell is an outline in the
 * colour that was painted, an extra one has a cross, and a miscoloured one has a corner of the
 * right colour. A dim one has a patch at full strength. */
#pragma once

#include "ui/common/wyrm-cairo.h"

/* box is where the whole frame is drawn, with a negative size where it is flipped. No mark is wider
 * than pitch clocks. */
void wyrm_loss_marks_draw (cairo_t *cr, const WyrmFrame *frame, const WyrmInks *inks, int pitch,
                           const graphene_rect_t *box);
