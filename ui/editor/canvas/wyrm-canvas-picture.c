/* The canvas's picture, from the background up to the marks on top of it. */
#include "ui/editor/canvas/wyrm-canvas-draw.h"

#include "app/workspace/wyrm-painting.h"
#include "edit/wyrm-twins.h"
#include "ui/common/wyrm-loss-marks.h"

typedef struct {
  cairo_t *cr;
  const WyrmCanvasState *state;
  WyrmTransaction at;
  const WyrmFrame *frame;
  const WyrmInks *inks;
  WyrmPixelGrid grid;
  graphene_rect_t box;
} Painter;

static graphene_rect_t
box_of (const Painter *painter, WyrmRect cells)
{
  return wyrm_viewport_box (painter->state->viewport, cells);
}

static void
add_cells (const Painter *painter, WyrmRect cells, float inset)
{
  graphene_rect_t box = box_of (painter, cells);

  wyrm_cairo_box (painter->cr, graphene_rect_inset (&box, inset, inset));
}

static void
draw_frame (const Painter *painter, const WyrmFrame *frame)
{
  const graphene_rect_t exact =
      wyrm_viewport_picture (painter->state->viewport, wyrm_rect_of_canvas (frame->shape));
  cairo_surface_t *surface =
      wyrm_frame_surface_new (frame, painter->inks, painter->at.cursor.field,
                              wyrm_workspace_get_shown_players (painter->state->workspace));

  wyrm_cairo_paint (painter->cr, surface, &exact, NULL);
  cairo_surface_destroy (surface);
}

static void
add_vertical (const Painter *painter, int x, int y, int rows)
{
  const graphene_rect_t box = box_of (painter, (WyrmRect){ x, y, 0, rows });

  cairo_rectangle (painter->cr, box.origin.x, box.origin.y, 1, box.size.height);
}

static void
add_horizontal (const Painter *painter, int y)
{
  const graphene_rect_t box = box_of (painter, (WyrmRect){ 0, y, painter->frame->shape.width, 0 });

  cairo_rectangle (painter->cr, box.origin.x, box.origin.y, box.size.width, 1);
}

/* The eight bits that the cursor's player has on each row. */
static void
draw_reach (const Painter *painter)
{
  const WyrmRow *rows = wyrm_frame_rows (painter->frame, MAX (painter->at.cursor.field, 0),
                                         painter->at.cursor.player);

  for (int y = 0; y < painter->frame->shape.height; y++) {
    for (int x = rows[y].left; x < rows[y].left + wyrm_row_span (&rows[y]); x += rows[y].width) {
      if (wyrm_row_bit_at (&rows[y], x) != 0)
        add_cells (painter, (WyrmRect){ x, y, rows[y].width, 1 },
                   painter->state->viewport->row_height >= 4);
    }
  }
  wyrm_cairo_set_contrast (painter->cr, painter->inks->rgb[0], 0.16);
  cairo_fill (painter->cr);
}

/* Lines that cross are filled apart, which spares cairo from working out their overlaps. */
static void
draw_grid (const Painter *painter)
{
  const WyrmShape shape = painter->frame->shape;

  if (painter->state->viewport->row_height >= 5) {
    cairo_set_source_rgba (painter->cr, 0.5, 0.5, 0.5, 0.16);
    for (int x = painter->grid.phase; x < shape.width; x += wyrm_grid_pitch (painter->grid))
      add_vertical (painter, x, 0, shape.height);
    cairo_fill (painter->cr);
    for (int y = 1; y < shape.height; y++)
      add_horizontal (painter, y);
    cairo_fill (painter->cr);
  }
  add_vertical (painter, painter->at.sprite->origin_x, 0, shape.height);
  add_horizontal (painter, painter->at.sprite->origin_y);
  cairo_set_source_rgba (painter->cr, 0.5, 0.6, 0.8, 0.45);
  cairo_fill (painter->cr);
}

static void
draw_launch_point (const Painter *painter, const WyrmStep *step)
{
  const WyrmSprite *sprite = painter->at.sprite;
  const graphene_rect_t box =
      box_of (painter, (WyrmRect){ sprite->origin_x + step->launch_x,
                                   sprite->origin_y + step->launch_y, 1, 1 });
  graphene_point_t at;

  graphene_rect_get_center (&box, &at);
  cairo_new_sub_path (painter->cr);
  cairo_arc (painter->cr, at.x, at.y, 7, 0, 2 * G_PI);
  cairo_move_to (painter->cr, at.x - 11, at.y);
  cairo_rel_line_to (painter->cr, 22, 0);
  cairo_move_to (painter->cr, at.x, at.y - 11);
  cairo_rel_line_to (painter->cr, 0, 22);
  wyrm_canvas_stroke_mark (painter->cr, FALSE);
}

