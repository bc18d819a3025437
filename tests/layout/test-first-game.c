/* Follows docs/guide/first-game.md: saves its listing, runs its commands, and watches the game. */
#include "tests/support/wyrm-sprite-rom-fixture.h"

#include <glib/gstdio.h>

enum {
  N_TV_FRAMES = 200, /* past both turns */
  PICTURE_ROWS = 200,
  FIRST_ROW = 37 + 2 - 23, /* after VSYNC, the picture begins on line 23 and the game's on 37 */
  MOST_ABOVE = 192 - 2 - 44 - 1,
};

static char *
read_source (const char *path)
{
  g_autofree char *whole = g_test_build_filename (G_TEST_DIST, path, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (whole, &text, NULL, NULL));
  return text;
}

/* All of the page's fenced blocks in one language, joined. */
static char *
blocks_of (const char *page, const char *language)
{
  g_auto (GStrv) parts = g_strsplit (page, "```", -1);
  GString *text = g_string_new (NULL);

  for (guint i = 1; i < g_strv_length (parts); i += 2) {
    if (g_str_has_prefix (parts[i], language))
      g_string_append (text, parts[i] + strlen (language));
  }
  return g_string_free (text, FALSE);
}

/* The page's "stella" hands its ROM to the test. */
static GBytes *
follow_the_page (void)
{
  g_autofree char *page = read_source ("docs/guide/first-game.md");
  g_autofree char *dragon = read_source ("data/examples/dragon.wyrm");
  g_autofree char *listing = blocks_of (page, "asm"), *commands = blocks_of (page, "sh");
  g_autofree char *script = g_strconcat ("PATH=$1:$PATH\n"
                                         "printf %s \"$2\" > game.asm\n"
                                         "stella () { cp \"$1\" played; }\n",
                                         commands, NULL);
  g_autofree char *folder = g_dir_make_tmp ("wyrm-first-game-XXXXXX", NULL);
  g_autofree char *document = g_build_filename (folder, "dragon.wyrm", NULL);
  g_autofree char *played = g_build_filename (folder, "played", NULL);
  g_autofree char *printed = NULL;
  g_autofree char *programs = g_test_build_filename (G_TEST_BUILT, "src", "cli", NULL);
  const char *argv[] = { "sh", "-ec", script, "sh", programs, listing, NULL };
  char *rom = NULL;
  gsize size = 0;
  int status = 0;

  g_assert_true (g_file_set_contents (document, dragon, -1, NULL));
  g_assert_true (g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &printed, NULL, &status, NULL));
  if (status != 0 || !g_file_get_contents (played, &rom, &size, NULL))
    g_error ("the page's commands failed in %s:\n%s", folder, printed);
  g_assert_cmpuint (size, ==, 4096);

  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (files)) != NULL;) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_remove (path);
  }
  g_rmdir (folder);
  return g_bytes_new_take (rom, size);
}

/* The frame of a looping clip, some TV frames after its start. */
static const WyrmFrame *
frame_after (const WyrmSprite *sprite, const WyrmClip *clip, int time)
{
  for (guint i = 0;; i = (i + 1) % clip->steps->len) {
    time -= wyrm_clip_step (clip, i)->hold;
    if (time < 0)
      return wyrm_sprite_find_frame (sprite, wyrm_clip_step (clip, i)->frame);
  }
}

/* fall is the scanlines that the stick moves the dragon down on each TV frame. */
static void
assert_flies (const GPtrArray *frames, int fall)
{
  g_autoptr (WyrmDocument) document = wyrm_example_document ("dragon");
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);

  g_assert_cmpuint (frames->len, ==, N_TV_FRAMES);
  for (int i = 0; i < N_TV_FRAMES; i++) {
    const WyrmVideoFrame *shown = &((WyrmOracleFrame *) frames->pdata[i])->frame;
    const int moves = i + 2; /* TV frame 3 is the game's second */
    const int lap = (80 - 32 + moves) % (2 * 104);
    const WyrmPlacement placement = {
      .x = 136 - ABS (104 - lap),
      .y = FIRST_ROW + CLAMP (80 + fall * moves, 1, MOST_ABOVE) + sprite->origin_y,
      .flip_h = lap >= 104,
    };
    uint8_t expected[PICTURE_ROWS * WYRM_SCREEN_WIDTH] = { 0 };

    wyrm_draw_on_screen (document, sprite,
                         frame_after (sprite, wyrm_sprite_clip (sprite, 0), moves - 1), &placement,
                         expected, PICTURE_ROWS);
    g_assert_cmpint (shown->scanlines, ==, 262);
    if (memcmp (shown->pixels, expected, sizeof expected) != 0)
      g_error ("TV frame %d does not show the dragon at %d, %d", i + 3, placement.x, placement.y);
  }
}

static void
test_on_the_console (gconstpointer rom)
{
  static const uint32_t sticks[] = { WYRM_INPUT_JOY0_UP, 0, WYRM_INPUT_JOY0_DOWN };

  for (int fall = -1; fall <= 1; fall++) {
    g_autoptr (GPtrArray) frames = wyrm_oracle_run_console (
        (GBytes *) rom,
        &(WyrmOracleOptions){ .count = N_TV_FRAMES, .inputs = sticks[fall + 1], .hostile = true });

    assert_flies (frames, fall);
  }
}

static void
test_in_stella (gconstpointer rom)
{
  if (!wyrm_oracle_require_stella ())
    return;

  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) frames = wyrm_oracle_run_stella (
      (GBytes *) rom,
      &(WyrmOracleOptions){ .count = N_TV_FRAMES, .inputs = WYRM_INPUT_JOY0_UP, .hostile = true },
      &error);

  g_assert_no_error (error);
  assert_flies (frames, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (GBytes) rom = follow_the_page ();

  g_test_add_data_func ("/first-game/console", rom, test_on_the_console);
  g_test_add_data_func ("/first-game/stella", rom, test_in_stella);
  return g_test_run ();
}
