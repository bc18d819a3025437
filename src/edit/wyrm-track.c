#include "edit/wyrm-track.h"

#include "edit/wyrm-layer.h"
#include "model/wyrm-draw.h"
#include "solve/wyrm-orient.h"

#include <math.h>

WyrmTrack
wyrm_track (WyrmSprite *sprite, guint frame_index, int field, int layer)
{
  WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, frame_index);

  return (WyrmTrack){ sprite, frame, field, layer, wyrm_frame_edit_rows (frame, field, layer) };
}

bool
wyrm_track_route (WyrmRow *rows, WyrmShape shape, int max_step, int top, int bottom)
{
  int least[WYRM_MAX_SCANLINES], most[WYRM_MAX_SCANLINES];

  /* From the bottom up, finds the positions on each row from which all the rows below can be
   * reached. */
  for (int y = shape.height - 1; y >= 0; y--) {
    const WyrmRow *row = &rows[y];
    const bool stays = row->bits != 0 || row->pinned || (y >= top && y <= bottom);

    least[y] = stays ? wyrm_row_position (row) : -WYRM_MAX_OVERHANG;
    most[y] = stays ? wyrm_row_position (row) : shape.width + WYRM_MAX_OVERHANG - 1;
    if (y + 1 < shape.height) {
      least[y] = MAX (least[y], least[y + 1] - max_step);
      most[y] = MIN (most[y], most[y + 1] + WYRM_MAX_STEP);
    }
    if (least[y] > most[y] || (stays && !wyrm_row_fits (row, shape.width)))
      return false;
  }

  for (int y = 0; y < shape.height; y++) {
    const int position = wyrm_row_position (&rows[y]);

    if (y > 0) {
      least[y] = MAX (least[y], wyrm_row_position (&rows[y - 1]) - WYRM_MAX_STEP);
      most[y] = MIN (most[y], wyrm_row_position (&rows[y - 1]) + max_step);
    }
    rows[y].left += CLAMP (position, least[y], most[y]) - position;
  }
  return true;
}

static void
update_sketch (WyrmFrame *frame, int top, int bottom)
{
  if (frame->sketch == NULL)
    return;
  for (int y = top; y <= bottom; y++)
    wyrm_draw_cell_row (frame, WYRM_ALL_FIELDS, y, WYRM_ALL_PLAYERS,
                        &frame->sketch[y * frame->shape.width]);
  wyrm_frame_take_sketch (frame, frame->sketch);
}

/* A copy of the rows, for an edit to try out. */
typedef struct {
  WyrmRow rows[WYRM_MAX_SCANLINES];
} Proposal;

static Proposal
propose (const WyrmTrack *track)
{
  Proposal proposal = { 0 };

  memcpy (proposal.rows, track->rows, sizeof (WyrmRow) * track->frame->shape.height);
  return proposal;
}

static bool
has_mirror (const WyrmTrack *track)
{
  return track->sprite->never_flipped ||
         wyrm_player_has_mirror (track->frame, track->field, track->layer);
}

/* A player that could be flipped must stay so, or the sprite could not be exported. */
static bool
accept (const WyrmTrack *track, Proposal *proposal, int top, int bottom)
{
  if (!wyrm_track_route (proposal->rows, track->frame->shape, wyrm_sprite_max_step (track->sprite),
                         top, bottom))
    return false;

  const size_t size = sizeof (WyrmRow) * track->frame->shape.height;
  const Proposal old = propose (track);
  const bool had_mirror = has_mirror (track);

  memcpy (track->rows, proposal->rows, size);
  if (had_mirror && !has_mirror (track)) {
    memcpy (track->rows, old.rows, size);
    return false;
  }
  update_sketch (track->frame, top, bottom);
  return true;
}

