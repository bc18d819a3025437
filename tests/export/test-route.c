/* The three tests that hold the route from a document to the screen together:
 * dasm gives the linker's bytes, the console shows the direct drawing, and so does Stella. */
#include "tests/support/wyrm-route.h"

typedef struct {
  const char *name;
  const char *cart;    /* NULL: whatever it needs */
  WyrmRandomSpec spec; /* { 0 }: the name is an example's */
  bool colored_background;
} Case;

#define SHAPE(...) .shape = { __VA_ARGS__, WYRM_KIND_PLAYERS }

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
test_dasm (gconstpointer data)
{
  g_autoptr (WyrmDocument) document = document_of (data);

  for (WyrmTv tv = 0; tv < WYRM_N_TVS; tv++)
    wyrm_route_assert_source (document, tv);
}

static void
test_console (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (WyrmDocument) document = document_of (test);
  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });
  const int n_excused = wyrm_route_sweep (document, 1);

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
    wyrm_route_assert_source (document, seed % WYRM_N_TVS);
    wyrm_route_sweep (document, 13);
  }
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
  wyrm_route_fly (document, (n + n / 4) % WYRM_N_TVS, (n + n / 4 + n / 8) % 4,
                  crosses ? WYRM_SCREEN_WIDTH : 6);
  for (int i = 0; g_test_thorough () && i < 4 * WYRM_N_TVS; i++)
    wyrm_route_fly (document, i / 4, i % 4, WYRM_SCREEN_WIDTH);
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
    wyrm_route_judge (fixture, rom, (WyrmOracleOptions){ .first = 2, .count = 256 });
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
    wyrm_route_judge (
        fixture, fixture->rom->bytes,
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
