#include "export/image/wyrm-gif.h"

#include "export/image/wyrm-clip-renderer.h"
#include "export/image/wyrm-gif-writer.h"
#include "model/wyrm-playback.h"

static gboolean
put_passes (WyrmGifWriter *writer, const WyrmClipRenderer *renderer, int n_passes,
            WyrmProgress *progress, GError **error)
{
  const int length = wyrm_clip_length (renderer->clip);
  const int n_cells = renderer->n_clocks * renderer->n_rows;
  g_autofree WyrmRgb *cells = g_new (WyrmRgb, n_cells);
  int now = 0;

  for (int n = 0; n < n_passes * length; n++) {
    const int hold = wyrm_step_hold (wyrm_clip_renderer_step (renderer, n % length), renderer->tv);
    const int stay = renderer->alternates ? 1 : hold;

    for (const int end = now + hold; now < end; now += stay) {
      wyrm_clip_renderer_draw (renderer, n % length, now % 2, cells);
      for (int i = 0; i < n_cells; i++)
        cells[i] &= ~WYRM_UNLIT;
      wyrm_gif_writer_add (writer, cells, stay);
    }
    if (!wyrm_progress_step (progress, n + 1, n_passes * length, error))
      return FALSE;
  }
  return TRUE;
}

GBytes *
wyrm_gif_write (const WyrmDocument *document, const WyrmExportOptions *options, GError **error)
{
  WyrmClipRenderer renderer;

  if (!wyrm_clip_renderer_init (&renderer, document, options, error))
    return NULL;

  const WyrmClip *clip = renderer.clip;
  const bool loops =
      clip->mode == WYRM_CLIP_NEXT ? clip->next == clip->id : clip->mode != WYRM_CLIP_ONCE;
  const int duration = wyrm_clip_duration (clip, renderer.tv);
  /* A loop of an odd number of TV frames would show one field twice in a row, so play it twice. */
  const int n_passes = loops && renderer.alternates && duration % 2 != 0 ? 2 : 1;
  const int n_pictures = renderer.alternates ? n_passes * duration : wyrm_clip_length (clip);

  if (!wyrm_clip_renderer_fit (&renderer, options->animation.scale, n_pictures,
                               WYRM_MAX_ANIMATION_PIXELS, error))
    return NULL;

  g_autoptr (WyrmGifWriter) writer =
      wyrm_gif_writer_new (&(WyrmGifShape){ renderer.n_clocks, renderer.n_rows, renderer.width,
                                            renderer.height, renderer.tv, .loops = loops });

  if (!put_passes (writer, &renderer, n_passes, options->progress, error))
    return NULL;
  return wyrm_gif_writer_finish (writer, error);
}
