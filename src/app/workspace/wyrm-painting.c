#include "app/workspace/wyrm-painting.h"

#include "edit/wyrm-layer.h"
#include "edit/wyrm-paint.h"
#include "edit/wyrm-twins.h"

#include <glib/gi18n.h>

bool
wyrm_painting_is_direct (const WyrmTransaction *edit)
{
  return edit->view.direct && edit->sprite->shape.kind == WYRM_KIND_PLAYERS;
}

static bool
is_in_background (const WyrmTransaction *edit)
{
  return wyrm_layer_is_background (edit->sprite->shape, edit->cursor.player);
}

static bool
is_in_one_player (const WyrmTransaction *edit)
{
  return edit->view.into_player && wyrm_transaction_has_two_players (edit);
}

/* Of two players that have one colour each, and neither the ink's: a blank one, or the cursor's.
 * Of two blank ones it is P1, so that the next colour can be painted over this one. */
static int
player_for_new_color (const WyrmTransaction *edit, const WyrmFrame *frame)
{
  const int own = edit->cursor.player, bottom = frame->shape.height - 1;
  const unsigned locked = wyrm_transaction_locked_players (edit);

  for (int player = 0; player < frame->shape.n_players; player++) {
    if (wyrm_layer_swatch (frame, 0, player, 0) == edit->cursor.ink.b && !(locked >> player & 1))
      return -1;
  }
  if (locked >> !own & 1)
    return own;
  if (locked >> own & 1)
    return !own;
  if (!wyrm_layer_is_lit (frame, 1, 0, bottom))
    return 1;
  return wyrm_layer_is_lit (frame, 0, 0, bottom) ? own : 0;
}

/* The layer that would take the ink if a row of a frame were painted, or -1. */
static int
recolored_layer (const WyrmTransaction *edit, const WyrmFrame *frame, int y)
{
  const WyrmShape shape = frame->shape;
  const WyrmSwatchId ink = edit->cursor.ink.b;
  const int field = MAX (edit->cursor.field, 0);
  int layer = edit->cursor.player;

  if (!wyrm_painting_is_direct (edit) && !is_in_background (edit)) {
    /* Where a row has room for two colours, the solver decides. */
    if (shape.n_fields > 1)
      return -1;
    if (shape.n_players > 1 && !is_in_one_player (edit))
      layer = wyrm_layer_has_one_color (edit->sprite, 0) ? player_for_new_color (edit, frame) : -1;
    if (layer < 0 || (wyrm_frame_rows (frame, 0, layer)[y].pinned) ||
        (wyrm_kinds[shape.kind].has_background && wyrm_frame_background (frame, y) == ink))
      return -1;
  }
  if (wyrm_transaction_locked_players (edit) >> layer & 1)
    return -1;
  return wyrm_layer_swatch (frame, field, layer, y) != ink ? layer : -1;
}

bool
wyrm_painting_foresee (const WyrmTransaction *edit, int y, int *layer, WyrmRect *rows)
{
  const WyrmFrame *frame = wyrm_transaction_frame (edit);
  const WyrmTool tool = edit->view.tool;

  if (tool > WYRM_TOOL_FILL || tool == WYRM_TOOL_ERASER || y < 0 || y >= frame->shape.height ||
      (*layer = recolored_layer (edit, frame, y)) < 0)
    return false;
  *rows = wyrm_layer_has_one_color (edit->sprite, *layer)
              ? wyrm_rect_of_canvas (frame->shape)
              : (WyrmRect){ 0, y, frame->shape.width, 1 };
  return is_in_background (edit) ||
         wyrm_layer_is_lit (frame, *layer, rows->y, rows->y + rows->height - 1);
}

static bool
touches_row (const WyrmMask *mask, int y)
{
  return memchr (mask->touched[y], true, sizeof mask->touched[y]) != NULL;
}

