/* The tools that select cells, and those that move, rotate and scale them. */
#include "app/workspace/wyrm-tools.h"

#include "app/workspace/wyrm-selection.h"

#include <math.h>

typedef struct {
  const WyrmToolState *state;
  WyrmSelectMode mode;
} Choice;

static bool
is_chosen (gconstpointer data, WyrmPoint cell)
{
  const Choice *choice = data;
  const WyrmPixelGrid grid = choice->state->mask.grid;
  const bool was_selected = wyrm_area_contains (&choice->state->selection, cell);
  const int left = wyrm_grid_snap (grid, cell.x);
  bool is_touched = false;

  for (int x = MAX (left, 0); x < MIN (left + wyrm_grid_pitch (grid), WYRM_MAX_CANVAS_WIDTH); x++)
    is_touched |= choice->state->mask.touched[cell.y][x];
  if (choice->mode == WYRM_SELECT_SUBTRACT)
    return was_selected && !is_touched;
  return is_touched || (was_selected && choice->mode == WYRM_SELECT_ADD);
}

static WyrmSelectMode
mode_of (const WyrmTransaction *edit, const WyrmToolState *state)
{
  return state->erase  ? WYRM_SELECT_SUBTRACT
         : state->adds ? WYRM_SELECT_ADD
                       : edit->view.select_mode;
}

static WyrmMask *
empty_mask (const WyrmTransaction *edit, WyrmToolState *state)
{
  wyrm_mask_clear (&state->mask);
  state->mask.clip = wyrm_rect_of_canvas (edit->sprite->shape);
  state->mask.nib = 1;
  state->mask.grid = wyrm_selection_grid (edit);
  return &state->mask;
}

/* Combines the pixels that the mask touches with the selection at the start of the stroke. */
static void
select_mask (WyrmTransaction *edit, const WyrmToolState *state)
{
  wyrm_selection_set (edit, wyrm_area_where (state->mask.clip, is_chosen,
                                             &(Choice){ state, mode_of (edit, state) }));
}

/* A click without a drag selects nothing, though it adds or subtracts one pixel. */
void
wyrm_tool_select (WyrmTransaction *edit, WyrmToolState *state)
{
  WyrmMask *mask = empty_mask (edit, state);

  if (state->start.x != state->now.x || state->start.y != state->now.y ||
      mode_of (edit, state) != WYRM_SELECT_REPLACE)
    wyrm_mask_rectangle (mask, state->start, state->now, true);
  select_mask (edit, state);
}

/* Turns over every cell whose middle is to the right of an edge. Doing so for each edge of a
 * polygon leaves its inside touched. */
static void
cross_edge (WyrmMask *mask, WyrmPoint from, WyrmPoint to)
{
  for (int y = MAX (MIN (from.y, to.y), 0); y < MIN (MAX (from.y, to.y), mask->clip.height); y++) {
    const double crossing = from.x + (double) (to.x - from.x) * (y - from.y) / (to.y - from.y);

    for (int x = MAX ((int) ceil (crossing), 0); x < mask->clip.width; x++)
      mask->touched[y][x] = !mask->touched[y][x];
  }
}

void
wyrm_tool_lasso (WyrmTransaction *edit, WyrmToolState *state)
{
  WyrmMask *mask = empty_mask (edit, state);
  const WyrmPoint *path = state->path;
  const int count = state->path_length = MIN (state->path_length + 1, WYRM_MAX_PATH);

  state->path[count - 1] = state->now;
  for (int i = 0; i < count; i++)
    cross_edge (mask, path[i], path[(i + 1) % count]);
  for (int i = 0; i < count && (count > 1 || mode_of (edit, state) != WYRM_SELECT_REPLACE); i++)
    wyrm_mask_line (mask, path[i], path[(i + 1) % count]);
  select_mask (edit, state);
}

void
wyrm_tool_select_color (WyrmTransaction *edit, WyrmToolState *state)
{
  WyrmMask *mask = empty_mask (edit, state);
  const int width = mask->clip.width;
  const WyrmPoint at = state->now;
  g_autofree WyrmCell *cells = wyrm_draw_sketch (wyrm_transaction_frame (edit));

  if (edit->view.touching) {
    wyrm_mask_flood (mask, cells, width, at);
  } else if (wyrm_rect_contains (mask->clip, at)) {
    for (int i = 0; i < width * mask->clip.height; i++)
      mask->touched[i / width][i % width] = wyrm_cell_equal (cells[i], cells[at.y * width + at.x]);
  }
  select_mask (edit, state);
}

