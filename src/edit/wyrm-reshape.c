#include "edit/wyrm-reshape.h"

#include "edit/wyrm-grid.h"
#include "edit/wyrm-track.h"
#include "model/wyrm-draw.h"
#include "solve/wyrm-orient.h"

/* The old row that a new one comes from, which may not exist, or -1 for an inserted one. */
static int
source_row (const WyrmReshape *reshape, int old_height, int y)
{
  if (reshape->stretches_rows)
    return (2 * y + 1) * old_height / (2 * reshape->shape.height);
  if (y < reshape->at_row)
    return y;
  return y < reshape->at_row + reshape->added_rows ? -1 : y - reshape->added_rows;
}

static int
target_row (const WyrmReshape *reshape, int old_height, int y)
{
  if (reshape->stretches_rows)
    return y * reshape->shape.height / old_height;
  return y < reshape->at_row ? y : MAX (y + reshape->added_rows, reshape->at_row);
}

/* The old row whose colours and position a new one takes. Returns whether it takes its bits too. */
static bool
model_row (const WyrmReshape *reshape, int old_height, int y, int *model)
{
  const int source = source_row (reshape, old_height, y);

  *model = CLAMP (source >= 0 ? source : reshape->at_row, 0, old_height - 1);
  return *model == source;
}

/* The index of the old cell that a new one comes from, or -1. */
static int
source_cell (const WyrmReshape *reshape, WyrmShape old, int index)
{
  const int x = index % reshape->shape.width - reshape->dx;
  const int y = source_row (reshape, old.height, index / reshape->shape.width);

  return x >= 0 && x < old.width && y >= 0 && y < old.height ? y * old.width + x : -1;
}

/* Drops the pixels that leave the canvas in any copy. */
static void
crop_row (WyrmRow *row, int canvas_width)
{
  const int position = wyrm_row_position (row);

  for (int bit = 0; bit < WYRM_PLAYER_BITS; bit++) {
    if (row->left + bit * row->width < 0 ||
        row->left + (bit + 1) * row->width + wyrm_copies_reach (row->copies) > canvas_width)
      row->bits &= ~(0x80 >> bit);
  }
  row->left +=
      CLAMP (position, -WYRM_MAX_OVERHANG, canvas_width + WYRM_MAX_OVERHANG - 1) - position;
}

static void
carry_rows (WyrmRow *rows, const WyrmRow *old, int old_height, const WyrmReshape *reshape)
{
  for (int y = 0, model; y < reshape->shape.height; y++) {
    const bool is_old = model_row (reshape, old_height, y, &model);

    rows[y] = old[model];
    rows[y].left += reshape->dx;
    if (!is_old) {
      rows[y].bits = 0;
      rows[y].pinned = false;
    }
    crop_row (&rows[y], reshape->shape.width);
  }
}

static void
carry_players (WyrmFrame *frame, const WyrmFrame *old, const WyrmReshape *reshape, int max_step)
{
  const WyrmShape shape = frame->shape;

  for (int field = 0; field < shape.n_fields; field++) {
    for (int player = 0; player < MIN (shape.n_players, old->shape.n_players); player++) {
      WyrmRow *rows = wyrm_frame_edit_rows (frame, field, player);

      carry_rows (rows, wyrm_frame_rows (old, field % old->shape.n_fields, player),
                  old->shape.height, reshape);
      wyrm_track_route (rows, shape, max_step, 0, -1);
    }
  }
}

/* For the kinds that are not players, whose columns come and go at both sides alike. */
static void
carry_pixels (WyrmFrame *frame, const WyrmFrame *old, const WyrmReshape *reshape)
{
  const int added = (wyrm_shape_n_pixels (frame->shape) - wyrm_shape_n_pixels (old->shape)) / 2;

  for (int y = 0, model; y < frame->shape.height; y++) {
    const uint64_t pixels =
        model_row (reshape, old->shape.height, y, &model) ? wyrm_frame_pixels (old, model) : 0;

    wyrm_frame_set_pixels (frame, y, added > 0 ? pixels << added : pixels >> -added,
                           old->rows[model].swatch);
    if (wyrm_kinds[frame->shape.kind].has_background)
      wyrm_frame_set_background (frame, y, wyrm_frame_background (old, model));
  }
}

static void
carry_sketch (WyrmFrame *frame, const WyrmFrame *old, const WyrmReshape *reshape)
{
  g_autofree WyrmCell *cells = wyrm_draw_sketch (old);
  WyrmCell *sketch = wyrm_draw_cells (frame);

  for (int i = 0; i < frame->shape.width * frame->shape.height; i++) {
    const int source = source_cell (reshape, old->shape, i);

    if (source >= 0)
      sketch[i] = cells[source];
    if (frame->shape.n_fields == 1)
      sketch[i].a = sketch[i].b;
  }
  wyrm_frame_take_sketch (frame, sketch);
}

static void
protect_cell (WyrmFrame *frame, int index)
{
  wyrm_frame_protect (
      frame, (WyrmRect){ index % frame->shape.width, index / frame->shape.width, 1, 1 }, true);
}