/* Gives the ink to the rows and layers that must take it if the mask is to show. */
static void
recolor (WyrmTransaction *edit, guint frame_index, const WyrmMask *mask)
{
  for (int y = 0; y < edit->sprite->shape.height; y++) {
    const int layer = touches_row (mask, y)
                          ? recolored_layer (edit, wyrm_sprite_frame (edit->sprite, frame_index), y)
                          : -1;

    if (layer >= 0) {
      const WyrmTrack track = wyrm_track (edit->sprite, frame_index, 0, layer);

      wyrm_track_set_swatch (&track, y, y, edit->cursor.ink.b);
    }
  }
}

static void
paint_background (WyrmTransaction *edit, guint frame_index, const WyrmMask *mask, WyrmCell ink)
{
  const WyrmTrack track = wyrm_transaction_track (edit, frame_index);

  for (int y = 0; y < edit->sprite->shape.height; y++) {
    if (touches_row (mask, y))
      wyrm_track_set_swatch (&track, y, y, ink.b);
  }
}

static void
paint_directly (WyrmTransaction *edit, guint frame_index, const WyrmMask *mask, WyrmCell ink)
{
  if (!wyrm_transaction_check_fitted (edit))
    return;

  const WyrmTrack track = wyrm_transaction_track (edit, frame_index);
  const int player = wyrm_sprite_player (edit->sprite, edit->cursor.player);

  if (wyrm_paint_bits (&track, mask, ink.b) == 0)
    return;
  if (wyrm_sprite_shifts (edit->sprite))
    wyrm_fail (&edit->error, WYRM_ERROR_IMPOSSIBLE,
               _ ("P%d cannot reach there: a row is 8 pixels, at most %d clocks from the next"),
               player, WYRM_MAX_STEP);
  else
    wyrm_fail (&edit->error, WYRM_ERROR_IMPOSSIBLE,
               _ ("P%d cannot reach there: it is 8 pixels wide, and its rows do not shift"),
               player);
}

/* Whether each of two players has one colour of its own, so that the ink names the layer. */
static bool
has_color_layers (const WyrmSprite *sprite, const WyrmFrame *frame)
{
  return frame->shape.n_players > 1 && wyrm_layer_has_one_color (sprite, 0) &&
         wyrm_layer_swatch (frame, 0, 0, 0) != wyrm_layer_swatch (frame, 0, 1, 0);
}

/* Paints into the chosen player, or else into the one of the ink's colour and clears what would
 * cover that. */
static void
paint_layers (WyrmTransaction *edit, guint frame_index, const WyrmMask *mask, WyrmCell ink)
{
  const unsigned kept =
      is_in_one_player (edit) ? 1U << !edit->cursor.player : wyrm_transaction_locked_players (edit);

  for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
    const bool takes_ink =
        is_in_one_player (edit) ||
        wyrm_layer_swatch (wyrm_sprite_frame (edit->sprite, frame_index), 0, player, 0) == ink.b;

    if (kept >> player & 1)
      continue;
    wyrm_layer_paint (edit->sprite, frame_index, player, mask, takes_ink ? ink : (WyrmCell){ 0 },
                      wyrm_workspace_get_solver (edit->workspace));
    if (takes_ink)
      break;
  }
}

static void
paint_freely (WyrmTransaction *edit, guint frame_index, const WyrmMask *mask, WyrmCell ink)
{
  const WyrmShape shape = edit->sprite->shape;
  const int player = edit->cursor.player;
  const int other_was_locked = edit->view.locked[!player];
  g_autofree WyrmMask *cells = g_memdup2 (mask, sizeof *mask);

  wyrm_twins_touch (edit->sprite, wyrm_sprite_frame (edit->sprite, frame_index), player, cells);
  if (ink.b != 0)
    recolor (edit, frame_index, cells);
  if (shape.n_fields == 1 &&
      (is_in_one_player (edit) ||
       has_color_layers (edit->sprite, wyrm_sprite_frame (edit->sprite, frame_index)))) {
    paint_layers (edit, frame_index, cells, ink);
    return;
  }
  edit->view.locked[!player] |= is_in_one_player (edit);

  g_autofree WyrmCell *sketch = wyrm_paint_sketch (
      wyrm_sprite_frame (edit->sprite, frame_index), cells, ink,
      wyrm_transaction_locked_players (edit) | wyrm_shape_background_layers (shape));

  wyrm_transaction_fit (edit, frame_index, sketch);
  edit->view.locked[!player] = other_was_locked;
  edit->cursor.field = WYRM_ALL_FIELDS; /* the solver fills both, so both are shown */
}

