/* Runs generated programs on the console and in Stella, and compares every frame.
 *
 * WYRM_PROGRAMS says how many, and WYRM_FIRST_PROGRAM the number of the first. A program's number
 * is its seed. If WYRM_KEEP names a folder, the ROMs that differ are saved there.
 */
#include "tests/console/wyrm-programs.h"

/* The programs take these in turn. */
static const struct {
  const char *name;
  WyrmProgramFunc *generate;
} kinds[] = {
  { "tia", wyrm_program_tia },   { "cpu", wyrm_program_cpu },   { "tia", wyrm_program_tia },
  { "riot", wyrm_program_riot }, { "tia", wyrm_program_tia },   { "cart", wyrm_program_cart },
  { "tia", wyrm_program_tia },   { "sync", wyrm_program_sync }, { "tia", wyrm_program_tia },
  { "cpu", wyrm_program_cpu },
};

static void
keep (GBytes *rom, int number)
{
  g_autofree char *path = g_strdup_printf ("%s/%d.bin", g_getenv ("WYRM_KEEP"), number);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (rom, NULL),
                                      (gssize) g_bytes_get_size (rom), NULL));
}

static void
test_program (gconstpointer data)
{
  if (!wyrm_oracle_require_stella ())
    return;

  const int number = GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (number);
  WyrmOracleOptions options;
  g_autoptr (GBytes) rom = kinds[number % G_N_ELEMENTS (kinds)].generate (rand, &options);
  g_autofree char *difference = wyrm_oracle_compare (rom, &options);

  if (difference == NULL)
    return;
  g_test_fail_printf ("%s, %s: %s", options.tv, wyrm_cart_type_name (options.cart), difference);
  if (g_getenv ("WYRM_KEEP") != NULL)
    keep (rom, number);
}

static int
setting (const char *name, int fallback)
{
  return g_getenv (name) != NULL ? (int) g_ascii_strtoull (g_getenv (name), NULL, 10) : fallback;
}

int
main (int argc, char **argv)
{
  const int first = setting ("WYRM_FIRST_PROGRAM", 0);
  const int count = setting ("WYRM_PROGRAMS", 20);

  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (int number = first; number < first + count; number++) {
    g_autofree char *path =
        g_strdup_printf ("/stella/%s/%d", kinds[number % G_N_ELEMENTS (kinds)].name, number);

    g_test_add_data_func (path, GINT_TO_POINTER (number), test_program);
  }
  return g_test_run ();
}
