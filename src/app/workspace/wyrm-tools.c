#include "app/workspace/wyrm-tools.h"

#include "app/workspace/wyrm-painting.h"
#include "app/workspace/wyrm-rows.h"
#include "edit/wyrm-layer.h"

#include <glib/gi18n.h>

/* An empty mask, limited to the selection if there is one. */
static WyrmMask *
fresh_mask (const WyrmTransaction *edit, WyrmToolState *state)
{
  const WyrmShape shape = edit->sprite->shape;
  const bool selected = edit->view.selection.width > 0;

  wyrm_mask_clear (&state->mask);
  state->mask.clip =
      selected ? wyrm_rect_clip (edit->view.selection, shape) : wyrm_rect_of_canvas (shape);
  state->mask.nib = wyrm_workspace_get_nib (edit->workspace);
  state->mask.grid = wyrm_grid_of (edit->sprite, wyrm_transaction_frame (edit));
  return &state->mask;
}

static void
paint (WyrmTransaction *edit, WyrmToolState *state)
{
  g_autoptr (GArray) frames = wyrm_transaction_list_frames (edit);

  wyrm_tool_limit_mask (edit, &state->mask);
  for (guint i = 0; i < frames->len; i++)
    wyrm_painting_apply (edit, g_array_index (frames, guint, i), &state->mask, state->erase);
}

static void
freehand (WyrmTransaction *edit, WyrmToolState *state)
{
  wyrm_mask_line (fresh_mask (edit, state), state->previous, state->now);
  paint (edit, state);
}

static void
line (WyrmTransaction *edit, WyrmToolState *state)
{
  wyrm_mask_line (fresh_mask (edit, state), state->start, state->now);
  paint (edit, state);
}

static void
rectangle (WyrmTransaction *edit, WyrmToolState *state)
{
  wyrm_mask_rectangle (fresh_mask (edit, state), state->start, state->now, edit->view.filled);
  paint (edit, state);
}

static void
ellipse (WyrmTransaction *edit, WyrmToolState *state)
{
  wyrm_mask_ellipse (fresh_mask (edit, state), state->start, state->now, edit->view.filled);
  paint (edit, state);
}

/* What the artist sees of a frame, as far as this way of drawing is concerned. */
static WyrmCell *
visible_cells (const WyrmTransaction *edit, const WyrmFrame *frame)
{
  const WyrmShape shape = frame->shape;
  WyrmCell *cells = wyrm_draw_sketch (frame);
  const bool is_one_layer = wyrm_painting_is_direct (edit) ||
                            (edit->view.into_player && shape.n_players > 1) ||
                            wyrm_layer_is_background (shape, edit->cursor.player);

  for (int y = 0; is_one_layer && y < shape.height; y++)
    wyrm_draw_cell_row (frame, MAX (edit->cursor.field, 0), y, 1U << edit->cursor.player,
                        &cells[y * shape.width]);
  return cells;
}

static void
fill (WyrmTransaction *edit, WyrmToolState *state)
{
  g_autoptr (GArray) frames = wyrm_transaction_list_frames (edit);

  for (guint i = 0; i < frames->len; i++) {
    const guint index = g_array_index (frames, guint, i);
    g_autofree WyrmCell *cells = visible_cells (edit, wyrm_sprite_frame (edit->sprite, index));

    wyrm_mask_flood (fresh_mask (edit, state), cells, edit->sprite->shape.width, state->now);
    wyrm_tool_limit_mask (edit, &state->mask);
    wyrm_painting_fill (edit, index, &state->mask, state->erase);
  }
}

static void
protect (WyrmTransaction *edit, WyrmToolState *state)
{
  wyrm_mask_line (fresh_mask (edit, state), state->previous, state->now);
  wyrm_tool_limit_mask (edit, &state->mask);
  wyrm_painting_protect (edit, &state->mask, !state->erase);
}

/* Takes the ink under the pointer, and the player that draws it. */
static void
pick (WyrmTransaction *edit, WyrmToolState *state)
{
  const WyrmFrame *frame = wyrm_transaction_frame (edit);
  const WyrmPoint at = state->now;

  if (!wyrm_rect_contains (wyrm_rect_of_canvas (frame->shape), at))
    return;

  g_autofree WyrmCell *cells = wyrm_draw_sketch (frame);
  const WyrmCell cell = cells[at.y * frame->shape.width + at.x];

  if (cell.b != 0)
    edit->cursor.ink = cell;
  wyrm_transaction_choose_player_at (edit, at);
}

/* Shifts the pressed row, or the selected rows if it is among them, as far as the hardware allows.
 */
