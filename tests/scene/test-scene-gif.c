/* A scene's GIF, read back and compared with its ROM on the console. */
#include "export/wyrm-export.h"
#include "tests/support/wyrm-random.h"
#include "tests/support/wyrm-scene-rom-fixture.h"

#include <gif_lib.h>
#include <gio/gio.h>

enum { N_FRAMES = 12, WIDTH = 304, ROWS = 228 };

static int
read_stream (GifFileType *gif, GifByteType *bytes, int size)
{
  return (int) g_input_stream_read (gif->UserData, bytes, size, NULL, NULL);
}

/* Paints one of the GIF's pictures over those before it. */
static void
paint (GifFileType *gif, int picture, WyrmRgb *canvas)
{
  const SavedImage *image = &gif->SavedImages[picture];
  const GifImageDesc *place = &image->ImageDesc;
  GraphicsControlBlock control;

  g_assert_true (DGifSavedExtensionToGCB (gif, picture, &control));
  g_assert_cmpint (place->Width, ==, WIDTH);
  for (int i = 0; i < place->Width * place->Height; i++) {
    const GifColorType *color = &place->ColorMap->Colors[image->RasterBits[i]];

    if (image->RasterBits[i] != control.TransparentColor)
      canvas[place->Top * WIDTH + i] = color->Red << 16 | color->Green << 8 | color->Blue;
  }
}

static WyrmRgb
rgb_of (uint8_t value)
{
  return wyrm_palette_rgb (wyrm_palette_default (), WYRM_ENCODING_NTSC, value);
}

static void
test_pictures (gconstpointer raw)
{
  static WyrmRgb canvas[WIDTH * ROWS];
  static uint8_t first[WYRM_SCREEN_WIDTH * ROWS];
  g_autoptr (WyrmDocument) document = wyrm_example_document ("dragon-raid");
  const WyrmExportOptions options = {
    WYRM_FORMAT_GIF, .scene = wyrm_document_scene (document, 0)->id,
    .animation = { .scale = 1, .raw = raw != NULL, .n_frames = N_FRAMES }
  };
  g_autoptr (GBytes) file = wyrm_export (document, &options, NULL);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (file);
  g_autoptr (WyrmSceneRomFixture) fixture =
      wyrm_scene_rom_fixture_new (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR);
  const uint8_t *second = fixture->console.frame.pixels;
  GifFileType *gif = DGifOpen (stream, read_stream, NULL);

  g_assert_cmpint (DGifSlurp (gif), ==, GIF_OK);
  g_assert_cmpint (gif->ImageCount, ==, raw ? N_FRAMES : N_FRAMES / 2);
  for (int picture = 0; picture < gif->ImageCount; picture++) {
    wyrm_scene_rom_fixture_run (fixture, 0, 1);
    memcpy (first, second, sizeof first);
    wyrm_scene_rom_fixture_run (fixture, 0, raw ? 0 : 1);
    paint (gif, picture, canvas);
    for (int i = 0; i < WYRM_SCREEN_WIDTH * ROWS; i++) {
      const int x = (2 * (i % WYRM_SCREEN_WIDTH) + 1) * WIDTH / (2 * WYRM_SCREEN_WIDTH);

      g_assert_cmphex (canvas[i / WYRM_SCREEN_WIDTH * WIDTH + x], ==,
                       first[i] == 0 || second[i] == 0 || first[i] == second[i]
                           ? rgb_of (first[i] | second[i])
                           : wyrm_rgb_mix (rgb_of (first[i]), rgb_of (second[i])));
    }
  }
  DGifCloseFile (gif, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/gif/mixed", NULL, test_pictures);
  g_test_add_data_func ("/gif/raw", "raw", test_pictures);
  return g_test_run ();
}
