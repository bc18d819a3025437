#include "model/wyrm-draw.h"
#include "model/wyrm-file.h"
#include "model/wyrm-playback.h"
#include "tv/wyrm-phosphor.h"

#include <math.h>

static WyrmDocument *
small_document (void)
{
  return wyrm_document_load (g_test_get_filename (G_TEST_DIST, "tests/model/small.wyrm", NULL),
                             NULL);
}

/* One line of the screen, from a column on, with r for red and g for gold. */
static void
assert_line (const uint8_t *screen, int y, int column, const char *expected)
{
  g_autofree char *line = g_strdup (expected);

  for (int i = 0; line[i] != '\0'; i++) {
    const uint8_t value = screen[y * WYRM_SCREEN_WIDTH + (column + i) % WYRM_SCREEN_WIDTH];

    line[i] = value == 0x44 ? 'r' : value == 0x1C ? 'g' : '.';
  }
  g_assert_cmpstr (line, ==, expected);
}

static void
test_drawing_wraps_and_flips_about_the_origin (void)
{
  g_autoptr (WyrmDocument) document = small_document ();
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  uint8_t plain[4 * WYRM_SCREEN_WIDTH] = { 0 }, flipped[4 * WYRM_SCREEN_WIDTH] = { 0 };

  wyrm_draw_on_screen (document, sprite, wyrm_sprite_frame (sprite, 0),
                       &(WyrmPlacement){ .x = 2, .y = 2 }, plain, 4);
  wyrm_draw_on_screen (document, sprite, wyrm_sprite_frame (sprite, 0),
                       &(WyrmPlacement){ .x = 2, .y = 2, .flip_h = true, .flip_v = true }, flipped,
                       4);
  for (int y = 0; y < 2; y++) {
    assert_line (plain, y, 154, "rrrrg.........rr");
    assert_line (plain, y + 2, 154, ".r....gggg......");
    assert_line (flipped, y, 154, "......gggg....r.");
    assert_line (flipped, y + 2, 154, "rr.........grrrr");
  }
}

static void
test_a_copy_shares_frames_until_one_is_edited (void)
{
  g_autoptr (WyrmDocument) document = small_document ();
  g_autoptr (WyrmDocument) copy = wyrm_document_copy (document);
  const WyrmFrame *frame = wyrm_sprite_frame (wyrm_document_sprite (document, 0), 0);

  g_assert_true (frame == wyrm_sprite_frame (wyrm_document_sprite (copy, 0), 0));
  wyrm_sprite_edit_frame (wyrm_document_sprite (copy, 0), 0)->rows[0].bits = 0;
  g_assert_cmphex (frame->rows[0].bits, ==, 0xC1);
}

static void
assert_order (WyrmClipMode mode, WyrmTv tv, const char *expected)
{
  g_autoptr (WyrmSprite) sprite =
      wyrm_sprite_new ("", (WyrmShape){ 8, 1, 1, 1, WYRM_KIND_PLAYERS });
  WyrmClip *clip = wyrm_sprite_add_clip (sprite, "first");
  WyrmClip *next = wyrm_sprite_add_clip (sprite, "next");
  WyrmPlayhead playhead = { .clip = clip->id };
  g_autofree char *order = g_strdup (expected);

  wyrm_clip_add_step (clip, 'a', 1);
  wyrm_clip_add_step (clip, 'b', 2)->hold_50hz = 1;
  wyrm_clip_add_step (clip, 'c', 1);
  wyrm_clip_add_step (next, 'z', 1);
  clip->mode = mode;
  clip->next = next->id;
  for (int i = 0; order[i] != '\0'; i++) {
    order[i] = (char) wyrm_playhead_step (&playhead, sprite)->frame;
    wyrm_playhead_advance (&playhead, sprite, tv);
  }
  g_assert_cmpstr (order, ==, expected);
}

static void
test_playback_order (void)
{
  assert_order (WYRM_CLIP_LOOP, WYRM_TV_NTSC, "abbcabbca");
  assert_order (WYRM_CLIP_LOOP, WYRM_TV_PAL60, "abbcabbca");
  assert_order (WYRM_CLIP_LOOP, WYRM_TV_SECAM, "abcabcabc");
  assert_order (WYRM_CLIP_PING_PONG, WYRM_TV_NTSC, "abbcbbabbc");
  assert_order (WYRM_CLIP_ONCE, WYRM_TV_NTSC, "abbccccc");
  assert_order (WYRM_CLIP_NEXT, WYRM_TV_NTSC, "abbczzzz");
}

