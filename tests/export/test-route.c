/* The three tests that hold the route from a document to the screen together:
 * dasm gives the linker's bytes, the console shows the direct drawing, and so does Stella. */
#include "tests/support/wyrm-sprite-rom-fixture.h"

typedef struct {
  const char *name;
  const char *cart;    /* NULL: whatever it needs */
  WyrmRandomSpec spec; /* { 0 }: the name is an example's */
  bool colored_background;
} Case;

#define SHAPE(...) .shape = { __VA_ARGS__ }

static const Case cases[] = {
  { .name = "dragon" },
  { .name = "dolphin" },
  { "one-player", "4K", { SHAPE (24, 20, 1, 1), 3, 1, 1 }, true },
  { "one-player-two-lines", "4K", { SHAPE (40, 96, 1, 1), 2, 2, 4 }, false },
  { "two-lines", "F8", { SHAPE (56, 40, 2, 1), 12, 2, 1 }, true },
  { "32-by-44", "F6", { SHAPE (48, 44, 2, 1), 32, 1, 2 }, false },
  { "largest", "F4", { SHAPE (160, 192, 2, 2), 3, 1, 4 }, true },
  { "one-row", "4K", { SHAPE (8, 1, 2, 1), 2, 1, 1 }, false },
  { "never-flipped", "4K", { SHAPE (80, 30, 2, 2), 3, 1, 2, .never_flipped = true }, false },
  { "widths", NULL, { SHAPE (56, 44, 2, 2), 3, 1, .mixed_widths = true }, true },
  { "widths-two-lines", NULL, { SHAPE (56, 30, 2, 1), 2, 2, .mixed_widths = true }, false },
  { "widths-one-player", NULL, { SHAPE (48, 140, 1, 1), 2, 1, .mixed_widths = true }, false },
  { "widths-one-player-two-lines", NULL, { SHAPE (48, 25, 1, 1), 2, 2, 1, true }, true },
  { "widths-never-flipped", NULL, { SHAPE (160, 192, 2, 1), 2, 1, 2, true, true }, false },
  { .name = "dragon-flicker" },
};

static WyrmDocument *
document_of (const Case *test)
{
  const guint32 seed = 100 + (test - cases);
  WyrmDocument *document = test->spec.n_frames == 0 ? wyrm_example_document (test->name)
                           : test->spec.mixed_widths
                               ? wyrm_sprite_rom_fixture_widths_document (seed, test->spec)
                               : wyrm_random_document (seed, test->spec);

  if (test->colored_background)
    document->background = (WyrmColor){ .value = { 0x9E, 0xBE, 0x0E } };
  return document;
}

static void
assert_source_gives_rom (const WyrmDocument *document, WyrmTv tv)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *source =
      wyrm_sprite_rom_fixture_export_text (document, WYRM_FORMAT_ROM_SOURCE, tv);
  g_autoptr (GBytes) assembled = wyrm_oracle_assemble (source, NULL, &error);
  g_autoptr (GBytes) linked =
      wyrm_export (document, &(WyrmExportOptions){ .format = WYRM_FORMAT_ROM, .tv = tv }, NULL);

  g_assert_no_error (error);
  g_assert_cmpmem (g_bytes_get_data (assembled, NULL), g_bytes_get_size (assembled),
                   g_bytes_get_data (linked, NULL), g_bytes_get_size (linked));
}

static void
test_dasm (gconstpointer data)
{
  g_autoptr (WyrmDocument) document = document_of (data);

  for (WyrmTv tv = 0; tv < WYRM_N_TVS; tv++)
    assert_source_gives_rom (document, tv);
}

/* Shows every x in every orientation. Frames, fields and heights change along the way, and so do
 * the standards, which move nothing sideways. Returns the rows excused. */
static int
sweep (const WyrmDocument *document, int x_step)
{
  const int n_frames = (int) wyrm_document_sprite (document, 0)->frames->len;
  int n_excused = 0;

  for (WyrmTv tv = 0; tv < WYRM_N_TVS; tv++) {
    g_autoptr (WyrmSpriteRomFixture) fixture =
        wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ tv, .all_frames = true });

    for (int turn = 0; turn < 4; turn++) {
      for (int n = 0, x = ((int) tv + turn) % 4; x < WYRM_SCREEN_WIDTH; n++, x += 4 * x_step) {
        const WyrmRomState state = {
          .x = x,
          .y = n * 37 % WYRM_MAX_SCREEN_ROWS,
          .facing_left = turn & 1,
          .upside_down = turn & 2,
          .playhead = { .clip = WYRM_ROM_ALL_FRAMES, n % n_frames },
          .field = (n / n_frames + (int) tv) % 2,
        };

        n_excused += wyrm_sprite_rom_fixture_show (fixture, &state);
      }
    }
  }
  return n_excused;
}

static void
test_console (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (WyrmDocument) document = document_of (test);
  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });
  const int n_excused = sweep (document, 1);

  if (test->cart != NULL)
    g_assert_cmpstr (fixture->rom->cart, ==, test->cart);
  if (!test->spec.mixed_widths)
    g_assert_cmpint (n_excused, ==, 0);
}

