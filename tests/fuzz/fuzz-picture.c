/* Any bytes, as a picture, an Aseprite sheet or a palette, must give a valid document or an error.
 */
#include "import/picture/wyrm-picture-import.h"
#include "model/wyrm-palette-io.h"
#include "model/wyrm-validate.h"
#include "tests/fuzz/wyrm-fuzz.h"

/* Larger pictures and fits are only slower. */
enum { MAX_GIF_SIDE = 512, MAX_PIXELS = 400, FIT_ONE_IN = 16 };

/* The picture of every sheet: 32 x 16, with one white pixel. */
static GBytes *
fetch (const char *path, GError **error)
{
  static const char gif[] =
      "GIF89a\x20\0\x10\0\x80\0\0\xFF\xFF\xFF\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;";

  return g_bytes_new_static (gif, sizeof gif - 1);
}

/* They come from the bytes after the end of the picture, which its decoder ignores. */
static void
choose_options (WyrmPictureOptions *options, const uint8_t *end)
{
  wyrm_picture_options_init (options);
  options->crop = (WyrmRect){ end[-1] & 3, end[-1] >> 2 & 3, end[-2] & 15, end[-2] >> 4 };
  options->frame_width = end[-3] & 7;
  options->frame_height = end[-3] >> 3 & 7;
  options->gap_x = options->gap_y = end[-3] >> 6;
  options->scale_x = (end[-4] & 7) / 4.0;
  options->scale_y = (1 + (end[-4] >> 3 & 7)) / 4.0;
  options->tones = end[-4] >> 6;
  options->pixel_width = (1 << end[-5] % 4) / 2;
  options->key_color = end[-5] / 4 % 3;
  options->tv = end[-6] % WYRM_N_TVS;
  options->n_players = (end[-6] >> 5) % 3;
  options->n_fields = 1 + (end[-6] >> 3 & 1);
  options->row_scanlines = 2 * (end[-6] >> 4 & 1);
  options->is_for_script = end[-6] >> 2 & 1;
  options->target.kind = end[-5] / 12 % WYRM_N_KINDS;
  options->target.has_kind = options->target.kind != WYRM_KIND_PLAYERS;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  if (size >= 10 && data[0] == 'G' && MAX (data[7], data[9]) >= MAX_GIF_SIDE >> 8)
    return 0;

  g_autoptr (GBytes) input = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (WyrmImageSequence) images =
      wyrm_image_sequence_read (input, "fuzz.json", fetch, NULL, &error);
  WyrmPictureOptions options;
  WyrmPalette palette;
  WyrmEncoding encoding = WYRM_N_ENCODINGS;

  wyrm_palette_read (&palette, input, "fuzz.gpl", &encoding, NULL);
  g_assert_true ((images == NULL) == (error != NULL));
  /* A fit takes a thousand times as long as a read, so most inputs test only the readers. */
  if (images == NULL || size % FIT_ONE_IN != 0 ||
      (gint64) images->width * images->height * images->frames->len > MAX_PIXELS)
    return 0;
  choose_options (&options, data + size);

  const int index = data[size - 7] > 200 ? data[size - 7] - 200 : -1;
  g_autoptr (WyrmImport) import =
      index >= 0 ? wyrm_import_picture_frame (images, &options, index, NULL, &error)
                 : wyrm_import_picture (images, &options, NULL, NULL, &error);

  g_assert_true ((import == NULL) == (error != NULL));
  if (import != NULL) {
    wyrm_document_validate (import->document, NULL, &error);
    g_assert_no_error (error);
  }
  return 0;
}