static void
carry_protection (WyrmFrame *frame, const WyrmFrame *old, const WyrmReshape *reshape)
{
  g_clear_pointer (&frame->protection, g_free);
  for (int i = 0; old->protection != NULL && i < frame->shape.width * frame->shape.height; i++) {
    const int source = source_cell (reshape, old->shape, i);

    if (source >= 0 && old->protection[source])
      protect_cell (frame, i);
  }
}

static void
carry_points (WyrmSprite *sprite, const WyrmReshape *reshape, int origin_x, int origin_y)
{
  for (guint c = 0; c < sprite->clips->len; c++) {
    WyrmClip *clip = wyrm_sprite_clip (sprite, c);

    for (guint i = 0; i < clip->steps->len; i++) {
      WyrmStep *step = wyrm_clip_step (clip, i);
      const int x = sprite->origin_x + step->launch_x + reshape->dx;
      const int y = target_row (reshape, sprite->shape.height, sprite->origin_y + step->launch_y);

      step->launch_x = CLAMP (x, 0, reshape->shape.width - 1) - origin_x;
      step->launch_y = CLAMP (y, 0, reshape->shape.height - 1) - origin_y;
    }
  }
  sprite->origin_x = origin_x;
  sprite->origin_y = origin_y;
}

void
wyrm_reshape_origin (WyrmSprite *sprite, int x, int y)
{
  carry_points (sprite, &(WyrmReshape){ .shape = sprite->shape }, x, y);
}

void
wyrm_reshape_carry (WyrmSprite *sprite, const WyrmReshape *wanted)
{
  const WyrmShape old_shape = sprite->shape, shape = wanted->shape;
  WyrmReshape reshape = *wanted;

  if (shape.kind != WYRM_KIND_PLAYERS)
    reshape.dx = (shape.width - old_shape.width) / 2;
  carry_points (sprite, &reshape, CLAMP (sprite->origin_x + reshape.dx, 0, shape.width),
                MIN (target_row (&reshape, old_shape.height, sprite->origin_y), shape.height));
  sprite->shape = shape;
  if (sprite->rules.halves == WYRM_HALVES_REPEAT && shape.width != WYRM_MAX_CANVAS_WIDTH)
    sprite->rules.halves = WYRM_HALVES_SEPARATE;
  for (guint i = 0; i < sprite->frames->len; i++) {
    const WyrmFrame *old = wyrm_sprite_frame (sprite, i);
    WyrmFrame *frame = wyrm_frame_new (shape, sprite->pixel_width, old->rows[0].swatch);

    if (shape.kind == WYRM_KIND_PLAYERS)
      carry_players (frame, old, &reshape, wyrm_sprite_max_step (sprite));
    else
      carry_pixels (frame, old, &reshape);
    carry_sketch (frame, old, &reshape);
    carry_protection (frame, old, &reshape);
    wyrm_sprite_replace_frame (sprite, i, frame);
  }
}

bool
wyrm_reshape_needs_fit (const WyrmFrame *frame, const WyrmSolveOptions *options)
{
  const WyrmShape shape = frame->shape;

  for (int i = 0; options->mirrorable && i < shape.n_fields * shape.n_players; i++) {
    if (!wyrm_player_has_mirror (frame, i / shape.n_players, i % shape.n_players))
      return true;
  }
  return frame->sketch != NULL || !wyrm_solve_is_legal (frame, options);
}

void
wyrm_reshape_sprite (WyrmSprite *sprite, const WyrmReshape *reshape)
{
  wyrm_reshape_carry (sprite, reshape);

  const WyrmSolveOptions options = wyrm_solve_options (sprite);

  for (guint i = 0; i < sprite->frames->len; i++) {
    WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, i);

    if (wyrm_reshape_needs_fit (frame, &options)) {
      g_autofree WyrmCell *sketch = wyrm_draw_sketch (frame);

      wyrm_fit_later (frame, sketch, &options);
    }
  }
}

/* Rounds down, also left of the canvas. */
static int
stretched (int clocks, int from, int to)
{
  return clocks * to >> g_bit_nth_lsf (from, -1);
}

static void
stretch_rows (WyrmRow *rows, const WyrmSprite *sprite, int from, int to)
{
  const WyrmShape shape = sprite->shape;
  const int max_step = wyrm_sprite_max_step (sprite);

  for (int y = 0; y < shape.height; y++) {
    WyrmRow *row = &rows[y];
    const int width = CLAMP (stretched (row->width, from, to), 1, 4);

    /* Positions are stretched as if every row had the sprite's width, so that equal ones stay so.
     */
    row->left = stretched (wyrm_row_position (row) + (from > 1), from, to) - (to > 1) + (width > 1);
    row->width = width;
    row->copies = width == 1 ? row->copies : WYRM_COPIES_ONE;
  }
  if (wyrm_sprite_shifts (sprite) && wyrm_track_route (rows, shape, max_step, 0, -1))
    return;
  for (int y = 0; y < shape.height; y++) {
    const int step = y > 0 ? wyrm_row_position (&rows[y]) - wyrm_row_position (&rows[y - 1]) : 0;

    rows[y].left += CLAMP (step, -WYRM_MAX_STEP, max_step) - step;
    crop_row (&rows[y], shape.width);
  }
}

