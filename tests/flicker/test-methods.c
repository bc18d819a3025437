/* The four methods against the published runs, and against counts made scanline by scanline. */
#include "flicker/wyrm-analysis.h"

enum { N_LINES = WYRM_MAX_SCANLINES + WYRM_MAX_GAP, N_FRAMES = 120 };

static WyrmSceneMotion
motion_of (const int *tops, int n_objects)
{
  WyrmSceneMotion motion = { .n_objects = n_objects };

  for (int i = 0; i < n_objects; i++)
    motion.objects[i].span = (WyrmSpan){ tops[i], 8, 1 };
  return motion;
}

/* What P0 and P1 draw, as in "AFK BG". */
static char *
letters_of (const WyrmAnalysis *analysis, int frame)
{
  char lists[2][WYRM_MAX_OBJECTS + 1] = { "", "" };

  for (int i = 0; i < analysis->n_objects; i++) {
    const WyrmDrawnBy by = wyrm_analysis_frame (analysis, frame)[i];

    if (by != 0)
      lists[by - 1][strlen (lists[by - 1])] = (char) ('A' + i);
  }
  return g_strjoin (" ", lists[0], lists[1], NULL);
}

static void
test_repossess_gives_the_published_table (void)
{
  static const int tops[] = { 3, 4, 5, 6, 10, 12, 14, 16, 18, 20, 23, 26, 30, 34, 38, 42, 46 };
  static const char *const table[] = { "AFKNQ BGLO", "CHLO DIMP", "AFKNQ EJMP", "BGKNQ CHLO",
                                       "DIMP EJNQ" };
  const WyrmSceneMotion motion = motion_of (tops, G_N_ELEMENTS (tops));
  g_autofree WyrmAnalysis *analysis =
      wyrm_analyse (&motion, &(WyrmFlickerOptions){ WYRM_METHOD_REPOSSESS, .gap = 1 }, 15);

  for (int frame = 0; frame < analysis->n_frames; frame++) {
    g_autofree char *letters = letters_of (analysis, frame);

    g_assert_cmpstr (letters, ==, table[frame % 5]);
  }
}

static void
test_repossess_keeps_its_published_flaw (void)
{
  const WyrmSceneMotion motion = motion_of ((const int[]){ 3, 30, 31, 32, 33, 34 }, 6);
  g_autofree WyrmAnalysis *analysis =
      wyrm_analyse (&motion, &(WyrmFlickerOptions){ WYRM_METHOD_REPOSSESS, .gap = 1 }, N_FRAMES);

  g_assert_cmpint (analysis->n_starved, ==, 1);
  g_assert_cmpint (analysis->objects[5].longest_absence, ==, N_FRAMES);
}

/* The list on each frame, of which the first two are shown. */
static void
assert_flickersort_lists (const char *const *lists, int period)
{
  static const WyrmSpan spans[] = { { 50, 8, 1 }, { 51, 8, 1 }, { 52, 8, 1 }, { 53, 8, 1 } };
  const int n_objects = (int) strlen (lists[0]);
  WyrmScheduler scheduler;

  wyrm_scheduler_init (&scheduler, &(WyrmFlickerOptions){ WYRM_METHOD_FLICKERSORT, .gap = 1 },
                       n_objects);
  for (int frame = 0; frame < N_FRAMES; frame++) {
    const char *list = lists[frame % period];
    WyrmDrawnBy drawn_by[G_N_ELEMENTS (spans)];

    for (int i = 0; i < n_objects; i++)
      g_assert_cmpint (scheduler.order[i], ==, list[i] - '1');
    wyrm_scheduler_step (&scheduler, spans, drawn_by);
    for (int i = 0; i < n_objects; i++)
      g_assert_cmpint (drawn_by[list[i] - '1'] != 0, ==, i < 2);
  }
}

static void
test_flickersort_gives_the_published_sequences (void)
{
  assert_flickersort_lists ((const char *[]){ "123", "132" }, 2);
  assert_flickersort_lists ((const char *[]){ "1234", "1342", "1423" }, 3);
}

static void
test_rotate_takes_two_in_turn (void)
{
  static const char *const table[] = { "A B", "C D", "E A", "B C", "D E", "A B" };
  const WyrmSceneMotion motion = motion_of ((const int[]){ 0, 40, 80, 120, 160 }, 5);
  g_autofree WyrmAnalysis *analysis =
      wyrm_analyse (&motion, &(WyrmFlickerOptions){ WYRM_METHOD_ROTATE, .gap = 1 }, 6);

  for (int frame = 0; frame < analysis->n_frames; frame++) {
    g_autofree char *letters = letters_of (analysis, frame);

    g_assert_cmpstr (letters, ==, table[frame]);
  }
}

typedef struct {
  int n_scenes;
  bool one_player, two_frames;
  bool wide;    /* some objects take both players */
  bool favored; /* the first does, and is */
  bool moving;  /* up and down */
} Kind;

