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
find_box (WyrmClipRenderer *renderer)
{
  const WyrmSprite *sprite = renderer->sprite;
  int left = G_MAXINT, top = G_MAXINT, right = G_MININT, bottom = G_MININT;

  for (guint i = 0; i < renderer->clip->steps->len; i++) {
    const WyrmStep *step = wyrm_clip_step (renderer->clip, i);
    const int x = start_of (sprite->shape.width, sprite->origin_x, step->flip_h);
    const int y = start_of (sprite->shape.height, sprite->origin_y, step->flip_v);

    left = MIN (left, x);
    top = MIN (top, y);
    right = MAX (right, x + sprite->shape.width);
    bottom = MAX (bottom, y + sprite->shape.height);
  }
  renderer->left = left;
  renderer->top = top;
  renderer->n_clocks = right - left;
  renderer->n_rows = bottom - top;
}

gboolean
wyrm_clip_renderer_init (WyrmClipRenderer *renderer, const WyrmDocument *document,
                         const WyrmExportOptions *options, GError **error)
{
  const WyrmSprite *sprite = wyrm_export_sprite (document, options);
  const WyrmId clip = options->animation.clip;

  *renderer = (WyrmClipRenderer){
    .sprite = sprite,
    .clip = clip != 0 ? wyrm_sprite_find_clip (sprite, clip) : wyrm_sprite_clip (sprite, 0),
    .tv = options->tv,
    .alternates = options->animation.raw && sprite->shape.n_fields > 1,
  };
  if (renderer->clip == NULL) {
    wyrm_fail (error, WYRM_ERROR_NOT_FOUND, _ ("no clip of “%s” has the id %u"), sprite->name,
               clip);
    return FALSE;
  }
  wyrm_inks_init (&renderer->inks, document,
                  options->palette ? options->palette : wyrm_palette_default (), options->tv);
  find_box (renderer);
  return TRUE;
}

/* Returns the pixels of one picture. */
static gint64
set_scale (WyrmClipRenderer *renderer, int scale)
{
  renderer->scale = scale;
  renderer->width =
      (int) lround (renderer->n_clocks * scale * wyrm_tv_info (renderer->tv)->pixel_aspect);
  renderer->height = renderer->n_rows * renderer->sprite->row_scanlines * scale;
  return (gint64) renderer->width * renderer->height;
}

gboolean
wyrm_clip_renderer_fit (WyrmClipRenderer *renderer, int scale, int n_pictures, int limit,
                        GError **error)
{
  g_return_val_if_fail (scale >= 0 && scale <= WYRM_MAX_SCALE, FALSE);

  const int most = MIN (limit / n_pictures, WYRM_MAX_PICTURE_PIXELS);
  int fitting = scale != 0 ? scale : WYRM_USUAL_SCALE;

  while (fitting > 0 && set_scale (renderer, fitting) > most)
    fitting--;
  if (fitting == 0)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("clip “%s” passes the limit of %d pixels at any scale; shorten it"),
                      renderer->clip->name, limit);
  if (fitting < scale)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("at scale %d, clip “%s” passes the limit of %d pixels; use a scale of %d "
                         "or less"),
                      scale, renderer->clip->name,
                      most < WYRM_MAX_PICTURE_PIXELS ? limit : WYRM_MAX_PICTURE_PIXELS, fitting);
  return TRUE;
}

const WyrmStep *
wyrm_clip_renderer_step (const WyrmClipRenderer *renderer, int position)
{
  return wyrm_clip_step (renderer->clip, wyrm_clip_step_index (renderer->clip, position));
}

void
wyrm_clip_renderer_draw (const WyrmClipRenderer *renderer, int position, int field, WyrmRgb *cells)
{
  const WyrmStep *step = wyrm_clip_renderer_step (renderer, position);
  const WyrmFrame *frame = wyrm_sprite_find_frame (renderer->sprite, step->frame);
  const int width = frame->shape.width, height = frame->shape.height;
  const int left = start_of (width, renderer->sprite->origin_x, step->flip_h) - renderer->left;
  const int top = start_of (height, renderer->sprite->origin_y, step->flip_v) - renderer->top;
  WyrmCell row[WYRM_MAX_CANVAS_WIDTH];

  for (int i = 0; i < renderer->n_clocks * renderer->n_rows; i++)
    cells[i] = renderer->inks.rgb[0] | WYRM_UNLIT;
  for (int y = 0; y < height; y++) {
    WyrmRgb *out = &cells[(top + (step->flip_v ? height - 1 - y : y)) * renderer->n_clocks + left];

    wyrm_draw_cell_row (frame, renderer->alternates ? field : WYRM_ALL_FIELDS, y, WYRM_ALL_PLAYERS,
                        row);
    for (int x = 0; x < width; x++) {
      if (row[x].b != 0)
        out[step->flip_h ? width - 1 - x : x] = wyrm_inks_cell (&renderer->inks, row[x]);
    }
  }
}
