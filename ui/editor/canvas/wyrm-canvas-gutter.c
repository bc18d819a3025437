/* A layer's gutter: for each row its colour, what is special, and its step from the row above if
 * rows can shift. */
#include "ui/editor/canvas/wyrm-canvas-draw.h"

#include "app/workspace/wyrm-transaction.h"
#include "edit/wyrm-layer.h"
#include "ui/common/wyrm-cairo.h"

#include <adwaita.h>
#include <math.h>

enum { MARK_WIDTH = 7, LEAST_TEXT = 10, MOST_TEXT = 12 };

/* A number if there is room, or else a bar to the side that the row moves to. */
static void
draw_step (const WyrmCanvasState *state, cairo_t *cr, const graphene_rect_t *box, int step,
           double alpha)
{
  const float middle = (float) (int) (box->origin.x + box->size.width / 2);

  wyrm_cairo_set_foreground (cr, state->widget, step == 0 ? alpha * 0.4 : alpha);
  if (box->size.height >= LEAST_TEXT && step != 0) {
    g_autofree char *text = g_strdup_printf (step < 0 ? "−%d" : "+%d", ABS (step));

    wyrm_cairo_text (cr, state->widget, text, MIN (box->size.height, MOST_TEXT), box);
    return;
  }
  cairo_rectangle (cr, middle + 2.0 * MIN (step, 0), box->origin.y, 1 + 2 * ABS (step),
                   box->size.height - (float) (box->size.height > 4 && step != 0));
  cairo_fill (cr);
}

/* A dot for a pinned row, and one, two or three dashes for a width that is not the sprite's. */
static void
draw_marks (const WyrmCanvasState *state, cairo_t *cr, const graphene_rect_t *box,
            const WyrmRow *row, int usual_width)
{
  const double middle = box->origin.y + box->size.height / 2;

  if (row->pinned) {
    wyrm_cairo_set_accent (cr, state->widget, 1);
    cairo_arc (cr, box->origin.x + MARK_WIDTH / 2.0, middle, MIN (box->size.height / 2, 3), 0,
               2 * G_PI);
    cairo_fill (cr);
  }
  wyrm_cairo_set_foreground (cr, state->widget, 1);
  for (int i = 0; row->width != usual_width && i <= row->width / 2; i++)
    cairo_rectangle (cr, box->origin.x + 1 + 2 * i, middle - 2, 1, 4);
  cairo_fill (cr);
}

/* A blank row's colour is a sliver. An edge keeps any colour apart from the gutter's own. */
static void
draw_chip (const WyrmCanvasState *state, cairo_t *cr, graphene_rect_t box, WyrmRgb rgb, bool is_lit)
{
  graphene_rect_inset (&box, is_lit ? 0 : floorf (box.size.width / 3), 0);
  wyrm_cairo_set_foreground (cr, state->widget, 0.45);
  wyrm_cairo_box (cr, &box);
  cairo_fill (cr);
  wyrm_cairo_set_rgb (cr, rgb);
  cairo_rectangle (cr, box.origin.x + 1, box.origin.y, box.size.width - 2, box.size.height);
  cairo_fill (cr);
}

static void
draw_row (const WyrmCanvasState *state, cairo_t *cr, const WyrmTransaction *at, int player, int y)
{
  const WyrmViewport *viewport = state->viewport;
  const WyrmFrame *frame = wyrm_transaction_frame (at);
  const int field = MAX (at->cursor.field, 0);
  const WyrmRow *row = &wyrm_frame_rows (frame, field, player)[y];
  const graphene_rect_t line = wyrm_viewport_box (viewport, (WyrmRect){ 0, y, 0, 1 });
  const graphene_rect_t gutter = wyrm_viewport_gutter (viewport, player);
  const float top = line.origin.y, height = line.size.height, left = gutter.origin.x;
  const float chip_width = viewport->shifts ? WYRM_GUTTER_CHIP : gutter.size.width - MARK_WIDTH;
  const float chip = player == 0 ? left : left + gutter.size.width - chip_width;
  const float marks = player == 0 ? chip + chip_width : chip - MARK_WIDTH;
  const bool is_one_color = wyrm_layer_has_one_color (at->sprite, player);
  const bool is_player = frame->shape.kind == WYRM_KIND_PLAYERS;
  const bool is_lit = is_player ? row->bits != 0 : wyrm_layer_is_lit (frame, player, y, y);

  if (top + height < 0 || top > (float) viewport->height)
    return;
  if (player == at->cursor.player && y >= at->top && y <= at->bottom) {
    wyrm_cairo_set_accent (cr, state->widget, 0.45);
    cairo_rectangle (cr, left, top, gutter.size.width, height);
    cairo_fill (cr);
  }
  /* One colour for all rows is one unbroken bar. */
  draw_chip (state, cr,
             GRAPHENE_RECT_INIT (chip + 1, top, chip_width - 2,
                                 height - (float) (height > 4 && !is_one_color)),
             wyrm_editor_get_inks (at->editor)->rgb[wyrm_layer_swatch (frame, field, player, y)],
             is_lit || is_one_color);
  if (is_player)
    draw_marks (state, cr, &GRAPHENE_RECT_INIT (marks, top, MARK_WIDTH, height), row,
                at->sprite->pixel_width);
  if (viewport->shifts)
    draw_step (state, cr,
               &GRAPHENE_RECT_INIT (player == 0 ? marks + MARK_WIDTH : left, top,
                                    WYRM_GUTTER_WIDTH - WYRM_GUTTER_CHIP - MARK_WIDTH, height),
               y > 0 ? wyrm_row_position (row) - wyrm_row_position (row - 1) : 0,
               is_lit ? 1 : 0.45);
}

void
wyrm_canvas_draw_gutter (const WyrmCanvasState *state, cairo_t *cr, int player)
{
  const WyrmTransaction at = wyrm_transaction_peek (state->workspace);
  const graphene_rect_t box = wyrm_viewport_gutter (state->viewport, player);
  const graphene_rect_t head = GRAPHENE_RECT_INIT (
      box.origin.x, MAX (box.origin.y - WYRM_GUTTER_HEAD, 0), box.size.width, WYRM_GUTTER_HEAD);
  const char *field = at.sprite->shape.n_fields == 1 ? "" : at.cursor.field == 1 ? " B" : " A";
  g_autofree char *title = g_strconcat (wyrm_layer_name (at.sprite, player), field, NULL);
  const double shade = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 0.2 : 0.98;

  cairo_set_source_rgb (cr, shade, shade, shade);
  wyrm_cairo_box (cr, &box);
  cairo_fill (cr);
  for (int y = 0; y < at.sprite->shape.height; y++)
    draw_row (state, cr, &at, player, y);

  if (player == at.cursor.player)
    wyrm_cairo_set_accent (cr, state->widget, 1);
  else
    cairo_set_source_rgb (cr, shade, shade, shade);
  wyrm_cairo_box (cr, &head);
  cairo_fill (cr);
  if (player == at.cursor.player)
    cairo_set_source_rgb (cr, 1, 1, 1);
  else
    wyrm_cairo_set_foreground (cr, state->widget, 0.7);
  wyrm_cairo_text (cr, state->widget, title, state->viewport->shifts ? MOST_TEXT : LEAST_TEXT,
                   &head);
}
