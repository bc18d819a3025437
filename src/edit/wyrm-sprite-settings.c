#include "edit/wyrm-sprite-settings.h"

#include "edit/wyrm-layer.h"
#include "edit/wyrm-reshape.h"
#include "edit/wyrm-track.h"
#include "model/wyrm-draw.h"
#include "model/wyrm-error.h"
#include "solve/fit/wyrm-fit-sprite.h"

#include <glib/gi18n.h>

WyrmSpriteSettings
wyrm_sprite_settings_get (const WyrmSprite *sprite)
{
  return (WyrmSpriteSettings){
    sprite->shape.n_players, sprite->shape.n_fields, sprite->pixel_width, sprite->row_scanlines,
    sprite->free_widths,     sprite->never_flipped,  sprite->rules
  };
}

/* Whether every row has the same copies, and more than one. */
static bool
is_pattern (int copies)
{
  return copies != WYRM_COPIES_ONE && copies != WYRM_COPIES_BY_ROW;
}

static bool
has_flipped_steps (const WyrmSprite *sprite)
{
  bool found = false;

  for (guint c = 0; c < sprite->clips->len; c++) {
    const WyrmClip *clip = wyrm_sprite_clip (sprite, c);

    for (guint i = 0; i < clip->steps->len; i++)
      found |= wyrm_clip_step (clip, i)->flip_h || wyrm_clip_step (clip, i)->flip_v;
  }
  return found;
}

static gboolean
check_settings (const WyrmSprite *sprite, const WyrmSpriteSettings *settings, bool keeps_size,
                GError **error)
{
  if (is_pattern (settings->rules.copies) && settings->pixel_width != 1)
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                      _ ("The console draws copies only at single width."));
  if (settings->rules.halves == WYRM_HALVES_REPEAT && sprite->shape.width != WYRM_MAX_CANVAS_WIDTH)
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                      _ ("Only a playfield of 40 columns can repeat its halves."));
  if (settings->never_flipped && has_flipped_steps (sprite))
    return wyrm_fail (error, WYRM_ERROR_IMPOSSIBLE,
                      _ ("Some of this sprite’s steps are flipped. Unflip them first."));
  if (!keeps_size && sprite->shape.height * settings->row_scanlines > WYRM_MAX_SCANLINES)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("The canvas would be %d scanlines tall, but the limit is %d."),
                      sprite->shape.height * settings->row_scanlines, WYRM_MAX_SCANLINES);
  return TRUE;
}

static gboolean
check_width (int width, GError **error)
{
  return width <= WYRM_MAX_CANVAS_WIDTH ||
         wyrm_fail (error, WYRM_ERROR_LIMIT,
                    _ ("The canvas would be %d clocks wide, but the limit is %d."), width,
                    WYRM_MAX_CANVAS_WIDTH);
}

/* Gives every row the same copies, and the canvas the room that they take. */
static gboolean
change_copies (WyrmSprite *sprite, int copies, GError **error)
{
  WyrmReshape reshape = { .shape = sprite->shape };
  const int added = wyrm_copies_reach (copies) - wyrm_copies_reach (sprite->rules.copies);

  reshape.shape.width = MAX (sprite->shape.width + added, 1);
  if (!check_width (reshape.shape.width, error))
    return FALSE;
  sprite->rules.copies = copies;
  for (guint i = 0; i < sprite->frames->len; i++) {
    WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, i);

    g_clear_pointer (&frame->sketch, g_free);
    for (int n = 0; n < wyrm_frame_n_rows (frame); n++)
      frame->rows[n].copies = frame->rows[n].width == 1 ? copies : WYRM_COPIES_ONE;
  }
  wyrm_reshape_carry (sprite, &reshape);
  wyrm_reshape_origin (sprite, CLAMP (sprite->origin_x + added / 2, 0, reshape.shape.width),
                       sprite->origin_y);
  return TRUE;
}

static gboolean
change_pixel_width (WyrmSprite *sprite, int pixel_width, GError **error)
{
  if (!check_width (sprite->shape.width * pixel_width / sprite->pixel_width, error))
    return FALSE;
  wyrm_reshape_stretch (sprite, pixel_width);
  return TRUE;
}

/* Makes the changes that leave every byte as it is. Only single width has copies, so they are
 * removed before the pixels widen, and added after they narrow. */
static gboolean
resize_canvas (WyrmSprite *sprite, const WyrmSpriteSettings *settings, GError **error)
{
  const int copies = settings->rules.copies;
  const bool recopies = copies != sprite->rules.copies && copies != WYRM_COPIES_BY_ROW &&
                        sprite->rules.copies != WYRM_COPIES_BY_ROW;
  const bool widens = settings->pixel_width > sprite->pixel_width;

  if (widens && is_pattern (sprite->rules.copies) &&
      !change_copies (sprite, WYRM_COPIES_ONE, error))
    return FALSE;
  if (settings->pixel_width != sprite->pixel_width &&
      !change_pixel_width (sprite, settings->pixel_width, error))
    return FALSE;
  return !recopies || change_copies (sprite, copies, error);
}

