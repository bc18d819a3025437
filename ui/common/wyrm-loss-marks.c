#include "ui/common/wyrm-loss-marks.h"

#include "edit/wyrm-loss.h"

#include <math.h>

/* In a smaller cell, a mark is a dot of what was painted. */
enum { LEAST_MARK = 5 };

static void
draw_mark (cairo_t *cr, WyrmLoss loss, WyrmRgb wanted, WyrmRgb shown, graphene_rect_t box)
{
  const float least = MIN (box.size.width, box.size.height);

  wyrm_cairo_set_rgb (cr, wanted);
  if (loss == WYRM_LOSS_DIM || least < LEAST_MARK) {
    wyrm_cairo_box (cr, graphene_rect_inset (&box, least / 4, least / 4));
    cairo_fill (cr);
    return;
  }
  cairo_set_line_width (cr, least > 14 ? 2 : 1);
  if (loss == WYRM_LOSS_MISSING) {
    const float inset = least > 14 ? 3 : 1.5F;

    wyrm_cairo_box (cr, graphene_rect_inset (&box, inset, inset));
    cairo_stroke (cr);
    return;
  }
  if (loss == WYRM_LOSS_EXTRA) {
    graphene_rect_inset (&box, (box.size.width - least * 0.6F) / 2,
                         (box.size.height - least * 0.6F) / 2);
    cairo_move_to (cr, box.origin.x, box.origin.y);
    cairo_rel_line_to (cr, box.size.width, box.size.height);
  } else {
    cairo_move_to (cr, box.origin.x, box.origin.y);
    cairo_rel_line_to (cr, box.size.width, 0);
    cairo_rel_line_to (cr, -box.size.width, box.size.height);
    cairo_fill (cr);
    cairo_set_line_width (cr, 1);
  }
  cairo_move_to (cr, box.origin.x, box.origin.y + box.size.height);
  cairo_rel_line_to (cr, box.size.width, -box.size.height);
  wyrm_cairo_set_contrast (cr, shown, 0.8);
  cairo_stroke (cr);
}

void
wyrm_loss_marks_draw (cairo_t *cr, const WyrmFrame *frame, const WyrmInks *inks, int pitch,
                      const graphene_rect_t *box)
{
  const int width = frame->shape.width;
  const float across = box->size.width / (float) width;
  const float down = box->size.height / (float) frame->shape.height;
  WyrmLoss losses[WYRM_MAX_CANVAS_WIDTH];
  WyrmCell shown[WYRM_MAX_CANVAS_WIDTH];

  for (int y = 0; wyrm_loss_is_possible (frame) && y < frame->shape.height; y++) {
    const WyrmCell *wanted = &frame->sketch[y * width];

    wyrm_loss_of_row (frame, y, losses, shown);
    for (int x = 0, end = 1; x < width; x = end++) {
      if (losses[x] == WYRM_LOSS_NONE)
        continue;
      while (end < MIN (x + pitch, width) && wyrm_cell_equal (wanted[end], wanted[x]) &&
             wyrm_cell_equal (shown[end], shown[x]))
        end++;

      const float left = roundf (box->origin.x + (float) x * across);
      graphene_rect_t place =
          GRAPHENE_RECT_INIT (left, box->origin.y + (float) y * down,
                              roundf (box->origin.x + (float) end * across) - left, down);

      draw_mark (cr, losses[x], wyrm_inks_cell (inks, wanted[x]), wyrm_inks_cell (inks, shown[x]),
                 *graphene_rect_normalize (&place));
    }
  }
}
