#include "app/workspace/wyrm-selection.h"

#include "edit/wyrm-reshape.h"
#include "edit/wyrm-twins.h"

#include <math.h>

WyrmArea
wyrm_selection_area (const WyrmTransaction *edit)
{
  return edit->view.selection.width > 0
             ? edit->view.selected
             : (WyrmArea){ .box = wyrm_rect_of_canvas (edit->sprite->shape) };
}

void
wyrm_selection_set (WyrmTransaction *edit, WyrmArea area)
{
  edit->view.selected = area;
  edit->view.has_pivot = false;
}

static WyrmSpot
middle_of (WyrmRect box)
{
  return (WyrmSpot){ box.x + box.width / 2.0, box.y + box.height / 2.0 };
}

static WyrmSpot
middle_of_cell (WyrmPoint cell)
{
  return (WyrmSpot){ cell.x + 0.5, cell.y + 0.5 };
}

static WyrmPoint
carried (WyrmPoint cell, WyrmAffine change)
{
  const WyrmSpot place = wyrm_affine_apply (change, middle_of_cell (cell));

  return (WyrmPoint){ (int) floor (place.x), (int) floor (place.y) };
}

WyrmSpot
wyrm_selection_pivot (const WyrmTransaction *edit)
{
  return edit->view.has_pivot ? middle_of_cell (edit->view.pivot)
                              : middle_of (wyrm_selection_area (edit).box);
}

WyrmPixelGrid
wyrm_selection_grid (const WyrmTransaction *edit)
{
  return wyrm_grid_of (edit->sprite, wyrm_transaction_frame (edit));
}

static guint
gesture_of (const WyrmTransaction *edit)
{
  return wyrm_editor_get_gesture (wyrm_workspace_get_editor (edit->workspace));
}

static void
remember (const WyrmTransaction *edit, guint frame_index, const WyrmArea *selection,
          WyrmRegion *region)
{
  wyrm_floating_selections_put (wyrm_workspace_get_floating (edit->workspace),
                                wyrm_sprite_frame (edit->sprite, frame_index), selection, region,
                                gesture_of (edit));
}

/* Rows that shift have no columns, but their pixels are as wide as the sprite's. */
static WyrmRegion *
with_pixels (const WyrmTransaction *edit, WyrmRegion *region)
{
  region->pixels = wyrm_selection_grid (edit);
  region->has_own_columns = wyrm_sprite_shifts (edit->sprite);
  if (region->has_own_columns && !edit->sprite->free_widths)
    region->pixels.log_pitch = g_bit_nth_lsf (edit->sprite->pixel_width, -1);
  return region;
}

/* The region that still floats above a frame, or else a fresh one. */
static WyrmRegion *
take_region (const WyrmTransaction *edit, guint frame_index)
{
  const WyrmFrame *frame = wyrm_sprite_frame (edit->sprite, frame_index);
  const WyrmArea area = wyrm_selection_area (edit);
  WyrmRegion *region =
      wyrm_floating_selections_take (wyrm_workspace_get_floating (edit->workspace), frame,
                                     &edit->view.selected, gesture_of (edit));

  if (region != NULL)
    return region;
  remember (edit, frame_index, &edit->view.selected, NULL);
  return with_pixels (edit,
                      wyrm_region_lift (frame, &area, wyrm_transaction_locked_players (edit)));
}

/* Takes the sketch. */
static void
fit (WyrmTransaction *edit, guint frame_index, const WyrmRegion *region, WyrmCell *sketch)
{
  wyrm_twins_follow (edit->sprite, wyrm_sprite_frame (edit->sprite, frame_index), region->before,
                     sketch);
  wyrm_transaction_fit (edit, frame_index, sketch);
  g_free (sketch);
}

void
wyrm_selection_put_down (WyrmTransaction *edit, guint frame_index, const WyrmRegion *region)
{
  fit (edit, frame_index, region, wyrm_region_compose (region));
}

/* A launch point among the cells goes with them, as far as the canvas reaches. */
static void
carry_launch_points (WyrmTransaction *edit, WyrmAffine change)
{
  const WyrmSprite *sprite = edit->sprite;
  const WyrmArea area = wyrm_selection_area (edit);

  for (int i = edit->first_step; i <= edit->last_step; i++) {
    WyrmStep *step = wyrm_clip_step (edit->clip, i);
    WyrmPoint at = { sprite->origin_x + step->launch_x, sprite->origin_y + step->launch_y };

    if (!step->launches || !wyrm_area_contains (&area, at))
      continue;
    at = carried (at, change);
    step->launch_x = CLAMP (at.x, 0, sprite->shape.width - 1) - sprite->origin_x;
    step->launch_y = CLAMP (at.y, 0, sprite->shape.height - 1) - sprite->origin_y;
  }
}