void
wyrm_reshape_stretch (WyrmSprite *sprite, int pixel_width)
{
  const int from = sprite->pixel_width, old_width = sprite->shape.width;

  sprite->pixel_width = pixel_width;
  sprite->shape.width = (old_width * pixel_width + from - 1) / from;
  sprite->origin_x = stretched (sprite->origin_x, from, pixel_width);
  for (guint c = 0; c < sprite->clips->len; c++) {
    WyrmClip *clip = wyrm_sprite_clip (sprite, c);

    for (guint i = 0; i < clip->steps->len; i++)
      wyrm_clip_step (clip, i)->launch_x =
          stretched (wyrm_clip_step (clip, i)->launch_x, from, pixel_width);
  }

  const WyrmShape shape = sprite->shape;

  for (guint i = 0; i < sprite->frames->len; i++) {
    const WyrmFrame *old = wyrm_sprite_frame (sprite, i);
    WyrmFrame *frame = wyrm_frame_new (shape, pixel_width, 0);

    memcpy (frame->rows, old->rows, sizeof (WyrmRow) * wyrm_frame_n_rows (old));
    for (int n = 0; n < wyrm_frame_n_rows (frame); n += shape.height)
      stretch_rows (&frame->rows[n], sprite, from, pixel_width);
    for (int n = 0; old->protection != NULL && n < shape.width * shape.height; n++) {
      if (old->protection[n / shape.width * old_width + n % shape.width * from / pixel_width])
        protect_cell (frame, n);
    }
    wyrm_sprite_replace_frame (sprite, i, frame);
  }
}

static void
swap_rows (WyrmRow *first, WyrmRow *second)
{
  const WyrmRow row = *first;

  *first = *second;
  *second = row;
}

void
wyrm_reshape_swap_players (WyrmSprite *sprite)
{
  for (guint i = 0; i < sprite->frames->len; i++) {
    WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, i);
    const unsigned locked = frame->unfitted.locked_players;

    frame->unfitted.locked_players = (locked & 1) << 1 | locked >> 1;
    for (int field = 0; field < sprite->shape.n_fields; field++) {
      for (int y = 0; y < sprite->shape.height; y++)
        swap_rows (&wyrm_frame_edit_rows (frame, field, 0)[y],
                   &wyrm_frame_edit_rows (frame, field, 1)[y]);
    }
  }
}

/* Whether a track is that of one of the players in a bit mask. A background is not. */
static bool
is_among (WyrmShape shape, int track, unsigned players)
{
  if (shape.kind == WYRM_KIND_PLAYERS)
    return players >> track % shape.n_players & 1;
  return players & 1 && track < wyrm_shape_n_pixels (shape) / WYRM_PLAYER_BITS;
}

void
wyrm_reshape_move_rows (WyrmSprite *sprite, guint frame_index, unsigned players, int dx, int dy)
{
  WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, frame_index);
  const WyrmShape shape = frame->shape;
  const int shift = wyrm_sprite_shifts (sprite) ? dx : 0;
  g_autoptr (WyrmFrame) old = wyrm_frame_copy (frame);

  for (int i = 0; i < wyrm_frame_n_rows (frame); i += shape.height) {
    if (!is_among (shape, i / shape.height, players))
      continue;
    carry_rows (&frame->rows[i], &old->rows[i], shape.height,
                &(WyrmReshape){ shape, shift, .added_rows = dy });
    for (WyrmRow *row = &frame->rows[i]; row < &frame->rows[i + shape.height]; row++) {
      const int slide = CLAMP ((dx - shift) / row->width, -WYRM_PLAYER_BITS, WYRM_PLAYER_BITS);

      row->bits = slide < 0 ? row->bits << -slide : row->bits >> slide;
    }
  }
  carry_protection (frame, old, &(WyrmReshape){ shape, dx, .added_rows = dy });
}

void
wyrm_reshape_flip_rows (WyrmSprite *sprite, guint frame_index, unsigned players, bool horizontally)
{
  WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, frame_index);
  const WyrmShape shape = frame->shape;
  g_autofree bool *protection = g_steal_pointer (&frame->protection);

  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    WyrmRow *row = &frame->rows[i];
    const int y = i % shape.height, left = row->left;

    if (!is_among (shape, i / shape.height, players))
      continue;
    if (horizontally) {
      *row = wyrm_row_mirror (row, 0);
      row->left = wyrm_sprite_shifts (sprite) ? row->left + shape.width : left;
      crop_row (row, shape.width);
    } else if (y < shape.height / 2) {
      swap_rows (row, row + shape.height - 1 - 2 * y);
    }
  }
  for (int i = 0; protection != NULL && i < shape.width * shape.height; i++) {
    const int x = i % shape.width, y = i / shape.width;

    if (protection[i])
      protect_cell (frame, horizontally ? i - x + shape.width - 1 - x
                                        : (shape.height - 1 - y) * shape.width + x);
  }
}
