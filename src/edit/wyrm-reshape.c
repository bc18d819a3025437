#include "edit/wyrm-reshape.h"

#include "edit/wyrm-track.h"
#include "model/wyrm-draw.h"

/* The old row that a new one comes from, which may not exist, or -1 for an inserted one. */
static int
source_row (const WyrmReshape *reshape, int y)
{
  if (y < reshape->at_row)
    return y;
  return y < reshape->at_row + reshape->added_rows ? -1 : y - reshape->added_rows;
}

static int
target_row (const WyrmReshape *reshape, int y)
{
  return y < reshape->at_row ? y : MAX (y + reshape->added_rows, reshape->at_row);
}

/* Drops the pixels that leave the canvas. */
static void
crop_row (WyrmRow *row, int canvas_width)
{
  for (int bit = 0; bit < WYRM_PLAYER_BITS; bit++) {
    if (row->left + bit * row->width < 0 || row->left + (bit + 1) * row->width > canvas_width)
      row->bits &= ~(0x80 >> bit);
  }
  row->left = CLAMP (row->left, -WYRM_MAX_OVERHANG, canvas_width + WYRM_MAX_OVERHANG);
}

static void
carry_rows (WyrmRow *rows, const WyrmRow *old, int old_height, const WyrmReshape *reshape)
{
  for (int y = 0; y < reshape->shape.height; y++) {
    const int source = source_row (reshape, y);

    rows[y] = old[CLAMP (source >= 0 ? source : reshape->at_row, 0, old_height - 1)];
    rows[y].left += reshape->dx;
    if (source < 0 || source >= old_height) {
      rows[y].bits = 0;
      rows[y].pinned = false;
    }
    crop_row (&rows[y], reshape->shape.width);
  }
}

static WyrmCell *
carry_sketch (const WyrmFrame *old, const WyrmReshape *reshape)
{
  const WyrmShape shape = reshape->shape;
  g_autofree WyrmCell *cells = wyrm_draw_sketch (old);
  WyrmCell *sketch = g_new0 (WyrmCell, shape.width * shape.height);

  for (int i = 0; i < shape.width * shape.height; i++) {
    const int x = i % shape.width - reshape->dx, y = source_row (reshape, i / shape.width);

    if (x >= 0 && x < old->shape.width && y >= 0 && y < old->shape.height)
      sketch[i] = cells[y * old->shape.width + x];
    if (shape.n_fields == 1)
      sketch[i].a = sketch[i].b;
  }
  return sketch;
}

static WyrmFrame *
reshape_frame (const WyrmFrame *old, WyrmSolver *solver, const WyrmSolveOptions *options,
               const WyrmReshape *reshape)
{
  const WyrmShape shape = reshape->shape;
  WyrmFrame *frame = wyrm_frame_new (shape, options->pixel_width, old->rows[0].swatch);
  bool legal = true;

  for (int field = 0; field < shape.n_fields; field++) {
    for (int player = 0; player < MIN (shape.n_players, old->shape.n_players); player++) {
      WyrmRow *rows = wyrm_frame_edit_rows (frame, field, player);

      carry_rows (rows, wyrm_frame_rows (old, field % old->shape.n_fields, player),
                  old->shape.height, reshape);
      legal &= wyrm_track_route (rows, shape, options->max_step, 0, -1);
    }
  }
  wyrm_frame_take_sketch (frame, carry_sketch (old, reshape));
  if (!legal || frame->sketch != NULL || options->reset_widths) {
    g_autofree WyrmCell *sketch = wyrm_draw_sketch (frame);

    wyrm_solver_fit (solver, frame, sketch, options);
  }
  return frame;
}

static void
carry_points (WyrmSprite *sprite, const WyrmReshape *reshape, int origin_x, int origin_y)
{
  for (guint c = 0; c < sprite->clips->len; c++) {
    WyrmClip *clip = wyrm_sprite_clip (sprite, c);

    for (guint i = 0; i < clip->steps->len; i++) {
      WyrmStep *step = wyrm_clip_step (clip, i);
      const int x = sprite->origin_x + step->launch_x + reshape->dx;
      const int y = target_row (reshape, sprite->origin_y + step->launch_y);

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

static void
reshape_frames (WyrmSprite *sprite, WyrmSolver *solver, const WyrmReshape *reshape,
                bool reset_widths)
{
  WyrmSolveOptions options = wyrm_solve_options (sprite);

  options.reset_widths = reset_widths;
  sprite->shape = reshape->shape;
  for (guint i = 0; i < sprite->frames->len; i++)
    wyrm_sprite_replace_frame (
        sprite, i, reshape_frame (wyrm_sprite_frame (sprite, i), solver, &options, reshape));
}

void
wyrm_reshape_sprite (WyrmSprite *sprite, WyrmSolver *solver, const WyrmReshape *reshape)
{
  carry_points (sprite, reshape, CLAMP (sprite->origin_x + reshape->dx, 0, reshape->shape.width),
                MIN (target_row (reshape, sprite->origin_y), reshape->shape.height));
  reshape_frames (sprite, solver, reshape, false);
}

void
wyrm_reshape_hardware (WyrmSprite *sprite, WyrmSolver *solver, WyrmHardware hardware)
{
  const WyrmReshape reshape = { .shape = { sprite->shape.width, sprite->shape.height,
                                           hardware.n_players, hardware.n_fields } };
  const bool reset_widths =
      hardware.pixel_width != sprite->pixel_width || (sprite->free_widths && !hardware.free_widths);
  const bool differs = reset_widths || hardware.free_widths != sprite->free_widths ||
                       hardware.never_flipped != sprite->never_flipped ||
                       memcmp (&reshape.shape, &sprite->shape, sizeof (WyrmShape)) != 0;

  sprite->pixel_width = hardware.pixel_width;
  sprite->free_widths = hardware.free_widths;
  sprite->never_flipped = hardware.never_flipped;
  if (differs)
    reshape_frames (sprite, solver, &reshape, reset_widths);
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

    for (int field = 0; field < sprite->shape.n_fields; field++) {
      for (int y = 0; y < sprite->shape.height; y++)
        swap_rows (&wyrm_frame_edit_rows (frame, field, 0)[y],
                   &wyrm_frame_edit_rows (frame, field, 1)[y]);
    }
  }
}

void
wyrm_reshape_move_rows (WyrmFrame *frame, unsigned players, int dx, int dy)
{
  const WyrmShape shape = frame->shape;
  g_autoptr (WyrmFrame) old = wyrm_frame_copy (frame);

  for (int i = 0; i < shape.n_fields * shape.n_players; i++) {
    if (players & 1U << i % shape.n_players)
      carry_rows (&frame->rows[i * shape.height], &old->rows[i * shape.height], shape.height,
                  &(WyrmReshape){ shape, dx, 0, dy });
  }
}

void
wyrm_reshape_flip_rows (WyrmFrame *frame, unsigned players, bool horizontally)
{
  const WyrmShape shape = frame->shape;

  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    WyrmRow *row = &frame->rows[i];
    const int y = i % shape.height;

    if (!(players & 1U << i / shape.height % shape.n_players))
      continue;
    if (horizontally) {
      *row = wyrm_row_mirror (row, 0);
      row->left += shape.width;
      crop_row (row, shape.width);
    } else if (y < shape.height / 2) {
      swap_rows (row, row + shape.height - 1 - 2 * y);
    }
  }
}
