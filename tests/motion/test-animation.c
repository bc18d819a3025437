/* GIFs and sheets, read back and compared with the sprite as it is drawn on a screen. */
#include "model/wyrm-error.h"
#include "tests/support/wyrm-sprite-rom-fixture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <gif_lib.h>

static void
close_gif (GifFileType *gif)
{
  DGifCloseFile (gif, NULL);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GifFileType, close_gif)

static int
read_stream (GifFileType *gif, GifByteType *bytes, int size)
{
  return (int) g_input_stream_read (gif->UserData, bytes, size, NULL, NULL);
}

static GInputStream *
export_stream (const WyrmDocument *document, WyrmExportOptions options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = wyrm_export (document, &options, &error);

  g_assert_no_error (error);
  return g_memory_input_stream_new_from_bytes (bytes);
}

static GifFileType *
export_gif (const WyrmDocument *document, WyrmTv tv, WyrmAnimationOptions animation)
{
  g_autoptr (GInputStream) stream = export_stream (
      document, (WyrmExportOptions){ .format = WYRM_FORMAT_GIF, .tv = tv, .animation = animation });
  GifFileType *gif = DGifOpen (stream, read_stream, NULL);

  g_assert_cmpint (DGifSlurp (gif), ==, GIF_OK);
  return gif;
}

static int
delay_of (GifFileType *gif, int picture)
{
  GraphicsControlBlock control;

  g_assert_true (DGifSavedExtensionToGCB (gif, picture, &control));
  return control.DelayTime;
}

static bool
loops (const GifFileType *gif)
{
  return gif->SavedImages[0].ExtensionBlocks[0].Function == APPLICATION_EXT_FUNC_CODE;
}

/* 20 x 6 with its origin at 4, 2, so both flips together need 32 x 8. It plays frames 0 1 2 1. */
static WyrmDocument *
flipping_document (int n_fields)
{
  WyrmDocument *document = wyrm_random_document (
      2, (WyrmRandomSpec){ .shape = { 20, 6, 2, .n_fields = n_fields }, 3, 1, 2 });
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  WyrmClip *clip = wyrm_sprite_clip (sprite, 0);

  document->background = (WyrmColor){ .value = { 0x90, 0xB0, 0x02 } };
  sprite->origin_x = 4;
  sprite->origin_y = 2;
  clip->mode = WYRM_CLIP_PING_PONG;
  for (int i = 0; i < 3; i++)
    wyrm_clip_step (clip, i)->hold = 1;
  wyrm_clip_step (clip, 1)->flip_h = true;
  wyrm_clip_step (clip, 2)->flip_v = true;
  return document;
}

/* The colour at a clock and row of the 32 x 8 box. */
static WyrmRgb
expected_at (const WyrmDocument *document, int position, int field, int clock, int row)
{
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const int step = (const int[]){ 0, 1, 2, 1 }[position];
  const WyrmPlacement placement = { WYRM_TV_NTSC, field, 16, 4, step == 1, step == 2 };
  uint8_t screen[8 * WYRM_SCREEN_WIDTH];

  memset (screen, 0x90, sizeof screen);
  wyrm_draw_on_screen (document, sprite, wyrm_sprite_frame (sprite, step), &placement, screen, 8);
  return wyrm_palette_rgb (wyrm_palette_default (), WYRM_ENCODING_NTSC,
                           screen[row * WYRM_SCREEN_WIDTH + clock]);
}

static void
test_gif_pictures (void)
{
  g_autoptr (WyrmDocument) document = flipping_document (2);

  for (int raw = 0; raw <= 1; raw++) {
    g_autoptr (GifFileType) gif =
        export_gif (document, WYRM_TV_NTSC, (WyrmAnimationOptions){ .scale = 10, .raw = raw });

    g_assert_true (gif->SWidth == 32 * 19 && gif->SHeight == 80 && gif->ImageCount == 4);
    for (int n = 0; n < 4 * 32 * 8; n++) {
      const int position = n / 256, row = n / 32 % 8, clock = n % 32;
      const SavedImage *picture = &gif->SavedImages[position];
      const int index =
          picture->RasterBits[(row * 10 + n % 10) * gif->SWidth + clock * 19 + n % 19];
      const GifColorType color = picture->ImageDesc.ColorMap->Colors[index];
      const WyrmRgb now = expected_at (document, position, position % 2, clock, row);
      const WyrmRgb other = expected_at (document, position, 1 - position % 2, clock, row);

      g_assert_cmphex (color.Red << 16 | color.Green << 8 | color.Blue, ==,
                       raw ? now : wyrm_rgb_mix (now, other));
    }
  }
}