/* A whole picture is moved and flipped as rows too, so that it keeps its players, widths and pins.
 */
static void
carry_rows (WyrmTransaction *edit, guint frame_index, WyrmAffine change)
{
  const unsigned players = ~wyrm_transaction_locked_players (edit);

  if (change.xx < 0)
    wyrm_reshape_flip_rows (edit->sprite, frame_index, players, true);
  if (change.yy < 0)
    wyrm_reshape_flip_rows (edit->sprite, frame_index, players, false);
  if (change.xx > 0 && change.yy > 0)
    wyrm_reshape_move_rows (edit->sprite, frame_index, players, (int) lround (change.dx),
                            (int) lround (change.dy));
}

void
wyrm_selection_transform (WyrmTransaction *edit, WyrmAffine change)
{
  g_autoptr (GArray) frames = wyrm_transaction_list_frames (edit);
  const bool is_whole = edit->view.selection.width == 0;
  WyrmArea selection = edit->view.selected;

  for (guint i = 0; i < frames->len; i++) {
    const guint index = g_array_index (frames, guint, i);
    WyrmRegion *region = take_region (edit, index);
    const WyrmRegion before = *region;
    const bool is_changed = wyrm_region_transform (region, change);
    const WyrmArea area = is_whole ? selection : wyrm_region_get_area (region);

    /* Cells that no selection marks could not be brought back. */
    if (!is_whole && wyrm_rect_clip (area.box, region->shape).width == 0)
      *region = before;
    else if (i == 0)
      selection = area;
    if (is_whole && is_changed && wyrm_affine_keeps_cells (change))
      carry_rows (edit, index, change);
    wyrm_selection_put_down (edit, index, region);
    remember (edit, index, &selection, region);
  }
  carry_launch_points (edit, change);
  edit->view.selected = selection;
  if (edit->view.has_pivot)
    edit->view.pivot = carried (edit->view.pivot, change);
}

void
wyrm_selection_move (WyrmTransaction *edit, int dx, int dy)
{
  const WyrmShape shape = edit->sprite->shape;
  const WyrmRect rect = wyrm_selection_area (edit).box;
  const int pitch = wyrm_grid_pitch (wyrm_selection_grid (edit));

  /* Some of the selection stays on the canvas. */
  dx = CLAMP (dx, (1 - rect.x - rect.width) / pitch, (shape.width - 1 - rect.x) / pitch);
  dy = CLAMP (dy, 1 - rect.y - rect.height, shape.height - 1 - rect.y);
  if (dx != 0 || dy != 0)
    wyrm_selection_transform (edit, wyrm_affine_move (dx * pitch, dy));
}

void
wyrm_selection_flip (WyrmTransaction *edit, int horizontally)
{
  const WyrmRect box = wyrm_grid_widen (wyrm_selection_grid (edit), wyrm_selection_area (edit).box);

  wyrm_selection_transform (
      edit, wyrm_affine_scale (middle_of (box), horizontally ? -1 : 1, horizontally ? 1 : -1));
}

WyrmAffine
wyrm_selection_rotation (const WyrmTransaction *edit, WyrmSpot pivot, double radians)
{
  return wyrm_affine_rotate (pivot, radians, wyrm_cell_aspect (edit->document, edit->sprite));
}

void
wyrm_selection_clear (WyrmTransaction *edit, int unused)
{
  g_autoptr (GArray) frames = wyrm_transaction_list_frames (edit);

  for (guint i = 0; i < frames->len; i++) {
    g_autoptr (WyrmRegion) region = take_region (edit, g_array_index (frames, guint, i));

    fit (edit, g_array_index (frames, guint, i), region, g_steal_pointer (&region->under));
  }
}

void
wyrm_selection_float (WyrmTransaction *edit, WyrmRect place, const WyrmCell *cells)
{
  g_autoptr (GArray) frames = wyrm_transaction_list_frames (edit);

  wyrm_selection_set (edit, (WyrmArea){ .box = place });
  for (guint i = 0; i < frames->len; i++) {
    const guint index = g_array_index (frames, guint, i);
    WyrmRegion *region =
        with_pixels (edit, wyrm_region_new (wyrm_sprite_frame (edit->sprite, index), place, cells));

    wyrm_selection_put_down (edit, index, region);
    remember (edit, index, &edit->view.selected, region);
  }
}