/* Every second scene has differing heights. */
static WyrmSceneMotion
random_motion (GRand *rand, const Kind *kind, int seed)
{
  const int height = g_rand_int_range (rand, 1, 33), depth = g_rand_int_range (rand, 1, 161);
  WyrmSceneMotion motion = { .n_objects = seed % 10 == 0 ? WYRM_MAX_OBJECTS : seed % 23 };

  for (int i = 0; i < motion.n_objects; i++) {
    WyrmMovingObject *moving = &motion.objects[i];

    moving->span.top = g_rand_int_range (rand, 0, depth);
    moving->span.height = seed % 2 == 0 ? g_rand_int_range (rand, 1, 33) : height;
    moving->span.n_players = kind->wide && g_rand_int_range (rand, 0, 4) == 0 ? 2 : 1;
    moving->vy = kind->moving ? g_rand_int_range (rand, -40, 41) : 0;
    if (kind->favored) {
      moving->favored = i == 0;
      moving->span.n_players = i == 0 ? 2 : seed % 3 == 0 ? moving->span.n_players : 1;
    }
  }
  return motion;
}

/* No player draws two things at once, and each object has all the players that it needs. */
static void
assert_drawable (const WyrmSceneMotion *motion, const WyrmFlickerOptions *options,
                 const WyrmAnalysis *analysis)
{
  for (int frame = 0; frame < analysis->n_frames; frame += options->two_frames ? 2 : 1) {
    const WyrmDrawnBy *drawn_by = wyrm_analysis_frame (analysis, frame);
    WyrmDrawnBy busy[N_LINES] = { 0 }, clash = 0;
    WyrmSpan spans[WYRM_MAX_OBJECTS];

    wyrm_scene_motion_spans (motion, frame, spans);
    for (int i = 0; i < motion->n_objects; i++) {
      if (drawn_by[i] == 0)
        continue;
      g_assert_cmpint (drawn_by[i], <=, options->one_player ? WYRM_BY_P0 : WYRM_BY_BOTH);
      g_assert_cmpint (drawn_by[i] == WYRM_BY_BOTH, ==, spans[i].n_players == 2);
      for (int line = spans[i].top; line < spans[i].top + spans[i].height + options->gap; line++) {
        clash |= busy[line] & drawn_by[i];
        busy[line] |= drawn_by[i];
      }
    }
    g_assert_cmpint (clash, ==, 0);
    if (options->two_frames)
      g_assert_cmpmem (drawn_by, motion->n_objects, wyrm_analysis_frame (analysis, frame + 1),
                       motion->n_objects);
  }
}

/* The players needed on the busiest scanline of an object's cluster. */
static int
demand_of (const WyrmSceneMotion *motion, int gap, int object)
{
  int needed[N_LINES] = { 0 }, most = 0;
  bool joined_to_above[N_LINES + 1] = { false };
  int line = motion->objects[object].span.top;

  for (int i = 0; i < motion->n_objects; i++) {
    const WyrmSpan *span = &motion->objects[i].span;

    for (int down = 0; down < span->height + gap; down++) {
      needed[span->top + down] += span->n_players;
      joined_to_above[span->top + down] |= down > 0;
    }
  }
  while (joined_to_above[line])
    line--;
  do
    most = MAX (most, needed[line]);
  while (joined_to_above[++line]);
  return most;
}

static void
assert_meets_bounds (const WyrmSceneMotion *motion, const WyrmFlickerOptions *options,
                     const WyrmAnalysis *analysis)
{
  const int players = options->one_player ? 1 : 2, frames_a_step = options->two_frames ? 2 : 1;

  for (int i = 0; i < motion->n_objects; i++) {
    const WyrmObjectFigures *figures = &analysis->objects[i];
    const int k = demand_of (motion, options->gap, i);
    const int steps = N_FRAMES / frames_a_step;
    int n_shown = 0, absence = 0, longest = 0;

    for (int frame = 0; frame < N_FRAMES; frame++) {
      absence = wyrm_analysis_frame (analysis, frame)[i] != 0 ? 0 : absence + 1;
      n_shown += absence == 0;
      longest = MAX (longest, absence);
    }
    g_assert_cmpint (n_shown, >=, MIN (steps, steps * players / k) * frames_a_step);
    g_assert_cmpint (longest, <=, ((k + players - 1) / players - 1) * frames_a_step);

    g_assert_cmpint (figures->demand, ==, k);
    g_assert_cmpint (figures->n_shown, ==, n_shown);
    g_assert_cmpint (figures->longest_absence, ==, longest);
    g_assert_cmpint (figures->absence_bound, ==, ((k + players - 1) / players - 1) * frames_a_step);
    g_assert_cmpfloat_with_epsilon (figures->share_bound, MIN (1, (double) players / k), 1e-9);
  }
}

