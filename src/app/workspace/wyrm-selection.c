#include "app/workspace/wyrm-selection.h"

#include "edit/wyrm-region.h"
#include "edit/wyrm-reshape.h"

/* A region as it was last put down: in this frame, with this selection. */
typedef struct {
  WyrmFrame *frame;
  WyrmRect selection;
  WyrmRegion *region;
} Floating;

static void
clear_floating (gpointer data)
{
  Floating *floating = data;

  wyrm_frame_unref (floating->frame);
  g_clear_pointer (&floating->region, wyrm_region_free);
}

/* Makes a new list the workspace's, and returns the one before, which may be NULL. */
static GArray *
renew_floating (const WyrmEdit *edit, GArray **list)
{
  GArray *before = g_object_steal_data (G_OBJECT (edit->workspace), "floating");

  *list = g_array_new (FALSE, FALSE, sizeof (Floating));
  g_array_set_clear_func (*list, clear_floating);
  g_object_set_data_full (G_OBJECT (edit->workspace), "floating", *list,
                          (GDestroyNotify) g_array_unref);
  return before;
}

WyrmRect
wyrm_selection_rect (const WyrmEdit *edit)
{
  return edit->view.selection.width > 0 ? edit->view.selection
                                        : wyrm_rect_of_canvas (edit->sprite->shape);
}

/* The region that still floats above a frame, or else a fresh one. */
static WyrmRegion *
take_region (const WyrmEdit *edit, GArray *before, guint frame_index)
{
  const WyrmFrame *frame = wyrm_sprite_frame (edit->sprite, frame_index);

  for (guint i = 0; before != NULL && i < before->len; i++) {
    Floating *floating = &g_array_index (before, Floating, i);

    if (floating->frame == frame && floating->region != NULL &&
        memcmp (&floating->selection, &edit->view.selection, sizeof (WyrmRect)) == 0)
      return g_steal_pointer (&floating->region);
  }
  return wyrm_region_lift (frame, wyrm_selection_rect (edit), wyrm_edit_locked_players (edit));
}

/* Takes the region. */
static void
put_down (WyrmEdit *edit, GArray *list, guint frame_index, WyrmRegion *region, WyrmRect selection)
{
  g_autofree WyrmCell *sketch = wyrm_region_compose (region);

  wyrm_edit_fit (edit, frame_index, sketch);

  const Floating floating = { wyrm_frame_ref (wyrm_sprite_frame (edit->sprite, frame_index)),
                              selection, region };

  g_array_append_val (list, floating);
}

typedef struct {
  int dx, dy;
  bool flips, horizontally;
} Transform;

static void
transform (WyrmEdit *edit, Transform how)
{
  GArray *list;
  g_autoptr (GArray) before = renew_floating (edit, &list);
  g_autoptr (GArray) frames = wyrm_edit_list_frames (edit);
  const bool is_whole = edit->view.selection.width == 0;
  /* A whole picture takes its rows along, so that their players, widths and pins stay. */
  const unsigned carried = is_whole ? ~wyrm_edit_locked_players (edit) : 0;
  WyrmRect selection = edit->view.selection;

  selection.x += is_whole ? 0 : how.dx;
  selection.y += is_whole ? 0 : how.dy;
  for (guint i = 0; i < frames->len; i++) {
    const guint index = g_array_index (frames, guint, i);
    WyrmRegion *region = take_region (edit, before, index);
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
    put_down (edit, list, index, region, selection);
  }
  edit->view.selection = selection;
}

void
wyrm_selection_move (WyrmEdit *edit, int dx, int dy)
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
wyrm_selection_flip (WyrmEdit *edit, int horizontally)
{
  transform (edit, (Transform){ .flips = true, .horizontally = horizontally });
}

void
wyrm_selection_clear (WyrmEdit *edit, int unused)
{
  GArray *list;
  g_autoptr (GArray) before = renew_floating (edit, &list);
  g_autoptr (GArray) frames = wyrm_edit_list_frames (edit);

  for (guint i = 0; i < frames->len; i++) {
    g_autoptr (WyrmRegion) region = take_region (edit, before, g_array_index (frames, guint, i));

    wyrm_edit_fit (edit, g_array_index (frames, guint, i), region->under);
  }
}

void
wyrm_selection_float (WyrmEdit *edit, WyrmRect place, const WyrmCell *cells)
{
  GArray *list;
  G_GNUC_UNUSED g_autoptr (GArray) before = renew_floating (edit, &list);
  g_autoptr (GArray) frames = wyrm_edit_list_frames (edit);

  for (guint i = 0; i < frames->len; i++) {
    const guint index = g_array_index (frames, guint, i);

    put_down (edit, list, index,
              wyrm_region_new (wyrm_sprite_frame (edit->sprite, index), place, cells), place);
  }
  edit->view.selection = place;
}
