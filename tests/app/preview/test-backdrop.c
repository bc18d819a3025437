/* The preview over each kind of backdrop, and what it says of it. */
#include "wyrm-preview-tests.h"

#include "export/image/wyrm-png.h"
#include "export/rom/wyrm-backdrop-screen.h"
#include "model/wyrm-io.h"
#include "tests/support/wyrm-random-scenes.h"
#include "tests/support/wyrm-small-rom.h"

#include <glib/gstdio.h>

enum { N_PIXELS = 228 * WYRM_SCREEN_WIDTH };

static const WyrmRandomSpec plain = {
  { 16, 20, .n_players = 1 }, 1, 1, .rules.shifts = WYRM_FIXED
};

static WyrmBackdrop
add_playfield (WyrmDocument *document)
{
  WyrmSprite *playfield =
      wyrm_sprite_new ("field", (WyrmShape){ 160, 24, 1, 1, WYRM_KIND_PLAYFIELD });
  const WyrmSwatchId first = wyrm_document_swatch (document, 0)->id;
  WyrmFrame *frame = wyrm_sprite_new_frame (playfield, first);

  playfield->row_scanlines = 8;
  for (int y = 0; y < 24; y++) {
    wyrm_frame_set_pixels (frame, y, 0x9249249249 >> y % 3, first);
    wyrm_frame_set_background (frame, y, y % 2 ? wyrm_document_swatch (document, 1)->id : 0);
  }
  wyrm_clip_add_step (wyrm_sprite_add_clip (playfield, "still"),
                      wyrm_sprite_add_frame (playfield, frame), 1);
  return (WyrmBackdrop){ WYRM_BACKDROP_PLAYFIELD,
                         .playfield = wyrm_document_add_sprite (document, playfield)->id };
}

static void
assert_note (WyrmPreview *preview, const char *pattern)
{
  g_autofree char *note = wyrm_preview_dup_backdrop_note (preview);

  if (pattern == NULL || note == NULL || !g_pattern_match_simple (pattern, note))
    g_assert_cmpstr (note, ==, pattern);
}

/* Takes the document. One swatch is the background's black, and must still cover the playfield. */
static void
assert_over_playfield (WyrmDocument *document, const char *note)
{
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  uint8_t expected[N_PIXELS];

  wyrm_document_swatch (document, 2)->color = (WyrmColor){ 0 };
  sprite->backdrop = add_playfield (document);

  g_autoptr (WyrmEditor) editor = wyrm_editor_new (document);
  g_autoptr (WyrmPreview) preview = wyrm_preview_new (editor);
  const WyrmRomState first = wyrm_rom_first_state (wyrm_preview_get_rom (preview, NULL));

  wyrm_backdrop_draw_playfield (document, wyrm_document_sprite (document, 1), WYRM_TV_NTSC,
                                expected);
  wyrm_draw_on_screen (document, sprite, wyrm_sprite_frame (sprite, 0),
                       &(WyrmPlacement){ .x = first.x, .y = first.y }, expected, 228);
  g_assert_cmpmem (wyrm_preview_get_pixels (preview), N_PIXELS, expected, N_PIXELS);
  g_assert_cmpint (memcmp (wyrm_preview_get_console (preview)->frame.pixels, expected, N_PIXELS) ==
                       0,
                   ==, note == NULL);
  assert_note (preview, note);
}

static void
test_playfield (void)
{
  const struct {
    WyrmRandomSpec spec;
    const char *note;
  } cases[] = {
    { plain, NULL },
    { { { 32, 20, .n_players = 1 }, .n_frames = 1 }, "*only a picture. Rows that shift*" },
    { { { 16, 20, .n_players = 2 }, 1, .rules.shifts = WYRM_FIXED }, "*picture. Two players*" },
    { { { 16, 129, .n_players = 1 }, 1, .rules.shifts = WYRM_FIXED }, "*picture.*128 scanlines*" },
    { { { 16, 40, .n_players = 1 }, 80, 1, .rules.shifts = WYRM_FIXED }, "*picture.*no room*" },
    { { { 48, 20, .kind = WYRM_KIND_WIDE }, .n_frames = 1 }, "*picture. This kind*" },
  };
  WyrmDocument *firing = wyrm_random_document (1, plain);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_over_playfield (wyrm_random_document (3, cases[i].spec), cases[i].note);
  wyrm_clip_step (wyrm_sprite_clip (wyrm_document_sprite (firing, 0), 0), 0)->launches = true;
  assert_over_playfield (firing, "*picture. The fireball*");
}

