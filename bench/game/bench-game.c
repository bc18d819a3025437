/* Opens a game, takes all of its art, and times a stroke on its way to the running picture. The
 * argument is the game's source or ROM. */
#include "app/game/wyrm-game.h"
#include "app/workspace/wyrm-transaction.h"
#include "bench/wyrm-clock.h"
#include "tests/support/wyrm-random.h"

#include <stdlib.h>

enum { N_STROKES = 200, STROKE_TARGET_MS = 4, LINK_TARGET_SECONDS = 3 };

/* All that wyrm-cli link does, in real time, since dasm's share counts too. */
static double
time_link (const char *path)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (GError) error = NULL;
  g_autoptr (WyrmBuild) build = wyrm_build_new (path, &(WyrmGameSetup){ 0 }, NULL, NULL, &error);
  g_autoptr (WyrmSurvey) survey =
      build != NULL ? wyrm_survey_new (build, NULL, NULL, &error) : NULL;

  g_assert_no_error (error);
  g_assert (survey != NULL);

  const double seconds = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  const double listing = wyrm_cpu_ms ();

  g_ptr_array_unref (wyrm_gallery_list (survey->gallery, build, survey->tv));
  g_print ("link: %.2f s (target %d); listing the gallery again: %.1f ms\n", seconds,
           LINK_TARGET_SECONDS, wyrm_cpu_ms () - listing);
  return seconds;
}

static double
time_strokes (WyrmGame *game)
{
  WyrmPreview *preview = wyrm_game_get_preview (game);
  double times[N_STROKES];

  wyrm_preview_run (preview, 700);
  for (int i = 0; i < N_STROKES; i++) {
    const double start = wyrm_cpu_ms ();
    WyrmTransaction edit =
        wyrm_transaction_begin_for_editor (wyrm_game_get_editor (game), "Stroke");

    wyrm_sprite_edit_frame (edit.sprite, 0)->rows[1].bits ^= 0x10;
    g_assert_true (wyrm_transaction_finish (&edit));
    wyrm_preview_run (preview, 1);
    times[i] = wyrm_cpu_ms () - start;
    g_assert_cmpint (wyrm_game_get_patch (game)->n_bytes, ==, 1 - i % 2);
  }
  qsort (times, N_STROKES, sizeof *times, wyrm_compare_times);
  g_print ("stroke: median %.2f ms, 95th percentile %.2f (target %d)\n", times[N_STROKES / 2],
           times[N_STROKES * 95 / 100], STROKE_TARGET_MS);
  return times[N_STROKES / 2];
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 2, EXIT_FAILURE);

  const double seconds = time_link (argv[1]);
  g_autoptr (WyrmEditor) editor = wyrm_editor_new (wyrm_random_document (
      1, (WyrmRandomSpec){ .shape = { 16, 8, 1, 1, WYRM_KIND_PLAYERS }, 1, 1 }));
  g_autoptr (WyrmGame) game = wyrm_game_new (editor);

  wyrm_game_open (game, argv[1]);
  while (wyrm_game_get_state (game) != WYRM_GAME_READY)
    g_main_context_iteration (NULL, TRUE);

  g_autoptr (GPtrArray) finds = g_ptr_array_ref (wyrm_game_get_finds (game));

  for (guint i = finds->len; i-- > 0;)
    g_assert_true (wyrm_game_take (game, finds->pdata[i], NULL));
  return time_strokes (game) <= STROKE_TARGET_MS && seconds <= LINK_TARGET_SECONDS ? EXIT_SUCCESS
                                                                                   : EXIT_FAILURE;
}
