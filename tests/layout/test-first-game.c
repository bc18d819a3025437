/* Follows docs/guide/first-game.md: saves its listings, runs its commands, and watches the games.
 */
#include "export/rom/wyrm-backdrop-screen.h"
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

/* The page as a script: each listing is saved under the name that the text before it gives. */
static char *
script_of (const char *page)
{
  static const char save[] = "Save this as `";
  g_auto (GStrv) parts = g_strsplit (page, "```", -1);
  GString *script = g_string_new (NULL);

  for (guint i = 1; i < g_strv_length (parts); i += 2) {
    if (g_str_has_prefix (parts[i], "sh")) {
      g_string_append (script, parts[i] + strlen ("sh"));
    } else {
      const char *name = g_strrstr (parts[i - 1], save) + strlen (save);

      g_string_append_printf (script, "cat > %.*s <<'LISTING'%sLISTING\n",
                              (int) strcspn (name, "`"), name, parts[i] + strlen ("asm"));
    }
  }
  return g_string_free (script, FALSE);
}

/* The page's "stella" hands its ROMs to the test, one after the other. */
static GBytes *
follow_the_page (void)
{
  g_autofree char *page = read_source ("docs/guide/first-game.md");
  g_autofree char *commands = script_of (page);
  g_autofree char *script =
      g_strconcat ("PATH=$1:$PATH\n"
                   "for name in dragon title font quest; do cp \"$2/$name.wyrm\" .; done\n"
                   "stella () { cat \"$1\" >> played; }\n",
                   commands, NULL);
  g_autofree char *folder = g_dir_make_tmp ("wyrm-first-game-XXXXXX", NULL);
  g_autofree char *played = g_build_filename (folder, "played", NULL);
  g_autofree char *printed = NULL;
  g_autofree char *programs = g_test_build_filename (G_TEST_BUILT, "src", "cli", NULL);
  g_autofree char *relative = g_test_build_filename (G_TEST_DIST, "data", "examples", NULL);
  g_autofree char *examples = g_canonicalize_filename (relative, NULL);
  const char *argv[] = { "sh", "-ec", script, "sh", programs, examples, NULL };
  char *rom = NULL;
  gsize size = 0;
  int status = 0;

  g_assert_true (g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &printed, NULL, &status, NULL));
  if (status != 0 || !g_file_get_contents (played, &rom, &size, NULL))
    g_error ("the page's commands failed in %s:\n%s", folder, printed);
  g_assert_cmpuint (size, ==, 2 * 4096);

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

/* corner.y is the row of its top. */
static void
draw_example (const WyrmDocument *document, int index, int frame, WyrmPlacement corner,
              uint8_t *screen, int n_rows)
{
  const WyrmSprite *sprite = wyrm_document_sprite (document, index);

  corner.y += sprite->origin_y * sprite->row_scanlines;
  wyrm_draw_on_screen (document, sprite, wyrm_sprite_frame (sprite, frame), &corner, screen,
                       n_rows);
}

/* The knight starts at column 80 and scanline 80, and walks on in each TV frame of play. Returns
 * whether he touches the bat. */
static bool
draw_play (const WyrmDocument *quest, int clock, WyrmPoint walk, uint8_t *screen)
{
  enum { TOP = 37 + 16 - 23, LINES = 176 };
  const int moves = clock - 1; /* the first frame shows the title */
  const WyrmSprite *forest = wyrm_document_sprite (quest, 2);
  const WyrmPlacement places[] = {
    { .x = CLAMP (80 + walk.x * moves, 0, 159),
      .y = CLAMP (80 + walk.y * moves, 0, LINES - 28 - 1),
      .flip_h = walk.x < 0 },
    { .x = (160 - moves % 160) % 160, .y = clock & 128 ? 255 - clock % 256 : clock % 256 },
  };
  g_autofree uint8_t *alone = g_malloc0 (2 * LINES * WYRM_SCREEN_WIDTH);
  bool touch = false;

  wyrm_screen_draw_playfield (quest, forest, wyrm_sprite_frame (forest, 0), WYRM_TV_NTSC, TOP,
                              screen);
  for (int i = 1; i >= 0; i--) {
    draw_example (quest, i, clock / 8 % 2, places[i], &screen[TOP * WYRM_SCREEN_WIDTH], LINES);
    draw_example (quest, i, clock / 8 % 2, places[i], &alone[i * LINES * WYRM_SCREEN_WIDTH], LINES);
  }
  for (int i = 0; i < LINES * WYRM_SCREEN_WIDTH; i++)
    touch |= alone[i] != 0 && alone[LINES * WYRM_SCREEN_WIDTH + i] != 0;
  return touch;
}

