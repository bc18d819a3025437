#include "wyrm-preview-tests.h"

#include "model/wyrm-io.h"
#include "tests/oracle/wyrm-oracle.h"

#include <glib/gstdio.h>

gboolean
open_program (WyrmPreview *preview, const char *program, GError **error)
{
  g_autofree char *source =
      g_strconcat (" processor 6502\n org $F000\n", program, " org $FFFC\n .word $F000, 0\n", NULL);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "game.bin", NULL);
  g_autoptr (GBytes) rom = wyrm_oracle_assemble (source, NULL, error);

  g_assert_nonnull (rom);
  g_assert_true (wyrm_io_write (path, rom, NULL));

  const gboolean opened = wyrm_preview_open (preview, path, error);

  g_remove (path);
  g_rmdir (folder);
  return opened;
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_backdrop_tests ();
  add_capture_tests ();
  add_check_tests ();
  add_driver_tests ();
  add_screen_tests ();
  return g_test_run ();
}
