/* The three tests of the route, for playfields, 48-pixel pictures, score fonts, copies, player 1,
 * and plain sprites over a playfield. */
#include "tests/support/wyrm-route.h"

typedef struct {
  guint32 seed;
  WyrmRandomSpec spec;
  WyrmRandomSpec backdrop; /* none if its kind is players */
} Case;

static WyrmRandomSpec
playfield_spec (int width, int height, int row_scanlines, const char *rules)
{
  WyrmRandomSpec spec = { { width, height, .kind = WYRM_KIND_PLAYFIELD },
                          3,
                          .row_scanlines = row_scanlines };

  g_assert_true (wyrm_rules_parse (&spec.rules, &(unsigned){ 0 }, rules, NULL));
  return spec;
}

/* All random documents have the same six swatch ids. */
static void
add_backdrop (WyrmDocument *document, const Case *test)
{
  g_autoptr (WyrmDocument) other = wyrm_random_document (test->seed, test->backdrop);
  WyrmSprite *playfield = wyrm_sprite_copy (wyrm_document_sprite (other, 0));

  for (int y = 0; test->backdrop.rules.background == WYRM_FIXED && y < playfield->shape.height; y++)
    wyrm_frame_set_background (wyrm_sprite_edit_frame (playfield, 0), y, 0);
  wyrm_document_add_sprite (document, playfield);
  wyrm_document_sprite (document, 0)->backdrop =
      (WyrmBackdrop){ WYRM_BACKDROP_PLAYFIELD, .playfield = playfield->id };
}

static WyrmDocument *
document_of (const Case *test)
{
  WyrmDocument *document = test->spec.mixed_widths
                               ? wyrm_sprite_rom_fixture_widths_document (test->seed, test->spec)
                               : wyrm_random_document (test->seed, test->spec);

  document->background = (WyrmColor){ .value = { 0x9E, 0xBE, 0x0E } };
  if (test->backdrop.shape.kind == WYRM_KIND_PLAYFIELD)
    add_backdrop (document, test);
  return document;
}

static void
test_dasm (gconstpointer data)
{
  g_autoptr (WyrmDocument) document = document_of (data);

  for (WyrmTv tv = 0; tv < WYRM_N_TVS; tv++)
    wyrm_route_assert_source (document, tv);
}

/* The ball is latched by each write to GRP1, which player 1 needs for itself. */
static void
assert_fireball_passes (WyrmDocument *document)
{
  wyrm_clip_step (wyrm_sprite_clip (wyrm_document_sprite (document, 0), 0), 0)->launches = true;

  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });
  WyrmRomState state = wyrm_rom_first_state (fixture->rom);

  for (int y = 80; y < 150; y++) {
    state.upside_down = y % 2;
    state.fireball = (WyrmFireball){ .flying = true, .mover = { .x = y - 40, .y = y } };
    wyrm_sprite_rom_fixture_show (fixture, &state);
  }
}

static void
test_console (gconstpointer data)
{
  const Case *test = data;
  const WyrmShape shape = test->spec.shape;
  g_autoptr (WyrmDocument) document = document_of (test);
  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });
  const int n_excused = wyrm_route_sweep (document, shape.kind == WYRM_KIND_PLAYERS ? 1 : 8);

  g_assert_cmpint (fixture->rom->has_backdrop, ==,
                   test->backdrop.shape.kind == WYRM_KIND_PLAYFIELD);
  if (test->spec.rules.copies == WYRM_COPIES_BY_ROW)
    g_assert_cmpint (n_excused, <,
                     4 * WYRM_SCREEN_WIDTH * shape.height / (test->spec.mixed_widths ? 2 : 4));
  else if (!test->spec.mixed_widths)
    g_assert_cmpint (n_excused, ==, 0);
  if (test->spec.rules.player == 1 && !fixture->rom->has_backdrop)
    assert_fireball_passes (document);
}

/* Stella is slow, so the cases share out the standards and orientations, and only those that matter
 * at the sides cross the screen. With "-m thorough", all do everything. */
static void
test_stella (gconstpointer data)
{
  const Case *test = data;
  const bool crosses = test->spec.rules.copies == WYRM_COPIES_BY_ROW ||
                       test->backdrop.shape.height == WYRM_MAX_SCANLINES;
  g_autoptr (WyrmDocument) document = document_of (test);

  if (!wyrm_oracle_require_stella ())
    return;
  wyrm_route_fly (document, (test->seed + test->seed / 4) % WYRM_N_TVS, test->seed / 2 % 4,
                  crosses ? WYRM_SCREEN_WIDTH : 10);
  for (int i = 0; g_test_thorough () && i < WYRM_N_TVS; i++)
    wyrm_route_fly (document, i, i, WYRM_SCREEN_WIDTH);
}

