/* Kinds, rules and the other keys that version 2 of the file adds. */
#include "model/wyrm-draw.h"
#include "model/wyrm-error.h"
#include "model/wyrm-file.h"
#include "model/wyrm-io.h"
#include "model/wyrm-rules.h"
#include "tests/support/wyrm-random.h"

static char *
sample_text (void)
{
  g_autoptr (GBytes) bytes =
      wyrm_io_read (g_test_get_filename (G_TEST_DIST, "tests/released/version-2.wyrm", NULL), NULL);

  return wyrm_io_text (bytes);
}

static WyrmDocument *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return wyrm_document_from_bytes (bytes, "/project/doc/kinds.wyrm", error);
}

/* expected has a digit for each pixel's swatch, or a dot. */
static void
assert_row (const WyrmSprite *sprite, int y, const char *expected)
{
  WyrmSwatchId swatches[WYRM_MAX_CANVAS_WIDTH];
  char shown[WYRM_MAX_CANVAS_WIDTH + 1] = "";

  wyrm_draw_row (wyrm_sprite_frame (sprite, 0), 0, y, WYRM_ALL_PLAYERS, swatches);
  for (int x = 0; x < sprite->shape.width; x += sprite->pixel_width)
    shown[x / sprite->pixel_width] = swatches[x] != 0 ? '0' + swatches[x] : '.';
  g_assert_cmpstr (shown, ==, expected);
}

static void
test_every_kind_is_read_drawn_and_written (void)
{
  g_autofree char *text = sample_text ();
  g_autoptr (GError) error = NULL;
  g_autoptr (WyrmDocument) document = read_text (text, &error);

  g_assert_no_error (error);

  const WyrmSprite *fleet = wyrm_document_sprite (document, 0);

  assert_row (fleet, 0, "11.....1........11.....1........11.....1");
  assert_row (fleet, 1, "1.......................................");
  assert_row (wyrm_document_sprite (document, 1), 0,
              "2.......2.......................................");
  assert_row (wyrm_document_sprite (document, 2), 0, "12222222222222222222222222222221");
  assert_row (wyrm_document_sprite (document, 2), 1, "...............11...............");
  g_assert_cmpint (wyrm_sprite_player (fleet, 0), ==, 1);
  g_assert_true (wyrm_sprite_frame (fleet, 0)->protection[79]);
  g_assert_cmpstr (document->game, ==, "/project/game/main.asm");
  g_assert_cmpstr (fleet->underlay.picture, ==, "/project/doc/art/fleet.png");

  g_autoptr (GBytes) bytes = wyrm_document_to_bytes_at (document, "/project/doc/kinds.wyrm");
  g_autofree char *written = wyrm_io_text (bytes);

  g_assert_cmpstr (written, ==, text);
}

static void
test_paths_follow_the_document (void)
{
  g_assert_cmpstr (wyrm_path_relative ("/a/game/x.asm", "/a/games/art/y.wyrm"), ==,
                   "../../game/x.asm");
  g_assert_cmpstr (wyrm_path_relative ("/a/y.wyrm.png", "/a/y.wyrm"), ==, "y.wyrm.png");
}

static void
test_broken_rules_are_named (void)
{
  const char *const cases[][3] = {
    { "\"#.......\", 0, 1, 1", "\"#.......\", 1, 1, 1", "*fleet*row 2 breaks*shifts=none" },
    { "\"#.......\", 0, 1, 1", "\"#.......\", 0, 1, 2", "*fleet*row 2 breaks*colors=player" },
    { "\"#.......\", 0, 1, 1", "\"#.......\", 1, 2, 1", "*fleet*row 2 breaks*widths=one" },
    { "\"copies\": \"rows\"", "\"copies\": \"two-close\"", "*row 1 breaks*copies=two-close" },
    { "three-close", "three-medium", "*:25: *row 1 of P0 lies outside*" },
    { "......##......", "......#.......", "*wall*row 2 breaks*halves=mirror" },
    { "\"halves\": \"mirror\"", "\"background\": \"one\"", "*row 2 breaks*background=one" },
    { "\"halves\": \"mirror\"", "\"shifts\": \"none\"", "*“playfield” does not allow*“shifts”" },
    { "\"width\": 48", "\"width\": 40", "*:33: *“wide” does not allow*“width”" },
    { "\"playfield\": 3", "\"playfield\": 2", "*fleet*playfield with id 2*" },
    { "\"sprite\": 1", "\"sprite\": 3", "*“wall” cannot be an object*" },
    { "#.......#.", "#.......#", "*:43: *48 pixels" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) text = g_string_new (NULL);
    g_autofree char *sample = sample_text ();
    g_autoptr (GError) error = NULL;

    g_assert_cmpuint (
        g_string_replace (g_string_append (text, sample), cases[i][0], cases[i][1], 1), ==, 1);
    g_assert_null (read_text (text->str, &error));
    if (!g_pattern_match_simple (cases[i][2], error->message))
      g_test_fail_printf ("“%s” is not like “%s”", error->message, cases[i][2]);
  }
}

