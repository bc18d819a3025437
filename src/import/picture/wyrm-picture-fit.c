#include "import/picture/wyrm-picture-fit.h"

#include "model/wyrm-error.h"
#include "model/wyrm-file.h"
#include "solve/fit/wyrm-solver.h"

#include <glib/gi18n.h>

/* The bytes that a frame of the sprite adds to a saved document. */
static gsize
saved_size (const WyrmSprite *sprite, const WyrmFrame *frame)
{
  g_autoptr (WyrmDocument) document = wyrm_document_new ();
  WyrmSprite *alone = wyrm_document_add_sprite (document, wyrm_sprite_new ("", sprite->shape));
  g_autoptr (GBytes) without = wyrm_document_to_bytes (document);

  wyrm_sprite_add_frame (alone, wyrm_frame_copy (frame));

  g_autoptr (GBytes) with = wyrm_document_to_bytes (document);

  return g_bytes_get_size (with) - g_bytes_get_size (without);
}

/* A sprite that is never flipped may step one clock further to the right. Giving up flips is worth
 * it only where that makes every frame exact. */
static gboolean
try_unflipped (WyrmImport *import, WyrmSprite *sprite, WyrmSolver *solver, WyrmProgress *progress,
               GError **error)
{
  g_autoptr (WyrmSprite) trial = wyrm_sprite_copy (sprite);

  trial->never_flipped = true;

  const WyrmSolveOptions options = wyrm_solve_options (trial);

  for (guint i = 0; i < trial->frames->len; i++) {
    WyrmFrame *frame = wyrm_sprite_edit_frame (trial, i);

    if (!wyrm_progress_step (progress, 1, 1, error))
      return FALSE;
    if (frame->sketch != NULL && wyrm_solver_fit (solver, frame, frame->sketch, &options) > 0)
      return TRUE;
  }
  for (guint i = 0; i < trial->frames->len; i++)
    wyrm_sprite_replace_frame (sprite, i, wyrm_frame_copy (wyrm_sprite_frame (trial, i)));
  sprite->never_flipped = true;
  import->n_lost = 0;
  wyrm_note (import->notes,
             _ ("The sprite is marked as never flipped, since it needs steps of 8 clocks."));
  return TRUE;
}

gboolean
wyrm_picture_fit (WyrmImport *import, WyrmSprite *sprite, const GPtrArray *pictures,
                  const WyrmSwatchId *swatch_of_tone, WyrmProgress *progress, GError **error)
{
  const int n_cells = sprite->shape.width * sprite->shape.height;
  const gsize n = pictures->len;
  const WyrmSolveOptions options = wyrm_solve_options (sprite);
  g_autofree WyrmCell *sketch = g_new0 (WyrmCell, n_cells);
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();
  g_autoptr (WyrmFrame) blank = wyrm_frame_new (sprite->shape, sprite->pixel_width,
                                                wyrm_document_swatch (import->document, 0)->id);
  const gsize blank_size = saved_size (sprite, blank);
  gsize size = 0;

  for (gsize i = 0; i < n; i++) {
    const uint8_t *tones = g_bytes_get_data (pictures->pdata[i], NULL);

    if (!wyrm_progress_step (progress, n + i * 9, n * 10, error))
      return FALSE;
    for (int cell = 0; cell < n_cells; cell++) {
      sketch[cell] = (WyrmCell){ swatch_of_tone[tones[cell]], swatch_of_tone[tones[cell]] };
      import->n_cells += tones[cell] != 0;
    }

    WyrmFrame *frame = wyrm_frame_copy (blank);

    import->n_lost += wyrm_solver_fit (solver, frame, sketch, &options);
    wyrm_sprite_add_frame (sprite, frame);
    /* Checks the size before fitting, which can take minutes, so that the work does not end in a
     * document too large to save. */
    size += saved_size (sprite, frame);
    if (size + (n - 1 - i) * blank_size > WYRM_MAX_FILE_SIZE)
      return wyrm_fail (error, WYRM_ERROR_LIMIT,
                        _ ("its %lu frames would pass the limit of %d MiB for a document; shorten, "
                           "crop or shrink it"),
                        (gulong) n, WYRM_MAX_FILE_SIZE >> 20);
  }
  return import->n_lost == 0 || try_unflipped (import, sprite, solver, progress, error);
}
