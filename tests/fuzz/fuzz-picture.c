/* Any bytes, as a PNG, a GIF or an Aseprite sheet, must give a valid document or an error. */
#include "import/picture/wyrm-frame-guess.h"
#include "import/picture/wyrm-picture-import.h"
#include "model/wyrm-validate.h"
#include "tests/fuzz/wyrm-fuzz.h"

/* Larger pictures and fits are only slower. */
enum { MAX_GIF_SIDE = 512, MAX_PIXELS = 20000 };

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
  options->gap = end[-3] >> 6;
  options->scale_x = (1 + (end[-4] & 7)) / 4.0;
  options->scale_y = (1 + (end[-4] >> 3 & 7)) / 4.0;
  options->tones = end[-4] >> 6;
  options->pixel_width = 1 << end[-5] % 3;
  options->key_color = end[-5] / 3 % 3;
  options->tv = end[-6] % WYRM_N_TVS;
  options->n_players = 1 + (end[-6] >> 2 & 1);
  options->n_fields = 1 + (end[-6] >> 3 & 1);
  options->row_scanlines = 1 + (end[-6] >> 4 & 1);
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
  int width, height;

  g_assert_true ((images == NULL) == (error != NULL));
  if (images == NULL || (gint64) images->width * images->height * images->frames->len > MAX_PIXELS)
    return 0;
  wyrm_guess_frame_size (images, &width, &height);
  choose_options (&options, data + size);

  const int index = data[size - 7] > 200 ? data[size - 7] - 200 : -1;
  g_autoptr (WyrmImport) import = wyrm_import_picture_frame (images, &options, index, NULL, &error);

  g_assert_true ((import == NULL) == (error != NULL));
  if (import != NULL) {
    wyrm_document_validate (import->document, NULL, &error);
    g_assert_no_error (error);
  }
  return 0;
}