static void
test_random_sprites_keep_their_rules (void)
{
  const struct {
    WyrmKind kind;
    const char *rules;
  } cases[] = {
    { WYRM_KIND_PLAYERS, "shifts=rows,colors=rows,widths=one,copies=one,player=0" },
    { WYRM_KIND_PLAYERS, "shifts=none,colors=player,widths=one,copies=two-wide,player=1" },
    { WYRM_KIND_PLAYERS, "shifts=none,colors=rows,widths=one,copies=rows,player=0" },
    { WYRM_KIND_WIDE, "colors=player" },
    { WYRM_KIND_PLAYFIELD, "colors=rows,halves=mirror,background=one" },
    { WYRM_KIND_PLAYFIELD, "colors=player,halves=repeat,background=rows" },
    { WYRM_KIND_PLAYFIELD, "colors=rows,halves=separate,background=rows" },
  };

  for (guint32 seed = 0; seed < 10 * G_N_ELEMENTS (cases); seed++) {
    const size_t i = seed % G_N_ELEMENTS (cases);
    WyrmRandomSpec spec = { .shape = { .height = 20, .kind = cases[i].kind } };
    unsigned given = 0;

    g_assert_true (wyrm_rules_parse (&spec.rules, &given, cases[i].rules, NULL));
    g_assert_cmphex (given, ==, wyrm_kinds[cases[i].kind].rules);

    g_autoptr (WyrmDocument) document = wyrm_random_document (seed, spec);
    g_autoptr (GBytes) bytes = wyrm_document_to_bytes (document);
    g_autoptr (WyrmDocument) again = wyrm_document_from_bytes (bytes, "random.wyrm", NULL);
    const WyrmRules cheapest = wyrm_rules_cheapest (wyrm_document_sprite (document, 0));
    g_autofree char *found = wyrm_rules_to_string (&cheapest, cases[i].kind);

    g_assert_true (wyrm_document_equal (document, again));
    g_assert_cmpstr (found, ==, cases[i].rules);
  }
}

static void
test_unknown_rules_are_refused (void)
{
  WyrmRules rules = { 0 };
  unsigned given = 0;
  g_autoptr (GError) name = NULL;
  g_autoptr (GError) value = NULL;

  g_assert_true (wyrm_rules_parse (&rules, &given, " Shifts = NONE,", NULL));
  g_assert_cmpint (rules.shifts, ==, WYRM_FIXED);
  g_assert_false (wyrm_rules_parse (&rules, &given, "shift=none", &name));
  g_assert_error (name, WYRM_ERROR, WYRM_ERROR_NOT_FOUND);
  g_assert_false (wyrm_rules_parse (&rules, &given, "colors", &value));
  g_assert_cmpstr (value->message, ==, "“colors” must be one of: rows, player");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/sample", test_every_kind_is_read_drawn_and_written);
  g_test_add_func ("/kinds/paths", test_paths_follow_the_document);
  g_test_add_func ("/kinds/broken-rules", test_broken_rules_are_named);
  g_test_add_func ("/kinds/random", test_random_sprites_keep_their_rules);
  g_test_add_func ("/kinds/unknown-rules", test_unknown_rules_are_refused);
  return g_test_run ();
}
