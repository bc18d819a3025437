/* The time that Check takes for a sprite of 32 frames by 44 rows. */
#include "app/check/wyrm-check.h"
#include "tests/support/wyrm-random.h"

int
main (void)
{
  g_autoptr (WyrmDocument) document =
      wyrm_random_document (1, (WyrmRandomSpec){ .shape = { 48, 44, 2, .n_fields = 1 }, 32, 1 });
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (WyrmCheckReport) report =
      wyrm_check (document, &(WyrmCheckOptions){ .tv = WYRM_TV_NTSC }, NULL, NULL);

  g_print ("%d pictures in %.1f s (target 10)\n", report->n_pictures,
           g_timer_elapsed (timer, NULL));
  return report->n_failures > 0;
}
