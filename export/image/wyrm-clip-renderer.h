/* What a GIF and a sheet have in common: the pictures of one pass of a clip, all of one size. */
#pragma once

#include "export/options/wyrm-export-options.h"
#include "model/wyrm-draw.h"

enum { WYRM_UNLIT = 1 << 24 }; /* added to the background's WyrmRgb */

typedef struct {
  const WyrmSprite *sprite;
  const WyrmClip *clip;
  WyrmTv tv;
  WyrmInks inks;
  bool alternates; /* there are two fields, to be shown in turn */
  /* The box that holds the canvas in every step's orientation: clocks and rows from the origin. */
  int left, top, n_clocks, n_rows;
  int scale, width, height; /* pixels */
} WyrmClipRenderer;

/* Borrows from the document. */
gboolean wyrm_clip_renderer_init (WyrmClipRenderer *renderer, const WyrmDocument *document,
                                  const WyrmExportOptions *options, GError **error);

/* Sets the scale, at which a number of pictures must have at most limit pixels together. */
gboolean wyrm_clip_renderer_fit (WyrmClipRenderer *renderer, int scale, int n_pictures, int limit,
                                 GError **error);

const WyrmStep *wyrm_clip_renderer_step (const WyrmClipRenderer *renderer, int position);

/* Fills n_clocks x n_rows colours. field counts only if the renderer alternates. */
void wyrm_clip_renderer_draw (const WyrmClipRenderer *renderer, int position, int field,
                              WyrmRgb *cells);

/* Which of those cells a pixel shows. */
static inline int
wyrm_clip_renderer_cell_at (const WyrmClipRenderer *renderer, int x, int y)
{
  return y / (renderer->height / renderer->n_rows) * renderer->n_clocks +
         (2 * x + 1) * renderer->n_clocks / (2 * renderer->width);
}
