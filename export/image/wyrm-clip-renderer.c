#include "export/image/wyrm-clip-renderer.h"

#include "model/wyrm-error.h"
#include "model/wyrm-playback.h"

#include <glib/gi18n.h>
#include <math.h>

/* Where the canvas starts along one axis, from the origin. */
static int
start_of (int size, int origin, bool flipped)
{
  return flipped ? origin - size : -origin;
}

static void
find_box (WyrmReel *reel)
{
  const WyrmSprite *sprite = reel->sprite;
  int left = G_MAXINT, top = G_MAXINT, right = G_MININT, bottom = G_MININT;

  for (guint i = 0; i < reel->clip->steps->len; i++) {
    const WyrmStep *step = wyrm_clip_step (reel->clip, i);
    const int x = start_of (sprite->shape.width, sprite->origin_x, step->flip_h);
    const int y = start_of (sprite->shape.height, sprite->origin_y, step->flip_v);

    left = MIN (left, x);
    top = MIN (top, y);
    right = MAX (right, x + sprite->shape.width);
    bottom = MAX (bottom, y + sprite->shape.height);
  }
  reel->left = left;
  reel->top = top;
  reel->n_clocks = right - left;
  reel->n_rows = bottom - top;
}

gboolean
wyrm_reel_init (WyrmReel *reel, const WyrmDocument *document, const WyrmExportOptions *options,
                GError **error)
{
  const WyrmSprite *sprite = wyrm_export_sprite (document, options);
  const WyrmId clip = options->animation.clip;

  *reel = (WyrmReel){
    .sprite = sprite,
    .clip = clip != 0 ? wyrm_sprite_find_clip (sprite, clip) : wyrm_sprite_clip (sprite, 0),
    .tv = options->tv,
    .alternates = options->animation.raw && sprite->shape.n_fields > 1,
  };
  if (reel->clip == NULL) {
    wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("no clip of “%s” has the id %u"), sprite->name,
               clip);
    return FALSE;
  }
  wyrm_inks_init (&reel->inks, document,
                  options->palette ? options->palette : wyrm_palette_default (), options->tv);
  find_box (reel);
  return TRUE;
}

/* Returns the pixels of one picture. */
static gint64
set_scale (WyrmReel *reel, int scale)
{
  reel->scale = scale;
  reel->width = (int) lround (reel->n_clocks * scale * wyrm_tv_info (reel->tv)->pixel_aspect);
  reel->height = reel->n_rows * reel->sprite->row_scanlines * scale;
  return (gint64) reel->width * reel->height;
}

gboolean
wyrm_reel_fit (WyrmReel *reel, int scale, int n_pictures, int limit, GError **error)
{
  g_return_val_if_fail (scale >= 0 && scale <= WYRM_MAX_SCALE, FALSE);

  const int most = MIN (limit / n_pictures, WYRM_MAX_PICTURE_PIXELS);
  int fitting = scale != 0 ? scale : WYRM_USUAL_SCALE;

  while (fitting > 0 && set_scale (reel, fitting) > most)
    fitting--;
  if (fitting == 0)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("clip “%s” passes the limit of %d pixels at any scale; shorten it"),
                      reel->clip->name, limit);
  if (fitting < scale)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("at scale %d, clip “%s” passes the limit of %d pixels; use a scale of %d "
                         "or less"),
                      scale, reel->clip->name,
                      most < WYRM_MAX_PICTURE_PIXELS ? limit : WYRM_MAX_PICTURE_PIXELS, fitting);
  return TRUE;
}

const WyrmStep *
wyrm_reel_step (const WyrmReel *reel, int position)
{
  return wyrm_clip_step (reel->clip, wyrm_clip_step_index (reel->clip, position));
}

void
wyrm_reel_draw (const WyrmReel *reel, int position, int field, WyrmRgb *cells)
{
  const WyrmStep *step = wyrm_reel_step (reel, position);
  const WyrmFrame *frame = wyrm_sprite_find_frame (reel->sprite, step->frame);
  const int width = frame->shape.width, height = frame->shape.height;
  const int left = start_of (width, reel->sprite->origin_x, step->flip_h) - reel->left;
  const int top = start_of (height, reel->sprite->origin_y, step->flip_v) - reel->top;
  WyrmCell row[WYRM_MAX_CANVAS_WIDTH];

  for (int i = 0; i < reel->n_clocks * reel->n_rows; i++)
    cells[i] = reel->inks.rgb[0] | WYRM_UNLIT;
  for (int y = 0; y < height; y++) {
    WyrmRgb *out = &cells[(top + (step->flip_v ? height - 1 - y : y)) * reel->n_clocks + left];

    wyrm_draw_cell_row (frame, reel->alternates ? field : WYRM_ALL_FIELDS, y, WYRM_ALL_PLAYERS,
                        row);
    for (int x = 0; x < width; x++) {
      if (row[x].b != 0)
        out[step->flip_h ? width - 1 - x : x] = wyrm_inks_cell (&reel->inks, row[x]);
    }
  }
}
