/* Runs generated programs on the console and in Stella, and compares every frame.
 *
 * WYRM_PROGRAMS says how many, and WYRM_FIRST_PROGRAM the number of the first. A program's number
 * is its seed. If WYRM_KEEP names a folder, the ROMs that differ are saved there.
 */
#include "tests/support/wyrm-random-programs.h"
#include "tests/support/wyrm-small-rom.h"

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

/* The long run tries every pair of decimal operands, and the quick one a few. */
static void
test_corners (void)
{
  if (!wyrm_oracle_require_stella ())
    return;

  const bool all = g_getenv ("WYRM_PROGRAMS") != NULL;
  const char *const defines[] = { all ? "STEP=1" : "STEP=19", NULL };
  const WyrmOracleOptions options = { .first = all ? 900 : 50 };
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "tests/console/corners.asm", NULL);
  g_autofree char *source = NULL;

  g_assert_true (g_file_get_contents (path, &source, NULL, NULL));

  g_autoptr (GBytes) rom = wyrm_oracle_assemble (source, defines, NULL);
  g_autoptr (GPtrArray) frames = wyrm_oracle_run_console (rom, &options);
  const WyrmOracleFrame *last = frames->pdata[0];

  g_assert_cmpint (last->ram[0x10], ==, 1); /* it has finished */
  wyrm_oracle_assert_console (rom, &options);
}

/* The two scramble RAM differently, so a program that shows it must be told apart. */
static void
test_difference_is_named (void)
{
  if (!wyrm_oracle_require_stella ())
    return;

  g_autoptr (GBytes) rom = wyrm_kernel_rom (" sta VBLANK\n", " lda $80,y\n sta COLUBK\n");
  g_autofree char *difference =
      wyrm_oracle_compare (rom, &(WyrmOracleOptions){ .first = 4, .hostile = true });

  g_assert_nonnull (difference);
  if (!g_pattern_match_simple ("frame 4, scanline *, clock *: $?? on the console, *", difference))
    g_test_fail_printf ("%s", difference);
}

static void
test_hostile_frames_are_numbered_alike (void)
{
  if (!wyrm_oracle_require_stella ())
    return;

  /* The first frame clears the TIA and its own count of frames, which then colors the picture. */
  g_autoptr (GBytes) rom =
      wyrm_kernel_rom (" cld\n ldx #CXCLR\n"
                       "Clear sta 0,x\n dex\n cpx #RSYNC\n bne Clear\n"
                       " sta VBLANK\n ldx #$FF\n"
                       " lda $80\n cmp #$5A\n bne Cold\n"
                       " lda $81\n cmp #$A5\n beq Warm\n"
                       "Cold lda #$5A\n sta $80\n lda #$A5\n sta $81\n stx $82\n"
                       "Warm inc $82\n",
                       " lda $82\n asl\n sta COLUBK\n");

  wyrm_oracle_assert_console (rom, &(WyrmOracleOptions){ .count = 3, .hostile = true });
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
  const int count = setting ("WYRM_PROGRAMS", 16);

  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/stella/corners", test_corners);
  g_test_add_func ("/stella/difference-is-named", test_difference_is_named);
  g_test_add_func ("/stella/hostile", test_hostile_frames_are_numbered_alike);
  for (int number = first; number < first + count; number++) {
    g_autofree char *path =
        g_strdup_printf ("/stella/%s/%d", kinds[number % G_N_ELEMENTS (kinds)].name, number);

    g_test_add_data_func (path, GINT_TO_POINTER (number), test_program);
  }
  return g_test_run ();
}
