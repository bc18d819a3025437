#include "wyrm-preview-tests.h"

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
