#include "wyrm-preview-tests.h"

#include "model/wyrm-io.h"
#include "tests/oracle/wyrm-oracle.h"

gboolean
open_program (WyrmPreview *preview, const char *program, GError **error)
{
  g_autofree char *source =
      g_strconcat (" processor 6502\n org $F000\n", program, " org $FFFC\n .word $F000, 0\n", NULL);
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "game.bin", NULL);
  g_autoptr (GBytes) rom = wyrm_oracle_assemble (source, NULL, error);

  g_assert_nonnull (rom);
  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_assert_true (wyrm_io_write (path, rom, NULL));
  return wyrm_preview_open (preview, path, error);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add_capture_tests ();
  add_check_tests ();
  add_driver_tests ();
  add_screen_tests ();
  return g_test_run ();
}