static void
add_case (Case test, bool in_stella)
{
  static const char *const groups[] = { "dasm", "console", "stella" };
  static const GTestDataFunc functions[] = { test_dasm, test_console, test_stella };
  static Case cases[100];
  static guint32 seed;
  const WyrmKind kind = test.spec.shape.kind;
  g_autofree char *rules = wyrm_rules_to_string (&test.spec.rules, kind);

  test.seed = ++seed;
  g_assert_cmpuint (seed, <, G_N_ELEMENTS (cases));
  cases[seed] = test;
  for (int i = 0; i < 2 + (in_stella || g_test_thorough ()); i++) {
    g_autofree char *path =
        g_strdup_printf ("/%s/%s-%u:%s", groups[i], wyrm_kind_ids[kind], seed, rules);

    g_test_add_data_func (path, &cases[seed], functions[i]);
  }
}

/* The rules colors and background change only the tables, so Stella sees one in four. */
static void
add_playfields (void)
{
  static const int sizes[][2] = { { 192, 1 }, { 24, 8 },  { 1, 1 },  { 96, 2 },
                                  { 45, 1 },  { 1, 192 }, { 70, 1 }, { 11, 7 } };
  int n = 0;

  for (int width = 160; width >= 128; width -= 32) {
    for (int halves = 0; halves < (width == 160 ? 3 : 2); halves++, n++) {
      for (int i = 0; i < 8; i++) {
        WyrmRandomSpec spec = playfield_spec (width, sizes[i][0], sizes[i][1], "");

        spec.rules = (WyrmRules){ .colors = i / 2 % 2, .halves = halves, .background = i / 4 };
        add_case ((Case){ .spec = spec }, i / 2 == n % 4);
      }
    }
  }
}

static void
add_pictures_and_fonts (void)
{
  for (int i = 0; i < 8; i++) {
    const int scanlines = 1 + i % 2, font = i / 4;
    const int height = i % 3 == 0 ? WYRM_MAX_SCANLINES / scanlines : 3 * i - 2;

    add_case ((Case){ .spec = { { font ? 8 : 48, height, .kind = WYRM_KIND_WIDE },
                                font ? WYRM_N_DIGITS : 3,
                                scanlines,
                                .rules.colors = i / 2 % 2 } },
              true);
  }
}

static void
add_players (void)
{
  for (int copies = WYRM_COPIES_TWO_CLOSE; copies <= WYRM_COPIES_THREE_MEDIUM; copies++) {
    for (int n_players = 1; n_players <= 2; n_players++)
      add_case ((Case){ .spec = { { 96, 20, .n_players = n_players }, 2, .rules.copies = copies } },
                copies == WYRM_COPIES_BY_ROW || n_players == 1 + copies % 2);
  }
  add_case ((Case){ .spec = { { 112, 20, .n_players = 2 },
                              2,
                              .mixed_widths = true,
                              .rules.copies = WYRM_COPIES_BY_ROW } },
            false);
  for (int i = 0; i < 4; i++)
    add_case ((Case){ .spec = { { 48, 20, .n_players = 1 },
                                2,
                                1 + i % 2,
                                .mixed_widths = i / 2,
                                .rules.player = 1 } },
              true);
}

static void
add_backdrops (void)
{
  const Case cases[] = {
    { .spec = { { 8, 16, .n_players = 1 }, 4, 1, .pixel_width = 1 },
      .backdrop = playfield_spec (160, 192, 1, "") },
    { .spec = { { 32, 64, 1, .n_fields = 2 }, 3, 2, 4, .rules.player = 1 },
      .backdrop = playfield_spec (128, 11, 8, "") },
    { .spec = { { 80, 1, .n_players = 1 }, 2, 1, .rules.copies = WYRM_COPIES_THREE_MEDIUM },
      .backdrop = playfield_spec (160, 27, 7, "halves=repeat") },
    { .spec = { { 32, 24, .n_players = 2 }, 16, 2, 2, .rules.colors = WYRM_FIXED },
      .backdrop = playfield_spec (160, 192, 1, "halves=mirror") },
    { .spec = { { 32, 128, .n_players = 2 }, 2, 1, .pixel_width = 2 },
      .backdrop = playfield_spec (128, 40, 4, "halves=mirror,colors=player,background=one") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    Case test = cases[i];

    test.spec.rules.shifts = WYRM_FIXED;
    add_case (test, true);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_playfields ();
  add_pictures_and_fonts ();
  add_players ();
  add_backdrops ();
  return g_test_run ();
}
