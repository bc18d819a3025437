/* Hunts for the scenes that leave each method the fewest cycles, by moving one object at a time
 * and keeping each change that does not help the program. It aborts on a frame with the wrong
 * picture or number of lines.
 *
 * Usage: bench-tightest [TRIES [METHOD|all [large]]]
 */
#include "tests/support/wyrm-scene-rom-fixture.h"

#include <stdio.h>

enum { N_FRAMES = 24, LARGE_ROWS = 20 };

static int
spare_of (const WyrmDocument *document, WyrmMethod method, WyrmPlayFigures *worst)
{
  g_autoptr (WyrmSceneRomFixture) fixture =
      wyrm_scene_rom_fixture_new (document, WYRM_TV_NTSC, method);
  WyrmPlayFigures figures = WYRM_PLAY_FIGURES_INIT;

  wyrm_scene_rom_fixture_play (fixture, 1, N_FRAMES, &figures);
  worst->spare_above = MIN (worst->spare_above, figures.spare_above);
  worst->spare_below = MIN (worst->spare_below, figures.spare_below);
  return figures.spare_above;
}

static void
hunt (WyrmMethod method, int most_rows, int speed, int large_rows, int n_tries)
{
  const WyrmSceneSpec spec = { WYRM_SPREAD_OUT,
                               large_rows > 0 ? WYRM_SCENE_MAX_WITH_LARGE : WYRM_SCENE_MAX_OBJECTS,
                               1,
                               most_rows,
                               .speed = speed,
                               .large_rows = large_rows,
                               .large = 2,
                               .favored = speed > 0 };
  g_autoptr (WyrmDocument) document = wyrm_scenes_new (most_rows, spec);
  g_autoptr (GRand) rand = g_rand_new_with_seed (most_rows);
  WyrmPlayFigures worst = WYRM_PLAY_FIGURES_INIT;
  int least = G_MAXINT;

  for (int i = 0; i < n_tries; i++) {
    WyrmObject *object = wyrm_scene_object (wyrm_document_scene (document, 0),
                                            g_rand_int_range (rand, 2, spec.n_objects));
    const WyrmObject before = *object;

    object->x = g_rand_int_range (rand, 0, WYRM_SCREEN_WIDTH);
    object->y = g_rand_int_range (rand, 0, WYRM_MAX_SCANLINES);
    object->vy = g_rand_int_range (rand, -speed, speed + 1);

    const int spare = spare_of (document, method, &worst);

    if (spare <= least)
      least = spare;
    else
      *object = before;
  }
  printf ("%-12s %5d %4d %6d %6d %6d\n", wyrm_method_ids[method], large_rows, most_rows, speed,
          worst.spare_above, worst.spare_below);
  fflush (stdout);
}

int
main (int argc, char **argv)
{
  const int n_tries = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 500;

  printf ("%-12s %5s %4s %6s %6s %6s\n", "method", "large", "rows", "speed", "above", "below");
  for (WyrmMethod method = 0; method < WYRM_N_METHODS; method++) {
    if (argc > 2 && !g_str_equal (argv[2], "all") &&
        !g_str_equal (argv[2], wyrm_method_ids[method]))
      continue;
    for (int large_rows = argc > 3 ? LARGE_ROWS : 0; large_rows <= LARGE_ROWS;
         large_rows += LARGE_ROWS) {
      hunt (method, 1, 0, large_rows, n_tries);
      hunt (method, 1, 32, large_rows, n_tries);
      hunt (method, 12, 32, large_rows, n_tries);
      hunt (method, 4, WYRM_MAX_VELOCITY, large_rows, n_tries);
    }
  }
  return 0;
}
