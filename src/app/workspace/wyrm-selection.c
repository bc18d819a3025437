#include "app/workspace/wyrm-selection.h"

#include "edit/wyrm-reshape.h"

WyrmRect
wyrm_selection_rect (const WyrmTransaction *edit)
{
  return edit->view.selection.width > 0 ? edit->view.selection
                                        : wyrm_rect_of_canvas (edit->sprite->shape);
}

static guint
gesture_of (const WyrmTransaction *edit)
{
  return wyrm_editor_get_gesture (wyrm_workspace_get_editor (edit->workspace));
}

static void
remember (const WyrmTransaction *edit, guint frame_index, WyrmRect selection, WyrmRegion *region)
{
  wyrm_floating_selections_put (wyrm_workspace_get_floating (edit->workspace),
                                wyrm_sprite_frame (edit->sprite, frame_index), selection, region,
                                gesture_of (edit));
}

/* The region that still floats above a frame, or else a fresh one. */
static WyrmRegion *
take_region (const WyrmTransaction *edit, guint frame_index)
{
  const WyrmFrame *frame = wyrm_sprite_frame (edit->sprite, frame_index);
  WyrmRegion *region =
      wyrm_floating_selections_take (wyrm_workspace_get_floating (edit->workspace), frame,
                                     edit->view.selection, gesture_of (edit));

  if (region != NULL)
    return region;
  remember (edit, frame_index, edit->view.selection, NULL);
  return wyrm_region_lift (frame, wyrm_selection_rect (edit),
                           wyrm_transaction_locked_players (edit));
}

/* Takes the region. */
static void
put_down (WyrmTransaction *edit, guint frame_index, WyrmRegion *region, WyrmRect selection)
{
  g_autofree WyrmCell *sketch = wyrm_region_compose (region);

  wyrm_transaction_fit (edit, frame_index, sketch);
  remember (edit, frame_index, selection, region);
}

typedef struct {
  int dx, dy;
  bool flips, horizontally;
} Transform;

/* A launch point among the cells goes with them, as far as the canvas reaches. */
static void
carry_launch_points (WyrmTransaction *edit, Transform how)
{
  const WyrmSprite *sprite = edit->sprite;
  const WyrmRect rect = wyrm_selection_rect (edit);

  for (int i = edit->first_step; i <= edit->last_step; i++) {
    WyrmStep *step = wyrm_clip_step (edit->clip, i);
    WyrmPoint at = { sprite->origin_x + step->launch_x, sprite->origin_y + step->launch_y };

    if (!step->launches || !wyrm_rect_contains (rect, at))
      continue;
    if (how.flips && how.horizontally)
      at.x = 2 * rect.x + rect.width - 1 - at.x;
    else if (how.flips)
      at.y = 2 * rect.y + rect.height - 1 - at.y;
    step->launch_x = CLAMP (at.x + how.dx, 0, sprite->shape.width - 1) - sprite->origin_x;
    step->launch_y = CLAMP (at.y + how.dy, 0, sprite->shape.height - 1) - sprite->origin_y;
  }
}

static void
transform (WyrmTransaction *edit, Transform how)
{
  g_autoptr (GArray) frames = wyrm_transaction_list_frames (edit);
  const bool is_whole = edit->view.selection.width == 0;
  /* A whole picture is moved as rows, not cells, so that it keeps its players, widths and pins. */
  const unsigned carried = is_whole ? ~wyrm_transaction_locked_players (edit) : 0;
  WyrmRect selection = edit->view.selection;

  selection.x += is_whole ? 0 : how.dx;
  selection.y += is_whole ? 0 : how.dy;
  for (guint i = 0; i < frames->len; i++) {
    const guint index = g_array_index (frames, guint, i);
    WyrmRegion *region = take_region (edit, index);
    WyrmFrame *frame = wyrm_sprite_edit_frame (edit->sprite, index);

    region->place.x += how.dx;
    region->place.y += how.dy;
    wyrm_reshape_move_rows (frame, carried, how.dx, how.dy);
    if (how.flips) {
      wyrm_region_flip (region, how.horizontally);
      wyrm_reshape_flip_rows (frame, carried, how.horizontally);
    }
    /* The mirror of a whole picture stands in the middle of the canvas. */
    if (how.flips && is_whole && how.horizontally)
      region->place.x = frame->shape.width - region->place.x - region->place.width;
    else if (how.flips && is_whole)
      region->place.y = frame->shape.height - region->place.y - region->place.height;
    put_down (edit, index, region, selection);
  }
  carry_launch_points (edit, how);
  edit->view.selection = selection;
}

void
wyrm_selection_move (WyrmTransaction *edit, int dx, int dy)
{
  const WyrmShape shape = edit->sprite->shape;
  const WyrmRect rect = wyrm_selection_rect (edit);

  /* Some of the selection stays on the canvas. */
  dx = CLAMP (dx, 1 - rect.x - rect.width, shape.width - 1 - rect.x);
  dy = CLAMP (dy, 1 - rect.y - rect.height, shape.height - 1 - rect.y);
  if (dx != 0 || dy != 0)
    transform (edit, (Transform){ .dx = dx, .dy = dy });
}

void
wyrm_selection_flip (WyrmTransaction *edit, int horizontally)
{
  transform (edit, (Transform){ .flips = true, .horizontally = horizontally });
}

void
wyrm_selection_clear (WyrmTransaction *edit, int unused)
{
  g_autoptr (GArray) frames = wyrm_transaction_list_frames (edit);

  for (guint i = 0; i < frames->len; i++) {
    g_autoptr (WyrmRegion) region = take_region (edit, g_array_index (frames, guint, i));

    wyrm_transaction_fit (edit, g_array_index (frames, guint, i), region->under);
  }
}

void
wyrm_selection_float (WyrmTransaction *edit, WyrmRect place, const WyrmCell *cells)
{
  g_autoptr (GArray) frames = wyrm_transaction_list_frames (edit);

  for (guint i = 0; i < frames->len; i++) {
    const guint index = g_array_index (frames, guint, i);

    put_down (edit, index, wyrm_region_new (wyrm_sprite_frame (edit->sprite, index), place, cells),
              place);
  }
  edit->view.selection = place;
}