void
wyrm_tool_move (WyrmTransaction *edit, WyrmToolState *state)
{
  const WyrmPixelGrid grid = wyrm_selection_grid (edit);

  wyrm_selection_move (
      edit, wyrm_grid_column (grid, state->now.x) - wyrm_grid_column (grid, state->previous.x),
      state->now.y - state->previous.y);
}

static double
bearing (const WyrmTransaction *edit, WyrmSpot pivot, WyrmPoint cell)
{
  return atan2 (cell.y + 0.5 - pivot.y,
                (cell.x + 0.5 - pivot.x) * wyrm_cell_aspect (edit->document, edit->sprite));
}

/* The pivot is fixed at the first turn, because the middle of the cells moves as they rotate. */
void
wyrm_tool_rotate (WyrmTransaction *edit, WyrmToolState *state)
{
  WyrmSpot pivot = wyrm_selection_pivot (edit);

  edit->view.pivot =
      state->erase ? state->now : (WyrmPoint){ (int) floor (pivot.x), (int) floor (pivot.y) };
  edit->view.has_pivot = true;
  pivot = wyrm_selection_pivot (edit);

  const double radians = bearing (edit, pivot, state->now) - bearing (edit, pivot, state->previous);

  if (radians != 0 && !state->erase)
    wyrm_selection_transform (edit, wyrm_selection_rotation (edit, pivot, radians));
}

/* The length of a side of the selection once a drag has pulled its nearer end. */
static double
pulled (int length, bool pulls_far_end, int drag)
{
  return MAX (length + (pulls_far_end ? drag : -drag), 1);
}

/* The corner that is nearest to the press follows the pointer, and the opposite one stays. */
void
wyrm_tool_scale (WyrmTransaction *edit, WyrmToolState *state)
{
  const WyrmRect box = state->selection.box.width > 0 ? state->selection.box
                                                      : wyrm_rect_of_canvas (edit->sprite->shape);
  const WyrmPoint start = state->start, now = state->now, previous = state->previous;
  const bool right = 2 * (start.x - box.x) >= box.width, down = 2 * (start.y - box.y) >= box.height;
  const WyrmSpot still = { box.x + (right ? 0 : box.width), box.y + (down ? 0 : box.height) };
  const double across =
      pulled (box.width, right, now.x - start.x) / pulled (box.width, right, previous.x - start.x);
  const double tall =
      pulled (box.height, down, now.y - start.y) / pulled (box.height, down, previous.y - start.y);

  if (across != 1 || tall != 1)
    wyrm_selection_transform (edit, wyrm_affine_scale (still, across, tall));
}

void
wyrm_tool_limit_mask (const WyrmTransaction *edit, WyrmMask *mask)
{
  const WyrmSprite *sprite = edit->sprite;
  const WyrmArea area = wyrm_selection_area (edit);
  const WyrmRect canvas = wyrm_rect_of_canvas (sprite->shape);
  /* Twice the axis, placed so that the mirror image of a pixel is a pixel. */
  const int axis =
      wyrm_grid_snap (mask->grid, 2 * sprite->origin_x - mask->grid.phase) + mask->grid.phase;

  for (int pass = 0; pass < 2; pass++) {
    for (int i = 0; edit->view.symmetry[pass] && i < canvas.width * canvas.height; i++) {
      const WyrmPoint at = { i % canvas.width, i / canvas.width };
      const WyrmPoint image = pass == 0 ? (WyrmPoint){ axis - 1 - at.x, at.y }
                                        : (WyrmPoint){ at.x, 2 * sprite->origin_y - 1 - at.y };

      if (mask->touched[at.y][at.x] && wyrm_rect_contains (canvas, image))
        mask->touched[image.y][image.x] = true;
    }
  }
  for (int i = 0; edit->view.selection.width > 0 && i < canvas.width * canvas.height; i++) {
    const WyrmPoint at = { i % canvas.width, i / canvas.width };

    mask->touched[at.y][at.x] &= wyrm_area_contains (&area, at);
  }
}