static void
test_gif_timing (void)
{
  g_autoptr (WyrmDocument) document = flipping_document (2);
  WyrmClip *clip = wyrm_sprite_clip (wyrm_document_sprite (document, 0), 0);

  /* 59.92 frames a second, and 49.86. */
  clip->mode = WYRM_CLIP_LOOP;
  wyrm_clip_step (clip, 0)->hold = 57;
  wyrm_clip_step (clip, 0)->hold_50hz = 48;

  g_autoptr (GifFileType) ntsc = export_gif (document, WYRM_TV_NTSC, (WyrmAnimationOptions){ 0 });
  g_autoptr (GifFileType) raw =
      export_gif (document, WYRM_TV_NTSC, (WyrmAnimationOptions){ .scale = 1, .raw = true });
  int total = 0;

  g_assert_true (loops (ntsc) && ntsc->ImageCount == 3);
  g_assert_true (delay_of (ntsc, 0) == 95 && delay_of (ntsc, 1) == 2 && delay_of (ntsc, 2) == 1);
  g_assert_cmpint (raw->ImageCount, ==, 2 * 59);
  for (int i = 0; i < raw->ImageCount; i++)
    total += delay_of (raw, i);
  g_assert_cmpint (total, ==, 197);

  clip->mode = WYRM_CLIP_ONCE;

  g_autoptr (GifFileType) pal = export_gif (document, WYRM_TV_PAL, (WyrmAnimationOptions){ 0 });

  g_assert_false (loops (pal));
  g_assert_cmpint (delay_of (pal, 0), ==, 96);
  g_assert_cmpint (pal->SWidth, ==, 292); /* 32 clocks x 4 x 2.28 */
}

static void
test_gif_of_many_colors (void)
{
  g_autoptr (WyrmDocument) document =
      wyrm_random_document (2, (WyrmRandomSpec){ .shape = { 16, 192, 2, .n_fields = 2 }, 1, 1, 1 });
  WyrmFrame *frame = wyrm_sprite_edit_frame (wyrm_document_sprite (document, 0), 0);

  for (int value = 0; value < 256; value += 2)
    wyrm_document_add_swatch (document, "more", (WyrmColor){ .value = { value } });
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++)
    frame->rows[i] =
        (WyrmRow){ .bits = 0xA6 + i / 192 * 23, .width = 1, .swatch = 1 + i * 5 % 131 };

  g_autoptr (GifFileType) gif = export_gif (document, WYRM_TV_NTSC, (WyrmAnimationOptions){ 0 });

  g_assert_nonnull (memchr (gif->SavedImages[0].RasterBits, 255, gif->SWidth * gif->SHeight));
}

static void
test_sheet (void)
{
  g_autoptr (WyrmDocument) document = flipping_document (2);
  g_autoptr (GInputStream) stream =
      export_stream (document, (WyrmExportOptions){ .format = WYRM_FORMAT_SHEET,
                                                    .animation = { .scale = 10, .raw = true } });
  g_autoptr (GdkPixbuf) sheet = gdk_pixbuf_new_from_stream (stream, NULL, NULL);
  const WyrmRgb unlit = wyrm_palette_rgb (wyrm_palette_default (), WYRM_ENCODING_NTSC, 0x90);

  g_assert_cmpint (gdk_pixbuf_get_width (sheet), ==, 8 * 32 * 19);
  g_assert_cmpint (gdk_pixbuf_get_height (sheet), ==, 80);
  for (int n = 0; n < 8 * 256; n++) {
    const int row = n / 256, picture = n / 32 % 8, clock = n % 32;
    const guint8 *pixel = gdk_pixbuf_read_pixels (sheet) +
                          row * 10 * gdk_pixbuf_get_rowstride (sheet) + n % 256 * 19 * 4;

    g_assert_cmphex (pixel[3] ? (WyrmRgb) (pixel[0] << 16 | pixel[1] << 8 | pixel[2]) : unlit, ==,
                     expected_at (document, picture / 2, picture % 2, clock, row));
  }
}

static void
test_limit (void)
{
  g_autoptr (WyrmDocument) document =
      wyrm_random_document (2, (WyrmRandomSpec){ .shape = { 160, 192, 1, .n_fields = 1 }, 16, 1 });
  const WyrmExportOptions options = { .format = WYRM_FORMAT_SHEET, .animation.scale = 5 };
  g_autoptr (GError) error = NULL;

  g_assert_null (wyrm_export (document, &options, &error));
  g_assert_error (error, WYRM_ERROR, WYRM_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, "16000000 pixels; use a scale of 4 or less"));
}

static void
test_command_line (void)
{
  static const struct {
    const char *option, *value;
    int status;
  } runs[] = {
    { "--clip", "breathe fire", 0 }, { "--clip", "swim", 1 },    { "--scale", "17", 2 },
    { "--flicker", "RAW", 0 },       { "--flicker", "soft", 2 }, { "--format", "png", 2 },
  };
  g_autofree char *cli = g_test_build_filename (G_TEST_BUILT, "src", "cli", "wyrm-cli", NULL);
  g_autofree char *dragon = g_test_build_filename (G_TEST_DIST, "data/examples/dragon.wyrm", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++) {
    g_autoptr (GSubprocess) child = g_subprocess_new (
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, cli, "export",
        dragon, "-o", "-", "--format", "gif", "--scale", "1", runs[i].option, runs[i].value, NULL);
    g_autoptr (GBytes) out = NULL;

    g_assert_true (g_subprocess_communicate (child, NULL, NULL, &out, NULL, NULL));
    g_assert_cmpint (g_subprocess_get_exit_status (child), ==, runs[i].status);
    if (runs[i].status == 0)
      g_assert_cmpmem (g_bytes_get_data (out, NULL), 10, "GIF89a\x5B\0\x2C\0", 10); /* 91 x 44 */
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/animation/gif-pictures", test_gif_pictures);
  g_test_add_func ("/animation/gif-timing", test_gif_timing);
  g_test_add_func ("/animation/gif-of-many-colors", test_gif_of_many_colors);
  g_test_add_func ("/animation/sheet", test_sheet);
  g_test_add_func ("/animation/limit", test_limit);
  g_test_add_func ("/animation/command-line", test_command_line);
  return g_test_run ();
}
