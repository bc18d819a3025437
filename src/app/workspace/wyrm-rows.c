#include "app/workspace/wyrm-rows.h"

#include "edit/wyrm-layer.h"
#include "edit/wyrm-swatches.h"

#include <glib/gi18n.h>

typedef bool (*Change) (const WyrmTrack *track, int top, int bottom, int value);

static void
apply_to_frame (WyrmTransaction *edit, guint frame_index, Change change, int value)
{
  if (!wyrm_transaction_check_fitted (edit) || !wyrm_transaction_check_unlocked (edit))
    return;

  const WyrmTrack track = wyrm_transaction_track (edit, frame_index);

  if (!change (&track, edit->top, edit->bottom, value))
    wyrm_fail (&edit->error, WYRM_ERROR_IMPOSSIBLE,
               _ ("P%d would leave the canvas, or move more than %d clocks between rows"),
               wyrm_sprite_player (edit->sprite, edit->cursor.player), WYRM_MAX_STEP);
}

static void
apply (WyrmTransaction *edit, Change change, int value)
{
  g_autoptr (GArray) frames = wyrm_transaction_list_frames (edit);

  for (guint i = 0; i < frames->len; i++)
    apply_to_frame (edit, g_array_index (frames, guint, i), change, value);
}

/* Returns is_allowed, and sets the error to the reason if it is false. */
static bool
check (WyrmTransaction *edit, bool is_allowed, const char *reason)
{
  if (!is_allowed && edit->error == NULL)
    wyrm_fail (&edit->error, WYRM_ERROR_IMPOSSIBLE, "%s", reason);
  return is_allowed;
}

static bool
check_shifts (WyrmTransaction *edit)
{
  return check (edit, wyrm_sprite_shifts (edit->sprite),
                edit->sprite->shape.kind == WYRM_KIND_PLAYERS
                    ? _ ("This sprite’s rows do not shift. Sprite Properties can allow that.")
                    : _ ("Only the rows of players can shift."));
}

void
wyrm_rows_shift (WyrmTransaction *edit, int clocks)
{
  if (check_shifts (edit))
    apply (edit, wyrm_track_shift, clocks);
}

void
wyrm_rows_shift_player (WyrmTransaction *edit, int clocks)
{
  edit->top = 0;
  edit->bottom = edit->sprite->shape.height - 1;
  if (wyrm_sprite_shifts (edit->sprite))
    apply (edit, wyrm_track_shift, clocks);
  for (guint i = 0; !wyrm_sprite_shifts (edit->sprite) && i < edit->sprite->frames->len; i++)
    apply_to_frame (edit, i, wyrm_track_shift, clocks);
}

void
wyrm_rows_slant (WyrmTransaction *edit, int clocks)
{
  if (check_shifts (edit))
    apply (edit, wyrm_track_slant, clocks);
}

/* Of the positions that move the pixels least, the nearest to where a new frame has the player. */
static int
straightest_position (const WyrmTransaction *edit)
{
  g_autoptr (GArray) frames = wyrm_transaction_list_frames (edit);
  g_autoptr (WyrmFrame) blank = wyrm_sprite_new_frame (edit->sprite, 0);
  const int home = wyrm_row_position (wyrm_frame_rows (blank, 0, edit->cursor.player));
  gint64 least = G_MAXINT64;
  int best = home;

  for (int position = -WYRM_MAX_OVERHANG; position < blank->shape.width; position++) {
    gint64 cost = 0;

    for (guint i = 0; i < frames->len && cost <= least; i++) {
      const WyrmTrack track = wyrm_transaction_track (edit, g_array_index (frames, guint, i));

      cost += wyrm_track_straightening_cost (&track, edit->top, edit->bottom, position);
    }
    if (cost < least || (cost == least && ABS (position - home) < ABS (best - home))) {
      least = cost;
      best = position;
    }
  }
  return best;
}

void
wyrm_rows_straighten (WyrmTransaction *edit)
{
  if (check_shifts (edit) && wyrm_transaction_check_fitted (edit))
    apply (edit, wyrm_track_straighten, straightest_position (edit));
}

/* Whether any of the rows has copies, or is wider than single. */
static bool
any_row (const WyrmTransaction *edit, bool has_copies)
{
  g_autoptr (GArray) frames = wyrm_transaction_list_frames (edit);
  bool found = false;

  for (guint i = 0; i < frames->len; i++) {
    const WyrmTrack track = wyrm_transaction_track (edit, g_array_index (frames, guint, i));

    for (int y = edit->top; y <= edit->bottom; y++)
      found |= has_copies ? track.rows[y].copies != WYRM_COPIES_ONE : track.rows[y].width > 1;
  }
  return found;
}

static bool
check_single_width (WyrmTransaction *edit, bool is_single)
{
  return check (edit, is_single, _ ("The console draws copies only at single width."));
}

void
wyrm_rows_set_width (WyrmTransaction *edit, int width)
{
  if (check_single_width (edit, width == 1 || !any_row (edit, true)))
    apply (edit, wyrm_track_set_width, width);
}

void
wyrm_rows_set_copies (WyrmTransaction *edit, int copies)
{
  if (check_single_width (edit, copies == WYRM_COPIES_ONE || !any_row (edit, false)))
    apply (edit, wyrm_track_set_copies, copies);
}

static bool
set_swatch (const WyrmTrack *track, int top, int bottom, int swatch)
{
  wyrm_track_set_swatch (track, top, bottom, swatch);
  return true;
}

void
wyrm_rows_set_swatch (WyrmTransaction *edit, int swatch)
{
  apply (edit, set_swatch, swatch);
}

static bool
set_pinned (const WyrmTrack *track, int top, int bottom, int pinned)
{
  wyrm_track_set_pinned (track, top, bottom, pinned);
  return true;
}

void
wyrm_rows_set_pinned (WyrmTransaction *edit, int pinned)
{
  apply (edit, set_pinned, pinned);
}

void
wyrm_rows_ramp (WyrmTransaction *edit, WyrmSwatchId from, WyrmSwatchId to)
{
  const WyrmEncoding encoding = wyrm_tv_info (edit->document->tv)->encoding;
  const uint8_t start = wyrm_document_find_swatch (edit->document, from)->color.value[encoding];
  const uint8_t end = wyrm_document_find_swatch (edit->document, to)->color.value[encoding];
  const int top = edit->top, count = edit->bottom - top + 1;

  check (edit, !wyrm_layer_has_one_color (edit->sprite, edit->cursor.player),
         _ ("A ramp needs a colour for each row. Sprite Properties can allow that."));
  for (int i = 0; i < count && edit->error == NULL; i++) {
    const uint8_t value = wyrm_swatches_ramp (encoding, start, end, i, count);
    WyrmSwatchId swatch = value == start ? from : to;

    if (value != start && value != end)
      swatch = wyrm_document_ensure_swatch (edit->document, edit->document->tv, value);
    if (swatch == 0)
      wyrm_fail (&edit->error, WYRM_ERROR_LIMIT, _ ("A document holds at most %d swatches"),
                 WYRM_MAX_SWATCHES);
    edit->top = edit->bottom = top + i;
    wyrm_rows_set_swatch (edit, swatch);
  }
}