bool
wyrm_track_light (const WyrmTrack *track, int x, int y)
{
  const WyrmRow old = track->rows[y];
  const int pixel = (int) floor ((double) (x - old.left) / old.width);
  /* Pixels by which the left edge must move for the byte to cover x. */
  const int slide =
      wyrm_row_bit_at (&old, x) != 0 ? 0 : pixel - CLAMP (pixel, 0, WYRM_PLAYER_BITS - 1);
  const int distance = MIN (ABS (slide), WYRM_PLAYER_BITS);
  const uint8_t kept = slide > 0 ? old.bits << distance : old.bits >> distance;

  if (old.bits & wyrm_row_bit_at (&old, x))
    return true;
  if ((slide > 0 ? kept >> distance : kept << distance) != old.bits ||
      (slide != 0 && !wyrm_sprite_shifts (track->sprite)))
    return false;

  Proposal proposal = propose (track);
  WyrmRow *row = &proposal.rows[y];

  row->left += slide * old.width;
  row->bits = kept | wyrm_row_bit_at (row, x);
  return accept (track, &proposal, y, y);
}

void
wyrm_track_clear (const WyrmTrack *track, int x, int y)
{
  WyrmRow *row = &track->rows[y];

  if (row->bits & wyrm_row_bit_at (row, x)) {
    row->bits &= ~wyrm_row_bit_at (row, x);
    update_sketch (track->frame, y, y);
  }
}

bool
wyrm_track_shift (const WyrmTrack *track, int top, int bottom, int clocks)
{
  Proposal proposal = propose (track);

  for (int y = top; y <= bottom; y++)
    proposal.rows[y].left += clocks;
  return accept (track, &proposal, top, bottom);
}

bool
wyrm_track_slant (const WyrmTrack *track, int top, int bottom, int clocks)
{
  Proposal proposal = propose (track);

  for (int y = top; y < bottom; y++)
    proposal.rows[y].left += (int) lround ((double) clocks * (bottom - y) / (bottom - top));
  return accept (track, &proposal, top, bottom);
}

/* The row at another width, with its lit pixels about the same middle. The bits slide in their byte
 * to leave the player as near to its position as they can. */
static WyrmRow
widen_in_place (WyrmRow row, int width, int canvas_width)
{
  const int lead = WYRM_PLAYER_BITS - (int) g_bit_storage (row.bits);
  const int trail = g_bit_nth_lsf (row.bits, -1), n_pixels = WYRM_PLAYER_BITS - lead - trail;
  const int centered = row.left + lead * row.width + n_pixels * (row.width - width) / 2;
  const int first = MAX (MIN (centered, canvas_width - n_pixels * width), 0);
  const int new_lead = CLAMP ((int) lround ((double) (first - row.left) / width), 0, lead + trail);

  row.bits = (uint8_t) (row.bits << lead) >> new_lead;
  row.left = first - new_lead * width;
  row.width = width;
  return row;
}

bool
wyrm_track_set_width (const WyrmTrack *track, int top, int bottom, int width)
{
  Proposal in_place = propose (track), same_steps = in_place;

  for (int y = top; y <= bottom; y++) {
    const WyrmRow row = track->rows[y];

    if (row.copies != WYRM_COPIES_ONE && width != 1)
      return false;
    same_steps.rows[y] = wyrm_row_with_width (row, width);
    in_place.rows[y] = row.bits != 0 && row.width != width && wyrm_sprite_shifts (track->sprite)
                           ? widen_in_place (row, width, track->frame->shape.width)
                           : same_steps.rows[y];
  }
  return accept (track, &in_place, top, bottom) || accept (track, &same_steps, top, bottom);
}

bool
wyrm_track_set_copies (const WyrmTrack *track, int top, int bottom, int copies)
{
  Proposal proposal = propose (track);

  for (int y = top; y <= bottom; y++) {
    if (copies != WYRM_COPIES_ONE && proposal.rows[y].width != 1)
      return false;
    proposal.rows[y].copies = copies;
  }
  return accept (track, &proposal, top, bottom);
}

