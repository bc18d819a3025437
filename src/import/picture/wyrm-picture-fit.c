#include "import/picture/wyrm-picture-fit.h"

#include "model/wyrm-error.h"
#include "model/wyrm-file.h"
#include "solve/fit/wyrm-fit-sprite.h"

#include <glib/gi18n.h>

enum { WHITE = 0x0E, BLACK_TONE = 1 };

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

gboolean
wyrm_picture_check_size (const WyrmImport *trial, guint n, GError **error)
{
  const WyrmSprite *sprite = wyrm_document_sprite (trial->document, 0);
  gsize least = G_MAXSIZE;

  for (guint i = 0; i < sprite->frames->len; i++)
    least = MIN (least, saved_size (sprite, wyrm_sprite_frame (sprite, i)));
  return n * least <= WYRM_MAX_FILE_SIZE ||
         wyrm_fail (error, WYRM_ERROR_LIMIT,
                    _ ("its %lu frames would pass the limit of %d MiB for a document; shorten, "
                       "crop or shrink it"),
                    (gulong) n, WYRM_MAX_FILE_SIZE >> 20);
}

/* The canvas for frames of a width: that, or the next that the kind allows. 0 if there is none. */
static int
canvas_width (WyrmKind kind, int width)
{
  const int usual = wyrm_kinds[kind].canvas_widths[0];

  return wyrm_kind_allows_width (kind, width) ? width : width < usual ? usual : 0;
}

static void
add_swatches (WyrmImport *import, const WyrmCut *cut, WyrmSwatchId swatches[WYRM_N_TONES])
{
  WyrmDocument *document = import->document;

  for (int tone = 1; tone < WYRM_N_TONES; tone += 2)
    swatches[tone] = cut->counts[tone] > 0 ? wyrm_import_swatch (import, tone) : 0;
  if (document->swatches->len == 0) {
    wyrm_import_swatch (import, WHITE);
    wyrm_note (import->notes,
               _ ("Nothing is lit: the whole picture is transparent or background."));
  }
  /* Black art would not show on the usual background. */
  if (cut->counts[BLACK_TONE] > 0 && cut->key_tone > BLACK_TONE)
    document->background =
        wyrm_color_from_value (wyrm_tv_info (document->tv)->encoding, cut->key_tone);
  else if (cut->counts[BLACK_TONE] > 0)
    wyrm_note (import->notes,
               _ ("Some of the art is black, so it shows only on another background."));
}

/* A picture that is narrower than the canvas is put in its middle, on whole pixels. */
static void
add_sketches (WyrmImport *import, WyrmSprite *sprite, const WyrmCut *cut)
{
  const WyrmShape shape = sprite->shape;
  const int margin = (shape.width - cut->width) / 2 / sprite->pixel_width * sprite->pixel_width;
  WyrmSwatchId swatches[WYRM_N_TONES] = { 0 };

  add_swatches (import, cut, swatches);
  for (guint i = 0; i < cut->pictures->len; i++) {
    const uint8_t *tones = g_bytes_get_data (cut->pictures->pdata[i], NULL);
    WyrmFrame *frame =
        wyrm_sprite_new_frame (sprite, wyrm_document_swatch (import->document, 0)->id);

    frame->sketch = g_new0 (WyrmCell, shape.width * shape.height);
    for (int cell = 0; cell < cut->width * cut->height; cell++) {
      const WyrmSwatchId swatch = swatches[tones[cell]];

      frame->sketch[cell / cut->width * shape.width + margin + cell % cut->width] =
          (WyrmCell){ swatch, swatch };
      import->n_cells += swatch != 0;
    }
    wyrm_sprite_add_frame (sprite, frame);
  }
}

/* A sprite that is never flipped may step one clock further to the right. Giving up flips is worth
 * it only where that makes every frame exact. */
static gboolean
try_unflipped (WyrmImport *import, WyrmSprite *sprite, WyrmProgress *progress, GError **error)
{
  g_autoptr (WyrmSprite) trial = wyrm_sprite_copy (sprite);
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();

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

WyrmImport *
wyrm_picture_fit (const WyrmCut *cut, const WyrmPictureOptions *options, WyrmProgress *progress,
                  GError **error)
{
  const WyrmKind kind = options->target.kind;
  const WyrmShape shape = { canvas_width (kind, cut->width), cut->height, options->n_players,
                            options->n_fields, kind };
  g_autoptr (WyrmImport) import = wyrm_import_new (options->tv);
  int n_lost;

  if (shape.width == 0) {
    wyrm_fail (error, WYRM_ERROR_LIMIT,
               _ ("a frame is %d clocks wide, but the kind “%s” has %d; set a frame size, a crop "
                  "or a smaller scale"),
               cut->width, wyrm_kind_ids[kind], wyrm_kinds[kind].canvas_widths[0]);
    return NULL;
  }

  WyrmSprite *sprite = wyrm_document_add_sprite (import->document, wyrm_sprite_new ("", shape));

  sprite->pixel_width = options->pixel_width;
  sprite->row_scanlines = options->row_scanlines;
  sprite->free_widths = options->free_widths;
  sprite->rules = options->target.rules;
  add_sketches (import, sprite, cut);
  if (!wyrm_fit_sprite (sprite, &n_lost, progress, error))
    return NULL;
  import->n_lost = n_lost;
  if (n_lost > 0 && !sprite->never_flipped && sprite->rules.shifts == WYRM_BY_ROW &&
      !try_unflipped (import, sprite, progress, error))
    return NULL;
  return g_steal_pointer (&import);
}
