#include "export/image/wyrm-screen-gif.h"

#include "export/image/wyrm-gif-writer.h"
#include "export/rom/wyrm-backdrop-screen.h"
#include "flicker/wyrm-composition.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  uint8_t screens[2][WYRM_MAX_SCREEN_PIXELS];
  WyrmRgb cells[WYRM_MAX_SCREEN_PIXELS];
} Pictures;

static int
frames_of (const WyrmExportOptions *options)
{
  return options->animation.n_frames != 0 ? options->animation.n_frames : WYRM_USUAL_GIF_FRAMES;
}

/* Sets the shape's size in pixels. */
static gboolean
fit (WyrmGifShape *shape, int wanted, int n_pictures, GError **error)
{
  int scale = wanted != 0 ? wanted : WYRM_USUAL_SCALE;

  for (;; scale--) {
    shape->width = (int) lround (shape->n_columns * scale * wyrm_tv_info (shape->tv)->pixel_aspect);
    shape->height = shape->n_rows * scale;
    if (shape->width * shape->height <=
        MIN (WYRM_MAX_ANIMATION_PIXELS / n_pictures, WYRM_MAX_PICTURE_PIXELS))
      break;
  }
  return scale >= MAX (wanted, 1) ||
         wyrm_fail (
             error, WYRM_ERROR_LIMIT,
             _ ("the GIF passes the limit of %d pixels; use fewer frames or a smaller scale"),
             WYRM_MAX_ANIMATION_PIXELS);
}

/* The commonest value. */
static uint8_t
background_of (const uint8_t *screen, int n_pixels)
{
  int counts[G_MAXUINT8 + 1] = { 0 };
  uint8_t most = 0;

  for (int i = 0; i < n_pixels; i++) {
    if (++counts[screen[i]] > counts[most])
      most = screen[i];
  }
  return most;
}

/* Fills the cells from one screen or two. */
static void
combine (Pictures *pictures, int n_screens, const uint8_t *backdrop,
         const WyrmExportOptions *options)
{
  const WyrmPalette *palette = options->palette ? options->palette : wyrm_palette_default ();
  const WyrmTvInfo *tv = wyrm_tv_info (options->tv);
  const int n_pixels = tv->rows * WYRM_SCREEN_WIDTH;
  const uint8_t background = background_of (pictures->screens[0], n_pixels);

  for (int i = 0; backdrop != NULL && i < n_screens; i++)
    wyrm_backdrop_compose (pictures->screens[i], background, NULL, backdrop, options->tv);
  for (int i = 0; i < n_pixels; i++) {
    const uint8_t behind = backdrop != NULL ? backdrop[i] : background;
    const uint8_t first = pictures->screens[0][i], second = pictures->screens[n_screens - 1][i];
    const WyrmRgb rgb = wyrm_palette_rgb (palette, tv->encoding, first == behind ? second : first);

    pictures->cells[i] = first == second || first == behind || second == behind
                             ? rgb
                             : wyrm_rgb_mix (rgb, wyrm_palette_rgb (palette, tv->encoding, second));
  }
}

GBytes *
wyrm_screen_gif_write (WyrmScreenFunc draw, gpointer data, const uint8_t *backdrop,
                       const WyrmExportOptions *options, GError **error)
{
  const int n_frames = frames_of (options), stay = options->animation.raw ? 1 : 2;
  WyrmGifShape shape = { WYRM_SCREEN_WIDTH, wyrm_tv_info (options->tv)->rows, .tv = options->tv,
                         .loops = true, .only_changes = true };

  if (!fit (&shape, options->animation.scale, (n_frames + stay - 1) / stay, error))
    return NULL;

  g_autofree Pictures *pictures = g_new0 (Pictures, 1);
  g_autoptr (WyrmGifWriter) writer = wyrm_gif_writer_new (&shape);

  for (int frame = 0; frame < n_frames; frame++) {
    if (!wyrm_progress_step (options->progress, frame, n_frames, error) ||
        !draw (data, frame, pictures->screens[frame % stay], error))
      return NULL;
    if (frame % stay == stay - 1 || frame == n_frames - 1) {
      combine (pictures, frame % stay + 1, backdrop, options);
      wyrm_gif_writer_add (writer, pictures->cells, frame % stay + 1);
    }
  }
  return wyrm_gif_writer_finish (writer, error);
}

static gboolean
draw_prediction (gpointer prediction, int frame, uint8_t *screen, GError **error)
{
  wyrm_prediction_draw (prediction, frame, screen);
  return TRUE;
}

GBytes *
wyrm_scene_gif_write (const WyrmDocument *document, const WyrmScene *scene,
                      const WyrmExportOptions *options, GError **error)
{
  const WyrmFlickerOptions flicker = { wyrm_export_method (scene, options), .gap = scene->gap };
  g_autofree uint8_t *backdrop = NULL;
  WyrmSceneMotion motion;

  wyrm_scene_motion_init (&motion, document, scene);

  g_autofree WyrmAnalysis *analysis = wyrm_analyse (&motion, &flicker, frames_of (options));
  WyrmPrediction prediction = { document, scene, &motion, analysis, options->tv };

  if (scene->backdrop.kind == WYRM_BACKDROP_PLAYFIELD) {
    backdrop = g_malloc (WYRM_MAX_SCREEN_PIXELS);
    wyrm_backdrop_draw_playfield (document,
                                  wyrm_document_find_sprite (document, scene->backdrop.playfield),
                                  options->tv, backdrop);
  } else if (scene->backdrop.kind != WYRM_BACKDROP_NONE) {
    wyrm_export_warn (options, _ ("The GIF leaves out the backdrop, which is not a playfield."));
  }
  return wyrm_screen_gif_write (draw_prediction, &prediction, backdrop, options, error);
}