/* Only repossess may starve an object that the players could draw. */
static void
assert_none_starved (const WyrmSceneMotion *motion, const WyrmFlickerOptions *options,
                     const WyrmAnalysis *analysis)
{
  for (int i = 0; i < motion->n_objects; i++)
    g_assert_cmpint (analysis->objects[i].n_shown == 0, ==,
                     options->one_player && motion->objects[i].span.n_players == 2);
}

static void
test_random_scenes (gconstpointer data)
{
  const Kind *kind = data;

  for (int seed = 0; seed < kind->n_scenes; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    const WyrmSceneMotion motion = random_motion (rand, kind, seed);
    WyrmFlickerOptions options = { .gap = g_rand_int_range (rand, 0, 13),
                                   .one_player = kind->one_player,
                                   .two_frames = kind->two_frames };

    for (; options.method < WYRM_N_METHODS; options.method++) {
      /* flickersort checks on one object a step, and rescues it at the second check. */
      const int n_frames = options.method == WYRM_METHOD_FLICKERSORT
                               ? 2 * (motion.n_objects + 1) * (options.two_frames ? 2 : 1)
                               : N_FRAMES;
      const int slowdown = kind->favored ? 1 + WYRM_FAVORED_TURNS : 1;
      g_autofree WyrmAnalysis *analysis = wyrm_analyse (&motion, &options, n_frames * slowdown);

      assert_drawable (&motion, &options, analysis);
      if (options.method != WYRM_METHOD_REPOSSESS)
        assert_none_starved (&motion, &options, analysis);
      if (options.method == WYRM_METHOD_FAIR && !kind->wide && !kind->moving)
        assert_meets_bounds (&motion, &options, analysis);
    }
  }
}

/* An object of 44 scanlines that takes both players, others beside it, and two each just above and
 * below. */
static WyrmAnalysis *
analyse_large (WyrmMethod method, int n_beside, bool favored)
{
  WyrmSceneMotion motion = { 5 + n_beside, { { { 60, 44, 2 }, .favored = favored } } };

  for (int i = 1; i < motion.n_objects; i++)
    motion.objects[i].span = (WyrmSpan){ i <= 2 ? 42 : i <= 4 ? 114 : 78, 8, 1 };
  return wyrm_analyse (&motion, &(WyrmFlickerOptions){ method, .gap = 10 }, 2520);
}

static void
test_large_object (void)
{
  for (WyrmMethod method = 0; method < WYRM_N_METHODS; method++) {
    g_autofree WyrmAnalysis *alone = analyse_large (method, 0, false);

    g_assert_cmpfloat (alone->objects[0].share, ==, 1);
  }
  for (int n_beside = 2; n_beside <= 10; n_beside++) {
    g_autofree WyrmAnalysis *equal = analyse_large (WYRM_METHOD_FAIR, n_beside, false);
    g_autofree WyrmAnalysis *favored = analyse_large (WYRM_METHOD_FAIR, n_beside, true);

    g_assert_cmpfloat_with_epsilon (equal->objects[0].share, 2.0 / (n_beside + 2), 0.001);
    g_assert_cmpfloat_with_epsilon (equal->worst_share, 2.0 / (n_beside + 2), 0.001);
    g_assert_cmpfloat_with_epsilon (favored->objects[0].share, 2.0 / 3, 0.001);
    g_assert_cmpint (favored->longest_absence, <=, 3 * ((n_beside + 1) / 2) - 1);
    for (int i = 1; i <= 4; i++)
      g_assert_cmpfloat (favored->objects[i].share, ==, 1);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/published/repossess", test_repossess_gives_the_published_table);
  g_test_add_func ("/published/repossess-flaw", test_repossess_keeps_its_published_flaw);
  g_test_add_func ("/published/flickersort", test_flickersort_gives_the_published_sequences);
  g_test_add_func ("/rotate", test_rotate_takes_two_in_turn);
  g_test_add_data_func ("/random/still", &(Kind){ .n_scenes = 1000 }, test_random_scenes);
  g_test_add_data_func ("/random/one-player", &(Kind){ 200, .one_player = true },
                        test_random_scenes);
  g_test_add_data_func ("/random/two-frames", &(Kind){ 100, .two_frames = true },
                        test_random_scenes);
  g_test_add_data_func ("/random/wide", &(Kind){ 300, .wide = true }, test_random_scenes);
  g_test_add_data_func ("/random/wide-one-player", &(Kind){ 100, .one_player = true, .wide = true },
                        test_random_scenes);
  g_test_add_func ("/large/shares", test_large_object);
  g_test_add_data_func ("/random/favored", &(Kind){ 500, .wide = true, .favored = true },
                        test_random_scenes);
  g_test_add_data_func ("/random/moving", &(Kind){ 100, .moving = true }, test_random_scenes);
  g_test_add_data_func ("/random/moving-wide", &(Kind){ 100, .wide = true, .moving = true },
                        test_random_scenes);
  return g_test_run ();
}