static bool
needs_fit (const WyrmSprite *sprite)
{
  const WyrmSolveOptions options = wyrm_solve_options (sprite);

  for (guint i = 0; i < sprite->frames->len; i++) {
    if (wyrm_reshape_needs_fit (wyrm_sprite_frame (sprite, i), &options))
      return true;
  }
  return false;
}

/* Gives every row the sprite's pixel width, leaving the picture to the sketch. */
static void
reset_widths (WyrmSprite *sprite)
{
  for (guint i = 0; i < sprite->frames->len; i++) {
    WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, i);
    WyrmCell *sketch = wyrm_draw_sketch (frame);

    for (int n = 0; n < wyrm_frame_n_rows (frame); n++) {
      WyrmRow *row = &frame->rows[n];

      if (row->width != sprite->pixel_width && !row->pinned) {
        *row = wyrm_row_with_width (*row, sprite->pixel_width);
        row->copies = WYRM_COPIES_ONE;
      }
    }
    wyrm_frame_take_sketch (frame, sketch);
  }
}

static WyrmSwatchId
commonest_swatch (const WyrmFrame *frame, int layer)
{
  int counts[WYRM_MAX_SWATCHES + 1] = { 0 };
  WyrmSwatchId best = wyrm_layer_swatch (frame, 0, layer, 0);

  for (int y = 0; y < frame->shape.height; y++) {
    const WyrmSwatchId swatch = wyrm_layer_swatch (frame, 0, layer, y);

    counts[swatch] +=
        wyrm_layer_is_background (frame->shape, layer) || wyrm_layer_is_lit (frame, layer, y, y);
    best = counts[swatch] > counts[best] ? swatch : best;
  }
  return best;
}

/* The solver would drop the rows of other colours, where an artist wants to keep the shape. */
static void
merge_colors (WyrmSprite *sprite)
{
  for (int layer = 0; layer < wyrm_shape_n_layers (sprite->shape); layer++) {
    for (guint i = 0; wyrm_layer_has_one_color (sprite, layer) && i < sprite->frames->len; i++) {
      const WyrmTrack track = wyrm_track (sprite, i, 0, layer);

      wyrm_track_set_swatch (&track, 0, 0, commonest_swatch (track.frame, layer));
    }
  }
}

/* A copy of a sprite with the sketches of another of its shape. */
static WyrmSprite *
with_sketches_of (const WyrmSprite *sprite, const WyrmSprite *wanted)
{
  WyrmSprite *copy = wyrm_sprite_copy (sprite);

  for (guint i = 0; i < copy->frames->len; i++)
    wyrm_frame_take_sketch (wyrm_sprite_edit_frame (copy, i),
                            wyrm_draw_sketch (wyrm_sprite_frame (wanted, i)));
  return copy;
}

gboolean
wyrm_sprite_settings_apply (WyrmSprite *sprite, WyrmSpriteSettings settings, bool keeps_size,
                            WyrmSprite **compared, WyrmProgress *progress, GError **error)
{
  const WyrmSpriteSettings old = wyrm_sprite_settings_get (sprite);

  settings.rules.player *= settings.n_players == 1;
  settings.free_widths &=
      settings.rules.widths == WYRM_BY_ROW && !is_pattern (settings.rules.copies);
  if (!check_settings (sprite, &settings, keeps_size, error) ||
      (wyrm_fit_is_due (sprite) && !wyrm_fit_sprite (sprite, NULL, progress, error)) ||
      (!keeps_size && !resize_canvas (sprite, &settings, error)))
    return FALSE;

  const bool resets_widths =
      settings.pixel_width != sprite->pixel_width || (old.free_widths && !settings.free_widths);
  WyrmReshape reshape = { .shape = sprite->shape };

  reshape.shape.n_players = settings.n_players;
  reshape.shape.n_fields = settings.n_fields;
  if (keeps_size) {
    reshape.shape.height =
        MAX (sprite->shape.height * old.row_scanlines / settings.row_scanlines, 1);
    reshape.stretches_rows = true;
  }
  wyrm_reshape_carry (sprite, &reshape);
  sprite->pixel_width = settings.pixel_width;
  sprite->row_scanlines = settings.row_scanlines;
  sprite->free_widths = settings.free_widths;
  sprite->never_flipped = settings.never_flipped;
  sprite->rules = settings.rules;
  if (resets_widths)
    reset_widths (sprite);

  g_autoptr (WyrmSprite) wanted = wyrm_sprite_copy (sprite);
  const bool is_changed = memcmp (&settings, &old, sizeof old) != 0;

  if (settings.n_players == 1 && settings.n_fields == 1)
    merge_colors (sprite);
  if (is_changed && (resets_widths || needs_fit (sprite)) &&
      !wyrm_fit_sprite (sprite, NULL, progress, error))
    return FALSE;
  if (compared != NULL)
    *compared = with_sketches_of (sprite, wanted);
  return TRUE;
}
