/* Stella must tell the type of every exported ROM by itself, or else the export must warn. */
#include "export/rom/wyrm-stella-guess.h"
#include "model/wyrm-file.h"
#include "tests/support/wyrm-route.h"

/* A plain sprite whose first bitmap begins with some bytes, and which fills so many banks. */
static WyrmDocument *
document_with (const char *bytes, int n_banks)
{
  const int n_frames = n_banks == 1 ? 1 : 7 * n_banks;
  WyrmDocument *document = wyrm_random_document (
      1, (WyrmRandomSpec){ { 16, 120, .n_players = 1 }, n_frames, 1, 1, .never_flipped = true });
  WyrmRow *rows = wyrm_sprite_edit_frame (wyrm_document_sprite (document, 0), 0)->rows;

  for (int y = 0; y < 120; y++)
    rows[y].left = 0;
  for (int y = 119; *bytes != '\0'; y--, bytes++)
    rows[y].bits = *bytes == '_' ? 0 : *bytes;
  return document;
}

static GBytes *
export_as (const WyrmDocument *document, WyrmFormat format, char **warning)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  GBytes *file =
      wyrm_export (document, &(WyrmExportOptions){ .format = format, .warnings = warnings }, NULL);

  g_assert_nonnull (file);
  g_assert_cmpuint (warnings->len, <=, 1);
  *warning = warnings->len > 0 ? g_strdup (warnings->pdata[0]) : NULL;
  return file;
}

static void
test_guesses_are_stellas (void)
{
  /* One mark for each type, in a size where it counts, and some where it does not. _ is zero. */
  static const struct {
    const char *bytes;
    int n_banks;
  } marks[] = {
    { "", 1 },
    { "TJ3E", 1 },
    { "MDMC", 2 },
    { "\x99_\xF4", 1 },
    { "\x99_\xF4", 2 },
    { "LENIN", 8 },
    { "CDF.CDF.CDF", 8 },
    { "DPC+.DPC+", 8 },
    { "\xAD\xED\xFF", 2 },
    { "\xAD\xE2\xFF", 4 },
    { "3EX.3EX", 4 },
    { "\x85\x3E\x85\x3F.\x85\x3F", 4 },
    { "\x85\x3F.\x85\x3F", 2 },
    { "\x85\x3F\x85\x3F", 2 },
    { "\x85\x3F.\x85\x3F", 4 },
    { "BUS.BUS", 8 },
    { "\x2C\xC0\x02", 2 },
    { "\x2C\xC0\xEF", 2 },
    { "\xD0\xFB\x20\x73\xFE", 2 },
    { "\x2C_\x08.\x2C_\x08", 2 },
    { "\xAD\xE4\xFF", 2 },
    { "\xA5\x39\x4C", 2 },
    { "\x8D\xF8\xFF\x8D\xFC\xFF", 1 },
  };

  if (!wyrm_oracle_require_stella ())
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++) {
    const gsize size = marks[i].n_banks * 4096;
    guint8 *image = g_malloc (size);

    /* Equal bytes would mean a Superchip, and with large ones Stella often crashes on BUS. */
    for (gsize at = 0; at < size; at++)
      image[at] = at % 3;
    for (const char *byte = marks[i].bytes; *byte != '\0'; byte++)
      image[1000 + (byte - marks[i].bytes)] = *byte == '_' ? 0 : *byte;

    g_autoptr (GBytes) rom = g_bytes_new_take (image, size);
    g_autofree char *stella = wyrm_oracle_stella_cart (rom);
    const char *ours = wyrm_stella_wrong_guess (rom);

    g_assert_cmpstr (ours != NULL ? ours : wyrm_cart_name (marks[i].n_banks), ==, stella);
  }
}

static void
assert_stella_knows (GBytes *rom, const char *cart)
{
  g_autofree char *guess = wyrm_oracle_stella_cart (rom);

  g_assert_cmpstr (guess, ==, cart);
}

static void
test_sprite_takes_a_larger_cartridge (void)
{
  g_autoptr (WyrmDocument) innocent = document_with ("", 2);
  g_autoptr (WyrmDocument) document = document_with ("\x85\x3F.\x85\x3F", 2);
  g_autofree char *nothing = NULL, *warning = NULL;
  g_autoptr (GBytes) usual = export_as (innocent, WYRM_FORMAT_ROM, &nothing);
  g_autoptr (GBytes) rom = export_as (document, WYRM_FORMAT_ROM, &warning);

  g_assert_null (nothing);
  g_assert_cmpuint (g_bytes_get_size (usual), ==, 8192);
  g_assert_true (g_pattern_match_simple ("*type F8*larger type F6.", warning));
  wyrm_route_assert_source (document, WYRM_TV_NTSC);
  wyrm_route_sweep (document, 20);
  if (wyrm_oracle_require_stella ())
    assert_stella_knows (rom, "F6");
}

static void
test_warns_where_no_cartridge_helps (void)
{
  g_autoptr (WyrmDocument) document = document_with ("TJ3E", 1);

  for (WyrmFormat format = WYRM_FORMAT_ROM; format <= WYRM_FORMAT_ROM_SOURCE; format++) {
    g_autofree char *warning = NULL;

    g_bytes_unref (export_as (document, format, &warning));
    g_assert_true (g_pattern_match_simple ("*this 4K cartridge for the type 3E+*-bs 4K*", warning));
  }
}

static void
test_scene_is_doubled (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "tests", "export", "mistaken-for-3f.wyrm", NULL);
  g_autoptr (WyrmDocument) document = wyrm_document_load (path, NULL);
  g_autofree char *warning = NULL, *of_source = NULL;
  g_autoptr (GBytes) rom = export_as (document, WYRM_FORMAT_ROM, &warning);
  g_autoptr (GBytes) half = g_bytes_new_from_bytes (rom, 0, 8192);

  g_bytes_unref (export_as (document, WYRM_FORMAT_ROM_SOURCE, &of_source));
  g_assert_true (g_pattern_match_simple ("*larger type F6.", warning));
  g_assert_true (g_pattern_match_simple ("*this F8 cartridge for the type 3F*", of_source));
  if (!wyrm_oracle_require_stella ())
    return;
  assert_stella_knows (half, "3F");
  assert_stella_knows (rom, "F6");

  /* Left to guess, Stella plays it as the console plays the ROM of two banks. */
  g_autoptr (GPtrArray) stella =
      wyrm_oracle_run_stella (rom, &(WyrmOracleOptions){ .first = 9, .hostile = true }, NULL);
  g_autoptr (GPtrArray) console =
      wyrm_oracle_run_console (half, &(WyrmOracleOptions){ .first = 9, .cart = WYRM_CART_F8 });
  const WyrmVideoFrame *theirs = stella->pdata[0], *ours = console->pdata[0];

  g_assert_cmpmem (theirs->pixels, theirs->rows * WYRM_SCREEN_WIDTH, ours->pixels,
                   ours->rows * WYRM_SCREEN_WIDTH);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stella-guess/table", test_guesses_are_stellas);
  g_test_add_func ("/stella-guess/larger-cartridge", test_sprite_takes_a_larger_cartridge);
  g_test_add_func ("/stella-guess/warning", test_warns_where_no_cartridge_helps);
  g_test_add_func ("/stella-guess/scene", test_scene_is_doubled);
  return g_test_run ();
}