/* Moves a row to a position, and returns how many clocks its pixels move with it. */
static int
move_to_position (WyrmRow *row, int position)
{
  const int moved = position - wyrm_row_position (row);

  row->left += moved;
  if (row->bits == 0)
    return 0;

  const int lead = WYRM_PLAYER_BITS - (int) g_bit_storage (row->bits);
  const int pixels = (ABS (moved) + row->width / 2) >> __builtin_ctz (row->width);
  const int slide = moved > 0 ? -MIN (pixels, lead) : MIN (pixels, __builtin_ctz (row->bits));

  row->bits = slide < 0 ? row->bits << -slide : row->bits >> slide;
  return ABS (moved + slide * row->width);
}

bool
wyrm_track_straighten (const WyrmTrack *track, int top, int bottom, int position)
{
  Proposal proposal = propose (track);

  for (int y = top; y <= bottom; y++)
    move_to_position (&proposal.rows[y], position);
  return accept (track, &proposal, top, bottom);
}

gint64
wyrm_track_straightening_cost (const WyrmTrack *track, int top, int bottom, int position)
{
  gint64 cost = 0;

  for (int y = top; y <= bottom; y++) {
    WyrmRow row = track->rows[y];

    cost += move_to_position (&row, position);
    if (!wyrm_row_fits (&row, track->frame->shape.width))
      return G_MAXINT;
  }
  return cost;
}

/* What was painted in a row's old colour, shown or not, takes the new one, unless the other layer
 * shows it. Cells of two fields cannot be told apart so. */
static void
recolor_sketch (WyrmFrame *frame, int layer, int y, WyrmSwatchId old, WyrmSwatchId swatch)
{
  WyrmCell *cells = &frame->sketch[y * frame->shape.width];
  WyrmSwatchId own[WYRM_MAX_CANVAS_WIDTH], other[WYRM_MAX_CANVAS_WIDTH];

  wyrm_draw_row (frame, 0, y, 1U << layer, own);
  wyrm_draw_row (frame, 0, y, 1U << !layer, other);
  for (int x = 0; x < frame->shape.width; x++) {
    const bool is_others = other[x] != 0 && other[x] == old && (layer == 1 || own[x] == 0);

    if (cells[x].b == old && !is_others)
      cells[x] = wyrm_cell (swatch, swatch);
  }
}

static void
set_swatch_in (WyrmFrame *frame, const WyrmTrack *track, int top, int bottom, WyrmSwatchId swatch)
{
  bool changed = false;

  for (int y = top; y <= bottom; y++) {
    const WyrmSwatchId old = wyrm_layer_swatch (frame, track->field, track->layer, y);
    WyrmRow *row = &wyrm_frame_edit_rows (frame, track->field, track->layer)[y];

    if (old == swatch)
      continue;
    if (wyrm_layer_is_background (frame->shape, track->layer))
      wyrm_frame_set_background (frame, y, swatch);
    else if (frame->shape.kind != WYRM_KIND_PLAYERS)
      wyrm_frame_set_pixels (frame, y, wyrm_frame_pixels (frame, y), swatch);
    else
      row->swatch = swatch;
    if (frame->sketch != NULL && frame->shape.n_fields == 1)
      recolor_sketch (frame, track->layer, y, old, swatch);
    else if (row->bits != 0)
      update_sketch (frame, y, y);
    changed = true;
  }
  if (changed && frame->sketch != NULL)
    wyrm_frame_take_sketch (frame, frame->sketch);
}

void
wyrm_track_set_swatch (const WyrmTrack *track, int top, int bottom, WyrmSwatchId swatch)
{
  WyrmSprite *sprite = track->sprite;

  if (wyrm_layer_has_one_color (sprite, track->layer)) {
    top = 0;
    bottom = sprite->shape.height - 1;
  }
  set_swatch_in (track->frame, track, top, bottom, swatch);
  for (guint i = 0; wyrm_sprite_is_font (sprite) && i < sprite->frames->len; i++)
    set_swatch_in (wyrm_sprite_edit_frame (sprite, i), track, top, bottom, swatch);
}

void
wyrm_track_set_pinned (const WyrmTrack *track, int top, int bottom, bool pinned)
{
  for (int y = top; y <= bottom; y++)
    track->rows[y].pinned = pinned;
}