/* The cells that a press would paint. */
static WyrmRect
pen_at (const Painter *painter, WyrmPoint at)
{
  const WyrmView *view = &painter->at.view;

  if (view->tool > WYRM_TOOL_ELLIPSE && view->tool != WYRM_TOOL_PROTECT)
    return wyrm_nib_at (painter->grid, at, 1);
  if (!wyrm_painting_is_direct (&painter->at))
    return wyrm_nib_at (painter->grid, at, wyrm_workspace_get_nib (painter->state->workspace));

  const WyrmRow *row = &wyrm_frame_rows (painter->frame, MAX (painter->at.cursor.field, 0),
                                         painter->at.cursor.player)[at.y];

  return (WyrmRect){ at.x - ((at.x - row->left) & (row->width - 1)), at.y, row->width, 1 };
}

/* The pen shows on each of the cell's twins. */
static void
draw_pen (const Painter *painter, WyrmPoint at)
{
  int clocks[WYRM_MAX_TWINS] = { at.x }, count = 1;

  if (painter->at.view.tool <= WYRM_TOOL_FILL)
    count =
        wyrm_twins_of (painter->at.sprite, painter->frame, painter->at.cursor.player, at, clocks);
  if (wyrm_editor_get_gesture (painter->at.editor) == 0)
    wyrm_canvas_draw_recoloring (painter->state, painter->cr, at);
  for (int i = 0; i < count; i++) {
    WyrmRect pen = pen_at (painter, at);

    if (i > 0 && painter->at.sprite->rules.halves == WYRM_HALVES_MIRROR)
      pen.x = painter->frame->shape.width - pen.x - pen.width;
    else
      pen.x += clocks[i] - at.x;
    add_cells (painter, pen, 0.5F);
  }
  wyrm_canvas_stroke_mark (painter->cr, FALSE);
}

static void
draw_marks (const Painter *painter)
{
  const WyrmStep *step = wyrm_clip_step (painter->at.clip, painter->at.cursor.step);
  const WyrmPoint *pen = painter->state->shows_caret
                             ? &painter->at.view.caret
                             : wyrm_workspace_get_pointer (painter->state->workspace);

  if (step->launches)
    draw_launch_point (painter, step);
  wyrm_canvas_draw_guides (painter->state, painter->cr);
  if (pen != NULL && wyrm_rect_contains (wyrm_rect_of_canvas (painter->frame->shape), *pen))
    draw_pen (painter, *pen);
}

void
wyrm_canvas_draw_picture (const WyrmCanvasState *state, cairo_t *cr)
{
  WyrmEditor *editor = wyrm_workspace_get_editor (state->workspace);
  const WyrmFrame *frame = wyrm_editor_get_frame (editor);
  const Painter painter = {
    .cr = cr,
    .state = state,
    .at = wyrm_transaction_peek (state->workspace),
    .frame = frame,
    .inks = wyrm_editor_get_inks (editor),
    .grid = wyrm_grid_of (wyrm_editor_get_sprite (editor), frame),
    .box = wyrm_viewport_box (state->viewport, wyrm_rect_of_canvas (frame->shape)),
  };

  cairo_save (cr);
  wyrm_cairo_box (cr, &painter.box);
  cairo_clip (cr);
  wyrm_cairo_set_rgb (cr, painter.inks->rgb[0]);
  cairo_paint (cr);
  if (state->underlay != NULL)
    state->underlay (state->underlay_data, cr, state->viewport);
  wyrm_canvas_draw_onion_skin (state, cr, FALSE);
  if (wyrm_painting_is_direct (&painter.at))
    draw_reach (&painter);
  else
    wyrm_canvas_draw_unreachable (state, cr);
  draw_frame (&painter, frame);
  wyrm_canvas_draw_onion_skin (state, cr, TRUE);
  if (painter.at.view.marks) {
    const graphene_rect_t picture =
        wyrm_viewport_picture (state->viewport, wyrm_rect_of_canvas (frame->shape));

    /* The sketch is of both layers together. */
    if (wyrm_workspace_get_shown_players (state->workspace) == WYRM_ALL_PLAYERS)
      wyrm_loss_marks_draw (cr, frame, painter.inks, wyrm_grid_pitch (painter.grid), &picture);
    wyrm_canvas_draw_protection (state, cr);
  }
  if (painter.at.view.grid)
    draw_grid (&painter);
  cairo_restore (cr);
  draw_marks (&painter);
}
