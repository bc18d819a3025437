/* Commands on the selected cells and on the sketch. */
#include "app/workspace/wyrm-commands.h"

#include "app/workspace/wyrm-painting.h"
#include "app/workspace/wyrm-selection.h"

#include <glib/gi18n.h>

static bool
has_selection (const WyrmTransaction *edit)
{
  return edit->view.selection.width > 0;
}

static void
select_cells (WyrmTransaction *edit, int all)
{
  wyrm_selection_set (
      edit, (WyrmArea){ .box = all ? wyrm_rect_of_canvas (edit->sprite->shape) : (WyrmRect){ 0 } });
}

static bool
is_outside (gconstpointer area, WyrmPoint cell)
{
  return !wyrm_area_contains (area, cell);
}

static void
invert_selection (WyrmTransaction *edit, int value)
{
  wyrm_selection_set (edit, wyrm_area_where (wyrm_rect_of_canvas (edit->sprite->shape), is_outside,
                                             &edit->view.selected));
}

/* Nudges go the way that the canvas shows a flipped step. */
static void
nudge_across (WyrmTransaction *edit, int columns)
{
  wyrm_selection_move (edit, wyrm_editor_get_step (edit->editor)->flip_h ? -columns : columns, 0);
}

static void
nudge_down (WyrmTransaction *edit, int rows)
{
  wyrm_selection_move (edit, 0, wyrm_editor_get_step (edit->editor)->flip_v ? -rows : rows);
}

static bool
has_sketch (const WyrmTransaction *edit)
{
  return edit->first_step < edit->last_step || wyrm_transaction_frame (edit)->sketch != NULL;
}

/* Fits each selected frame to its sketch again, or makes its picture the sketch. */
static void
settle_sketch (WyrmTransaction *edit, int refit)
{
  g_autoptr (GArray) frames = wyrm_transaction_list_frames (edit);

  if (!refit && !wyrm_transaction_check_fitted (edit))
    return;
  for (guint i = 0; i < frames->len; i++) {
    const guint index = g_array_index (frames, guint, i);
    g_autofree WyrmCell *sketch =
        g_steal_pointer (&wyrm_sprite_edit_frame (edit->sprite, index)->sketch);

    if (refit && sketch != NULL)
      wyrm_transaction_fit (edit, index, sketch);
  }
}

static void
protect_cells (WyrmTransaction *edit, int is_protected)
{
  const WyrmArea area = wyrm_selection_area (edit);
  g_autofree WyrmMask *mask = g_new0 (WyrmMask, 1);

  for (int y = 0; y < edit->sprite->shape.height; y++) {
    for (int x = 0; x < edit->sprite->shape.width; x++)
      mask->touched[y][x] = wyrm_area_contains (&area, (WyrmPoint){ x, y });
  }
  wyrm_painting_protect (edit, mask, is_protected);
}

const WyrmCommand wyrm_cell_commands[] = {
  { "select-all", NULL, select_cells, .value = true },
  { "deselect", NULL, select_cells, false, .is_enabled = has_selection },
  { "invert-selection", .run = invert_selection },
  { "clear", N_ ("Clear"), .run = wyrm_selection_clear },
  { "flip-h", N_ ("Flip"), wyrm_selection_flip, .value = true },
  { "flip-v", N_ ("Flip"), wyrm_selection_flip, .value = false },
  { "nudge-left", N_ ("Move"), nudge_across, .value = -1 },
  { "nudge-right", N_ ("Move"), nudge_across, .value = +1 },
  { "nudge-up", N_ ("Move"), nudge_down, .value = -1 },
  { "nudge-down", N_ ("Move"), nudge_down, .value = +1 },
  { "protect", N_ ("Protect Cells"), protect_cells, true, .is_enabled = has_selection },
  { "unprotect", N_ ("Release Cells"), protect_cells, .value = false },
  { "refit", N_ ("Refit to Sketch"), settle_sketch, true, .is_enabled = has_sketch },
  { "forget-sketch", N_ ("Forget Hidden Cells"), settle_sketch, false, .is_enabled = has_sketch },
  { 0 },
};