void
wyrm_painting_apply (WyrmTransaction *edit, guint frame_index, const WyrmMask *mask, bool erase)
{
  const WyrmCell ink = erase ? (WyrmCell){ 0 } : edit->cursor.ink;
  const bool is_in_one_layer = wyrm_painting_is_direct (edit) || is_in_one_player (edit) ||
                               !wyrm_transaction_has_two_players (edit);

  if (is_in_one_layer && (edit->error != NULL || !wyrm_transaction_check_unlocked (edit)))
    return;
  if (is_in_background (edit))
    paint_background (edit, frame_index, mask, ink);
  else if (wyrm_painting_is_direct (edit))
    paint_directly (edit, frame_index, mask, ink);
  else
    paint_freely (edit, frame_index, mask, ink);
}

/* Whether the mask is unlit cells that reach a side of a playfield, among a foreground of other
 * colours. As foreground they would take over all that is drawn on their rows. */
static bool
is_open_sky (const WyrmFrame *frame, const WyrmMask *mask, WyrmSwatchId ink)
{
  WyrmSwatchId foreground[WYRM_MAX_CANVAS_WIDTH];
  bool reaches_side = false;

  for (int y = 0; y < frame->shape.height; y++) {
    if (!touches_row (mask, y))
      continue;
    wyrm_draw_row (frame, 0, y, 1, foreground);
    for (int x = 0; x < frame->shape.width; x++) {
      if (foreground[x] == ink || (foreground[x] != 0 && mask->touched[y][x]))
        return false;
    }
    reaches_side |= mask->touched[y][0] || mask->touched[y][frame->shape.width - 1];
  }
  return reaches_side;
}

void
wyrm_painting_fill (WyrmTransaction *edit, guint frame_index, const WyrmMask *mask, bool erase)
{
  const WyrmFrame *frame = wyrm_sprite_frame (edit->sprite, frame_index);
  const int layer = edit->cursor.player;

  if (wyrm_kinds[frame->shape.kind].has_background && edit->view.selection.width == 0 &&
      is_open_sky (frame, mask, edit->cursor.ink.b))
    edit->cursor.player = frame->shape.n_players;
  wyrm_painting_apply (edit, frame_index, mask, erase);
  edit->cursor.player = layer;
}

static void
protect_frame (WyrmFrame *frame, const WyrmMask *mask, bool is_protected)
{
  for (int y = 0; y < frame->shape.height; y++) {
    for (int x = 0, end = 1; x < frame->shape.width; x = end++) {
      while (end < frame->shape.width && mask->touched[y][end] == mask->touched[y][x])
        end++;
      if (mask->touched[y][x])
        wyrm_frame_protect (frame, (WyrmRect){ x, y, end - x, 1 }, is_protected);
    }
  }
}

void
wyrm_painting_protect (WyrmTransaction *edit, const WyrmMask *mask, bool is_protected)
{
  g_autoptr (GArray) frames = wyrm_transaction_list_frames (edit);

  for (guint i = 0; i < frames->len; i++) {
    const guint index = g_array_index (frames, guint, i);
    WyrmFrame *frame = wyrm_sprite_edit_frame (edit->sprite, index);

    protect_frame (frame, mask, is_protected);
    if (frame->sketch != NULL) {
      g_autofree WyrmCell *sketch = wyrm_draw_sketch (frame);

      wyrm_transaction_fit (edit, index, sketch);
    }
  }
}