static void
test_random_sprites (void)
{
  for (guint32 seed = 1; seed <= 24; seed++) {
    const WyrmRandomSpec spec = { .shape.n_fields = 1 + (int) seed % 2,
                                  .never_flipped = seed % 5 == 0 };
    g_autoptr (WyrmDocument) document = wyrm_random_document (seed, spec);

    g_test_message ("seed %u", seed);
    assert_source_gives_rom (document, seed % WYRM_N_TVS);
    sweep (document, 13);
  }
}

/* Stella must agree with the console, and its own RAM must describe its own next picture. */
static void
judge (const WyrmSpriteRomFixture *fixture, GBytes *rom, WyrmOracleOptions options)
{
  g_autoptr (GError) error = NULL;

  options.tv = wyrm_tv_info (fixture->tv)->id;
  options.cart = fixture->console.cart.type;

  g_autoptr (GPtrArray) stella = wyrm_oracle_run_stella (rom, &options, &error);
  g_autoptr (GPtrArray) console = wyrm_oracle_run_console (rom, &options);

  g_assert_no_error (error);
  g_assert_cmpint (stella->len, ==, options.count);
  for (guint i = 1; i < stella->len; i++) {
    const WyrmOracleFrame *before = stella->pdata[i - 1], *shown = stella->pdata[i];
    const WyrmVideoFrame *ours = &((const WyrmOracleFrame *) console->pdata[i])->frame;
    const WyrmRomState state = wyrm_rom_read_state (fixture->rom, before->ram);

    wyrm_sprite_rom_fixture_assert_shows (fixture, &shown->frame, &state);
    g_assert_cmpmem (shown->frame.pixels, shown->frame.rows * WYRM_SCREEN_WIDTH, ours->pixels,
                     ours->rows * WYRM_SCREEN_WIDTH);
  }
}

/* Flies from a hostile power-on, in an orientation, for some frames; 160 of them show every x. */
static void
fly_in_stella (const WyrmDocument *document, WyrmTv tv, int turn, int n_frames)
{
  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ .tv = tv });
  const WyrmOracleOptions options = {
    .first = 2,
    .count = n_frames + 1,
    .inputs = (turn & 1 ? WYRM_INPUT_JOY0_LEFT : WYRM_INPUT_JOY0_RIGHT) |
              (turn & 2 ? WYRM_INPUT_LEFT_A | WYRM_INPUT_JOY0_UP : WYRM_INPUT_JOY0_DOWN),
    .hostile = true,
  };

  judge (fixture, fixture->rom->bytes, options);
}

/* Stella is slow. So five cases cross the screen, covering each orientation, each standard and the
 * kernel in RAM, and the rest make a short flight. With "-m thorough", all do everything. */
static void
test_stella (gconstpointer data)
{
  const int n = (int) ((const Case *) data - cases);
  const bool crosses = n == 0 || n == 1 || n == 5 || n == 6 || n == 9;
  g_autoptr (WyrmDocument) document = document_of (data);

  if (!wyrm_oracle_require_stella ())
    return;
  fly_in_stella (document, (n + n / 4) % WYRM_N_TVS, (n + n / 4 + n / 8) % 4,
                 crosses ? WYRM_SCREEN_WIDTH : 6);
  for (int i = 0; g_test_thorough () && i < 4 * WYRM_N_TVS; i++)
    fly_in_stella (document, i / 4, i % 4, WYRM_SCREEN_WIDTH);
}

static void
test_stella_plays_input_table (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WyrmDocument) document = wyrm_example_document ("dragon");
  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });
  g_autofree char *source =
      wyrm_sprite_rom_fixture_export_text (document, WYRM_FORMAT_ROM_SOURCE, fixture->tv);
  g_autoptr (GBytes) rom =
      wyrm_oracle_assemble (source, (const char *[]){ "INPUT_TABLE", NULL }, &error);

  g_assert_no_error (error);

  g_autoptr (GPtrArray) frames =
      wyrm_oracle_run_console (rom, &(WyrmOracleOptions){ .first = 200 });
  const WyrmRomState late =
      wyrm_rom_read_state (fixture->rom, ((WyrmOracleFrame *) frames->pdata[0])->ram);

  g_assert_true (late.facing_left && late.upside_down);
  if (wyrm_oracle_require_stella ())
    judge (fixture, rom, (WyrmOracleOptions){ .first = 2, .count = 256 });
}

static void
test_stella_with_everything_held (void)
{
  g_autoptr (WyrmDocument) document = document_of (&cases[6]);
  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ .tv = WYRM_TV_PAL });
  uint32_t inputs = 0;

  for (uint32_t input = 1; input != 0; input <<= 1)
    inputs |= wyrm_input_name (input) != NULL ? input : 0;
  if (wyrm_oracle_require_stella ())
    judge (fixture, fixture->rom->bytes,
           (WyrmOracleOptions){ .first = 2, .count = 12, .inputs = inputs, .hostile = true });
}

static void
add_cases (const char *group, GTestDataFunc function)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strdup_printf ("/%s/%s", group, cases[i].name);

    g_test_add_data_func (path, &cases[i], function);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases ("dasm", test_dasm);
  add_cases ("console", test_console);
  add_cases ("stella", test_stella);
  g_test_add_func ("/dasm/random-sprites-and-their-pictures", test_random_sprites);
  g_test_add_func ("/stella/input-table", test_stella_plays_input_table);
  g_test_add_func ("/stella/everything-held", test_stella_with_everything_held);
  return g_test_run ();
}