static void
shift_rows (WyrmTransaction *edit, WyrmToolState *state)
{
  const int clocks = state->now.x - state->start.x;
  const int y = CLAMP (state->start.y, 0, edit->sprite->shape.height - 1);

  if (edit->view.selection.width == 0 || y < edit->top || y > edit->bottom)
    edit->top = edit->bottom = y;
  edit->view.caret.y = y;
  for (int i = 0; i < ABS (clocks) && edit->error == NULL; i++)
    wyrm_rows_shift (edit, clocks > 0 ? 1 : -1);
  /* The row stopping says enough. */
  if (!edit->view.locked[edit->cursor.player] && wyrm_sprite_shifts (edit->sprite) &&
      !g_error_matches (edit->error, G_IO_ERROR, G_IO_ERROR_PENDING))
    g_clear_error (&edit->error);
}

static void
color_rows (WyrmTransaction *edit, WyrmToolState *state)
{
  edit->top = MAX (MIN (state->previous.y, state->now.y), 0);
  edit->bottom = MIN (MAX (state->previous.y, state->now.y), edit->sprite->shape.height - 1);

  const bool erases =
      state->erase && wyrm_layer_is_background (edit->sprite->shape, edit->cursor.player);

  if (edit->top <= edit->bottom)
    wyrm_rows_set_swatch (edit, erases ? 0 : edit->cursor.ink.b);
}

static void
place_launch_point (WyrmTransaction *edit, WyrmToolState *state)
{
  WyrmStep *step = wyrm_clip_step (edit->clip, edit->cursor.step);
  const WyrmSprite *sprite = edit->sprite;

  step->launches = !state->erase;
  step->launch_x = CLAMP (state->now.x, 0, sprite->shape.width - 1) - sprite->origin_x;
  step->launch_y = CLAMP (state->now.y, 0, sprite->shape.height - 1) - sprite->origin_y;
}

/* With erase, dragging right enlarges it, and its middle stays. */
static void
move_underlay (WyrmTransaction *edit, WyrmToolState *state)
{
  WyrmUnderlay *underlay = &edit->sprite->underlay;
  const WyrmUnderlay *old = &state->underlay;
  const int dx = state->now.x - state->start.x;

  if (underlay->picture == NULL)
    return;
  if (old->picture == NULL)
    state->underlay = *underlay;
  if (state->erase) {
    underlay->width = CLAMP (old->width + 2 * dx, 1, WYRM_UNDERLAY_REACH);
    underlay->height =
        (int) CLAMP (((gint64) old->height * underlay->width + old->width / 2) / old->width, 1,
                     WYRM_UNDERLAY_REACH);
  }

  const int left = old->left + (state->erase ? (old->width - underlay->width) / 2 : dx);
  const int top = old->top + (state->erase ? (old->height - underlay->height) / 2
                                           : state->now.y - state->start.y);

  underlay->left = CLAMP (left, -WYRM_UNDERLAY_REACH, WYRM_UNDERLAY_REACH);
  underlay->top = CLAMP (top, -WYRM_UNDERLAY_REACH, WYRM_UNDERLAY_REACH);
}

const WyrmToolClass wyrm_tool_classes[WYRM_N_TOOLS] = {
  [WYRM_TOOL_PENCIL] = { N_ ("Pencil"), freehand, false },
  [WYRM_TOOL_ERASER] = { N_ ("Eraser"), freehand, false },
  [WYRM_TOOL_LINE] = { N_ ("Line"), line, true },
  [WYRM_TOOL_RECTANGLE] = { N_ ("Rectangle"), rectangle, true },
  [WYRM_TOOL_ELLIPSE] = { N_ ("Ellipse"), ellipse, true },
  [WYRM_TOOL_FILL] = { N_ ("Fill"), fill, true },
  [WYRM_TOOL_PICKER] = { NULL, pick, false },
  [WYRM_TOOL_SELECT] = { NULL, wyrm_tool_select, false },
  [WYRM_TOOL_MOVE] = { N_ ("Move"), wyrm_tool_move, false },
  [WYRM_TOOL_SHIFT_ROW] = { N_ ("Shift Row"), shift_rows, true },
  [WYRM_TOOL_COLOR_ROW] = { N_ ("Colour Rows"), color_rows, false },
  [WYRM_TOOL_LAUNCH_POINT] = { N_ ("Place Launch Point"), place_launch_point, false },
  [WYRM_TOOL_LASSO] = { NULL, wyrm_tool_lasso, false },
  [WYRM_TOOL_SELECT_COLOR] = { NULL, wyrm_tool_select_color, false },
  [WYRM_TOOL_ROTATE] = { N_ ("Rotate"), wyrm_tool_rotate, false },
  [WYRM_TOOL_SCALE] = { N_ ("Scale"), wyrm_tool_scale, false },
  [WYRM_TOOL_UNDERLAY] = { N_ ("Move Underlay"), move_underlay, false },
  [WYRM_TOOL_PROTECT] = { N_ ("Protect Cells"), protect, false },
};