static void
test_suggestions_last_until_pinned (void)
{
  WyrmColor color = wyrm_color_from_value (WYRM_ENCODING_NTSC, 0x0E);

  g_assert_cmphex (color.value[WYRM_ENCODING_PAL], ==, 0x0E);
  g_assert_cmphex (color.value[WYRM_ENCODING_SECAM], ==, 0x0E);

  /* The darkest blue is nearest to SECAM's black, but would vanish there. */
  wyrm_color_set (&color, WYRM_ENCODING_PAL, 0x57);
  wyrm_color_set (&color, WYRM_ENCODING_NTSC, 0x80);
  g_assert_cmphex (color.value[WYRM_ENCODING_PAL], ==, 0x56);
  g_assert_cmphex (color.value[WYRM_ENCODING_SECAM], ==, 0x02);

  wyrm_color_set (&color, WYRM_ENCODING_NTSC, 0x00);
  wyrm_color_unpin (&color, WYRM_ENCODING_PAL);
  g_assert_cmphex (color.value[WYRM_ENCODING_PAL], ==, 0x00);
}

static void
test_stella_palette_file (void)
{
  uint8_t file[WYRM_STELLA_PALETTE_SIZE] = { [3] = 0x11,
                                             [3 * 129 + 1] = 0x22,
                                             [3 * 257 + 2] = 0x33 };
  WyrmPalette palette;

  g_assert_false (wyrm_palette_init_from_stella (&palette, file, 768));
  g_assert_true (wyrm_palette_init_from_stella (&palette, file, 792));
  g_assert_cmphex (wyrm_palette_rgb (&palette, WYRM_ENCODING_NTSC, 0x02), ==, 0x0C0000);
  g_assert_cmphex (wyrm_palette_rgb (&palette, WYRM_ENCODING_PAL, 0x02), ==, 0x001A00);
  g_assert_cmphex (wyrm_palette_rgb (&palette, WYRM_ENCODING_SECAM, 0xF2), ==, 0x000029);

  /* Stella's own file has the colours from before its gamma. */
  for (int i = 0; i < WYRM_STELLA_PALETTE_SIZE; i++) {
    const WyrmRgb shown = wyrm_palette_default ()->rgb[i / 3 % 128][i / 3 / 128];

    file[i] = (uint8_t) lround (255 * pow ((shown >> (16 - i % 3 * 8) & 0xFF) / 255.0, 1 / 1.1333));
  }
  g_assert_true (wyrm_palette_init_from_stella (&palette, file, sizeof file));
  g_assert_cmpmem (&palette, sizeof palette, wyrm_palette_default (), sizeof palette);
}

static void
test_phosphor_halves_each_channel (void)
{
  const uint8_t blue[] = { 0x02 }; /* 1919FF in SECAM */
  WyrmRgb shown = 0xFF2101;

  wyrm_phosphor_show (&shown, blue, 1, wyrm_palette_default (), WYRM_ENCODING_SECAM,
                      WYRM_BLEND_PHOSPHOR);
  g_assert_cmphex (shown, ==, 0x7F19FF);
  wyrm_phosphor_show (&shown, blue, 1, wyrm_palette_default (), WYRM_ENCODING_SECAM,
                      WYRM_BLEND_RAW);
  g_assert_cmphex (shown, ==, 0x1919FF);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/model/drawing", test_drawing_wraps_and_flips_about_the_origin);
  g_test_add_func ("/model/copy-on-write", test_a_copy_shares_frames_until_one_is_edited);
  g_test_add_func ("/model/playback", test_playback_order);
  g_test_add_func ("/tv/suggestions", test_suggestions_last_until_pinned);
  g_test_add_func ("/tv/stella-palette", test_stella_palette_file);
  g_test_add_func ("/tv/phosphor", test_phosphor_halves_each_channel);
  return g_test_run ();
}