static void
test_scene (void)
{
  WyrmDocument *document =
      wyrm_scenes_new (1, (WyrmSceneSpec){ .n_objects = 2, .least = 8, .most = 8 });
  const WyrmBackdrop backdrop = add_playfield (document);
  const WyrmId scene = wyrm_document_scene (document, 0)->id;
  g_autoptr (WyrmEditor) editor = wyrm_editor_new (document);
  g_autoptr (WyrmPreview) preview = wyrm_preview_new (editor);
  WyrmCursor cursor = *wyrm_editor_get_cursor (editor);
  uint8_t behind[N_PIXELS];
  int n_objects_pixels = 0;

  wyrm_backdrop_draw_playfield (document, wyrm_document_find_sprite (document, backdrop.playfield),
                                WYRM_TV_NTSC, behind);
  cursor.scene = scene;
  wyrm_editor_set_cursor (editor, cursor);
  assert_note (preview, NULL);
  wyrm_document_scene (wyrm_editor_begin (editor, "Backdrop"), 0)->backdrop = backdrop;
  wyrm_editor_commit (editor);
  assert_note (preview, "The backdrop is only a picture.");

  const uint8_t *alone = wyrm_preview_get_console (preview)->frame.pixels;
  const uint8_t *shown = wyrm_preview_get_pixels (preview);

  for (int i = 0; i < N_PIXELS; i++) {
    n_objects_pixels += alone[i] != 0;
    g_assert_cmpint (shown[i], ==, alone[i] != 0 ? alone[i] : behind[i]);
  }
  g_assert_cmpint (n_objects_pixels, >, 0);
}

/* A picture of two pixels: a TIA colour on the left, and nothing on the right. */
static void
write_picture (const char *path, uint8_t value)
{
  const guint32 pixels[] = {
    wyrm_png_pixel (wyrm_palette_rgb (wyrm_palette_default (), WYRM_ENCODING_NTSC, value)), 0
  };
  g_autoptr (GBytes) png = wyrm_png_encode (pixels, 2, 1, NULL, NULL);

  g_assert_true (wyrm_io_write (path, png, NULL));
}

static void
wait_for_note (WyrmPreview *preview, const char *pattern)
{
  g_autofree char *note = NULL;

  while ((note = wyrm_preview_dup_backdrop_note (preview)) == NULL)
    g_main_context_iteration (NULL, TRUE);
  if (!g_pattern_match_simple (pattern, note))
    g_error ("the note is “%s”", note);
}

static void
wait_for_left_side (WyrmPreview *preview, uint8_t value)
{
  while (wyrm_preview_get_pixels (preview)[100 * WYRM_SCREEN_WIDTH + 20] != value)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_picture (void)
{
  g_autofree char *folder = g_dir_make_tmp ("wyrm-backdrop-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "sky.png", NULL);
  WyrmDocument *document = wyrm_random_document (1, plain);

  wyrm_document_sprite (document, 0)->backdrop =
      (WyrmBackdrop){ WYRM_BACKDROP_PICTURE, .picture = wyrm_path (path) };

  g_autoptr (WyrmEditor) editor = wyrm_editor_new (document);
  g_autoptr (WyrmPreview) preview = wyrm_preview_new (editor);

  wait_for_note (preview, "The backdrop cannot be shown: *sky.png*");

  write_picture (path, 0x94);
  wait_for_left_side (preview, 0x94);
  assert_note (preview, "The backdrop is only a picture.");
  g_assert_cmpint (wyrm_preview_get_pixels (preview)[100 * WYRM_SCREEN_WIDTH + 140], ==, 0);
  write_picture (path, 0xC6);
  wait_for_left_side (preview, 0xC6);
  g_remove (path);
  g_rmdir (folder);
}

/* The game is a ROM whose picture changes on every frame. */
static void
test_game (void)
{
  g_autofree char *folder = g_dir_make_tmp ("wyrm-backdrop-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "game.bin", NULL);
  g_autoptr (GBytes) rom = wyrm_kernel_rom (" inc $90\n inc $90\n", " lda $90\n sta COLUBK\n");
  g_autoptr (GPtrArray) frames = wyrm_oracle_run_console (rom, &(WyrmOracleOptions){ .first = 20 });
  const uint8_t *expected = ((WyrmOracleFrame *) frames->pdata[0])->frame.pixels;
  const int at = WYRM_KERNEL_ROW * WYRM_SCREEN_WIDTH + 20;
  WyrmDocument *document = wyrm_random_document (1, plain);

  g_assert_true (wyrm_io_write (path, rom, NULL));
  document->game = wyrm_path (path);
  wyrm_document_sprite (document, 0)->backdrop =
      (WyrmBackdrop){ WYRM_BACKDROP_GAME, .game_frame = 20 };

  g_autoptr (WyrmEditor) editor = wyrm_editor_new (document);
  g_autoptr (WyrmPreview) preview = wyrm_preview_new (editor);

  wait_for_note (preview, "The backdrop is only a picture.");
  g_assert_cmpint (expected[at], !=, 0);
  g_assert_cmpint (wyrm_preview_get_pixels (preview)[at], ==, expected[at]);
  g_remove (path);
  g_rmdir (folder);
}

void
add_backdrop_tests (void)
{
  g_test_add_func ("/backdrop/playfield", test_playfield);
  g_test_add_func ("/backdrop/scene", test_scene);
  g_test_add_func ("/backdrop/picture", test_picture);
  g_test_add_func ("/backdrop/game", test_game);
}
