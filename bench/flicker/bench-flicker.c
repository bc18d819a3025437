/* The CPU time of what the lab does at each movement of a drag, and how the methods compare. */
#include "flicker/wyrm-analysis.h"

#include <stdlib.h>
#include <time.h>

enum { N_FRAMES = 600, N_TIMED = 40, N_COMPARED = 150, TARGET_MS = 16 };

static WyrmSceneMotion
random_motion (guint32 seed, int n_objects, int lowest_top, int speed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  WyrmSceneMotion motion = { .n_objects = n_objects };

  for (int i = 0; i < n_objects; i++) {
    motion.objects[i].span = (WyrmSpan){ g_rand_int_range (rand, 1, lowest_top + 1), 8, 1 };
    motion.objects[i].vy = g_rand_int_range (rand, -speed, speed + 1);
  }
  return motion;
}

static bool
time_all_methods (const char *name, int lowest_top, int speed)
{
  const clock_t start = clock ();

  for (int seed = 0; seed < N_TIMED; seed++) {
    const WyrmSceneMotion motion = random_motion (seed, WYRM_MAX_OBJECTS, lowest_top, speed);
    WyrmFlickerOptions options = { .gap = WYRM_GAP_OF_KERNEL };

    for (; options.method < WYRM_N_METHODS; options.method++)
      g_free (wyrm_analyse (&motion, &options, N_FRAMES));
  }

  const double ms = 1e3 * (double) (clock () - start) / CLOCKS_PER_SEC / N_TIMED;

  g_print ("  %-18s %5.1f ms\n", name, ms);
  return ms <= TARGET_MS;
}

static void
compare_methods (int lowest_top)
{
  g_print ("\n22 still objects, height 8, gap 1, tops 1 to %d; means of %d scenes\n", lowest_top,
           N_COMPARED);
  for (WyrmMethod method = 0; method < WYRM_N_METHODS; method++) {
    double share = 0, share_bound = 0, absence = 0, absence_bound = 0;
    int n_starving = 0;

    for (int seed = 0; seed < N_COMPARED; seed++) {
      const WyrmSceneMotion motion = random_motion (seed, 22, lowest_top, 0);
      g_autofree WyrmAnalysis *analysis =
          wyrm_analyse (&motion, &(WyrmFlickerOptions){ method, .gap = 1 }, N_FRAMES);

      share += analysis->worst_share / N_COMPARED;
      share_bound += analysis->share_bound / N_COMPARED;
      absence += (double) analysis->longest_absence / N_COMPARED;
      absence_bound += (double) analysis->absence_bound / N_COMPARED;
      n_starving += analysis->n_starved > 0;
    }
    g_print ("  %-12s worst share %.3f (bound %.3f), longest absence %5.1f (bound %.1f), "
             "starving scenes %d\n",
             wyrm_method_ids[method], share, share_bound, absence, absence_bound, n_starving);
  }
}

int
main (void)
{
  bool good = true;

  g_print ("64 objects, %d frames, all methods; the target is %d ms\n", N_FRAMES, TARGET_MS);
  good &= time_all_methods ("still", 170, 0);
  good &= time_all_methods ("still, on one line", 1, 0);
  good &= time_all_methods ("moving", 170, 24);
  good &= time_all_methods ("at top speed", 170, WYRM_MAX_VELOCITY);
  compare_methods (170);
  compare_methods (80);
  return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
