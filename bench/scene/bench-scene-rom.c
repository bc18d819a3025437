/* Plays 22-object scenes, and then 15 objects of which one is large, with seeded random input under
 * every method, and reports what the program has to spare.
 * It aborts on a frame with the wrong picture or number of lines.
 *
 * Usage: bench-scene-rom [FRAMES-FOR-EACH-ROW [METHOD|all [TV|all [small|large]]]]
 */
#include "tests/support/wyrm-scene-rom-fixture.h"

#include <stdio.h>

enum { FRAMES_A_SCENE = 500, LARGE_ROWS = 44 };

/* The large sprite is in turn the ship and an enemy. */
typedef enum { NO_LARGE, LARGE, FAVORED, N_CASTS } Cast;

/* On a background that is not black, the picture cannot end early. */
static bool
report (WyrmMethod method, WyrmTv tv, WyrmArrangement arrangement, bool black, Cast cast,
        int n_frames)
{
  WyrmPlayFigures figures = WYRM_PLAY_FIGURES_INIT;

  for (int seed = 0; figures.n_frames < n_frames; seed++) {
    const WyrmSceneSpec spec = { arrangement,
                                 cast == NO_LARGE ? WYRM_SCENE_MAX_OBJECTS
                                                  : WYRM_SCENE_MAX_WITH_LARGE,
                                 4,
                                 12,
                                 .speed = 8 + seed % 10 * 3,
                                 .large_rows = cast == NO_LARGE ? 0 : LARGE_ROWS,
                                 .large = seed % 2 * 2,
                                 .favored = cast == FAVORED };
    g_autoptr (WyrmDocument) document = wyrm_scenes_new (seed, spec);

    if (!black)
      document->background = (WyrmColor){ .value = { 2, 2, 2 } };

    g_autoptr (WyrmSceneRomFixture) fixture = wyrm_scene_rom_fixture_new (document, tv, method);

    wyrm_scene_rom_fixture_play (fixture, seed, FRAMES_A_SCENE, &figures);
  }

  const double missed = 100.0 * figures.n_missed / (figures.n_hits + figures.n_missed);
  const bool good = figures.longest_missed < 4 && (arrangement != WYRM_SPREAD_OUT || missed < 1) &&
                    (method != WYRM_METHOD_FAIR || cast != NO_LARGE || figures.absence_margin >= 0);

  printf ("%-12s %-5s %-7s %-6s %-8s %6d %6d %6d %6d %6.2f%% %7d %7d %6d %7d %6d/%d%s\n",
          wyrm_method_ids[method], wyrm_tv_info (tv)->id, wyrm_arrangement_names[arrangement],
          black ? "black" : "grey", (const char *[]){ "small", "large", "favored" }[cast],
          figures.spare_above, figures.spare_below, figures.n_hits, figures.n_missed, missed,
          figures.longest_missed, figures.longest_absence, figures.longest_large_absence,
          figures.absence_margin, figures.n_long, figures.n_absences, good ? "" : "  under target");
  fflush (stdout);
  return good;
}

static bool
is_asked_for (int argc, char **argv, int index, const char *name)
{
  return index >= argc || g_str_equal (argv[index], "all") || g_str_equal (argv[index], name);
}

int
main (int argc, char **argv)
{
  const int n_frames = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 40000;
  bool good = true;

  printf ("%-43s %-15s %-27s %s\n", "", "spare cycles", "collisions", "absence");
  printf ("%-12s %-5s %-23s %6s %6s %6s %6s %7s %7s %7s %6s %7s %s\n", "method", "tv", "scenes",
          "above", "below", "hit", "missed", "", "longest", "longest", "large", "margin",
          "  long/all");
  for (WyrmMethod method = 0; method < WYRM_N_METHODS; method++) {
    for (WyrmTv tv = WYRM_TV_NTSC; tv <= WYRM_TV_PAL; tv++) {
      for (Cast cast = 0; cast < N_CASTS; cast++) {
        if (!is_asked_for (argc, argv, 2, wyrm_method_ids[method]) ||
            !is_asked_for (argc, argv, 3, wyrm_tv_info (tv)->id) ||
            !is_asked_for (argc, argv, 4, cast == NO_LARGE ? "small" : "large"))
          continue;
        good &= report (method, tv, WYRM_SPREAD_OUT, false, cast, n_frames);
        for (WyrmArrangement arrangement = 0; arrangement < WYRM_N_ARRANGEMENTS; arrangement++)
          good &= report (method, tv, arrangement, true, cast, n_frames);
      }
    }
  }
  return !good;
}