/* Returns the last score. */
static int
assert_quest (const GPtrArray *frames, bool playing, WyrmPoint walk)
{
  g_autoptr (WyrmDocument) title = wyrm_example_document ("title");
  g_autoptr (WyrmDocument) font = wyrm_example_document ("font");
  g_autoptr (WyrmDocument) quest = wyrm_example_document ("quest");
  int score = 0;

  for (int i = 0; i < (int) frames->len; i++) {
    const WyrmVideoFrame *shown = &((WyrmOracleFrame *) frames->pdata[i])->frame;
    uint8_t expected[WYRM_MAX_SCREEN_PIXELS] = { 0 };

    if (!playing)
      draw_example (title, 0, 0, (WyrmPlacement){ .x = 80, .y = 37 + 71 - 23 }, expected, 228);
    for (int digit = 0, rest = score; playing && digit < 6; digit++, rest /= 10)
      draw_example (font, 0, rest % 10, (WyrmPlacement){ .x = 100 - 8 * digit, .y = 37 + 1 - 23 },
                    expected, 228);
    score += playing && draw_play (quest, i + 2, walk, expected);
    g_assert_cmpint (shown->scanlines, ==, 262);
    if (memcmp (shown->pixels, expected, (37 + 192 - 23) * WYRM_SCREEN_WIDTH) != 0)
      g_error ("TV frame %d does not show the quest with a score of %d", i + 3, score);
  }
  return score;
}

static void
test_quest (gconstpointer rom)
{
  static const struct {
    uint32_t stick;
    WyrmPoint walk;
  } plays[] = {
    { WYRM_INPUT_JOY0_LEFT | WYRM_INPUT_JOY0_UP, { -1, -1 } },
    { WYRM_INPUT_JOY0_RIGHT | WYRM_INPUT_JOY0_DOWN, { 1, 1 } },
    { WYRM_INPUT_JOY0_RIGHT | WYRM_INPUT_JOY0_UP, { 1, -1 } },
  };
  WyrmOracleOptions options = { .count = N_TV_FRAMES, .hostile = true };
  g_autoptr (GPtrArray) waiting = wyrm_oracle_run_console ((GBytes *) rom, &options);
  int score = assert_quest (waiting, false, (WyrmPoint){ 0 });

  for (gsize i = 0; i < G_N_ELEMENTS (plays); i++) {
    options.inputs = WYRM_INPUT_JOY0_FIRE | plays[i].stick;

    g_autoptr (GPtrArray) frames = wyrm_oracle_run_console ((GBytes *) rom, &options);

    score = assert_quest (frames, true, plays[i].walk);
  }
  g_assert_cmpint (score, >, 0);
  if (wyrm_oracle_require_stella ()) {
    g_autoptr (GPtrArray) frames = wyrm_oracle_run_stella ((GBytes *) rom, &options, NULL);

    g_assert_cmpint (assert_quest (frames, true, plays[2].walk), ==, score);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (GBytes) both = follow_the_page ();
  g_autoptr (GBytes) rom = g_bytes_new_from_bytes (both, 0, 4096);
  g_autoptr (GBytes) quest = g_bytes_new_from_bytes (both, 4096, 4096);

  g_test_add_data_func ("/first-game/console", rom, test_on_the_console);
  g_test_add_data_func ("/first-game/stella", rom, test_in_stella);
  g_test_add_data_func ("/first-game/quest", quest, test_quest);
  return g_test_run ();
}
