/* Times full fits and the refits of a stroke, in CPU time, and fails if a refit misses its target.
 * An argument runs only the case of that number. */
#include "bench/wyrm-clock.h"
#include "solve/fit/wyrm-solver.h"

#include <malloc.h>
#include <stdlib.h>

enum { N_FITS = 3, N_REFITS = 60 };

typedef struct {
  WyrmShape shape;
  int n_colors;
  bool free_widths;
  char rules[23];
  int target_ms; /* for nine refits in ten, or 0 */
} Case;

static double
heap_mib (void)
{
  const struct mallinfo2 heap = mallinfo2 ();

  return (double) (heap.uordblks + heap.hblkhd) / (1024 * 1024);
}

static int
compare_times (const void *first, const void *second)
{
  const double difference = *(const double *) first - *(const double *) second;

  return (difference > 0) - (difference < 0);
}

/* Short runs of every colour and of nothing, from edge to edge, so that no row is easy. */
static WyrmCell *
new_sketch (const Case *test, int seed)
{
  const int n_cells = test->shape.width * test->shape.height;
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  WyrmCell *cells = g_new (WyrmCell, n_cells);
  int swatch = 0;

  for (int i = 0; i < n_cells; i++) {
    if (g_rand_int_range (random, 0, 4) == 0)
      swatch = g_rand_int_range (random, 0, test->n_colors + 1);
    cells[i] = wyrm_cell (swatch, swatch);
  }
  return cells;
}

static WyrmSprite *
new_sprite (const Case *test)
{
  WyrmSprite *sprite = wyrm_sprite_new ("", test->shape);

  sprite->free_widths = test->free_widths;
  wyrm_rules_parse (&sprite->rules, &(unsigned){ 0 }, test->rules, NULL);
  if (sprite->rules.copies != WYRM_COPIES_ONE)
    sprite->pixel_width = 1;
  return sprite;
}

static double
time_fit (WyrmSolver *solver, const WyrmSprite *sprite, WyrmFrame *frame, const WyrmCell *sketch,
          int *n_wrong)
{
  const WyrmSolveOptions options = wyrm_solve_options (sprite);
  const double start = wyrm_cpu_ms ();

  *n_wrong = wyrm_solver_fit (solver, frame, sketch, &options);
  return wyrm_cpu_ms () - start;
}

/* Prints one line, and returns whether the case is within its target. The last two columns are the
 * wrong cells after the stroke, and after a full fit of the same sketch. */
static bool
run (const Case *test)
{
  const WyrmShape shape = test->shape;
  const double heap_before = heap_mib ();
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();
  g_autoptr (WyrmSprite) sprite = new_sprite (test);
  g_autoptr (WyrmFrame) frame = NULL, afresh = wyrm_sprite_new_frame (sprite, 1);
  g_autofree WyrmCell *sketch = NULL;
  double fits[N_FITS], refits[N_REFITS];
  int n_wrong = 0, n_wrong_afresh = 0;

  for (int i = 0; i < N_FITS; i++) {
    g_clear_pointer (&frame, wyrm_frame_unref);
    g_free (sketch);
    frame = wyrm_sprite_new_frame (sprite, 1);
    sketch = new_sketch (test, i);
    fits[i] = time_fit (solver, sprite, frame, sketch, &n_wrong);
  }
  for (int i = 0; i < N_REFITS; i++) {
    WyrmCell *cells =
        &sketch[(shape.height / 8 + i / 2) * shape.width + i * (shape.width - 2) / N_REFITS];
    const WyrmSwatchId ink = cells[0].b == 1 && cells[1].b == 1 ? 2 : 1;

    cells[0] = cells[1] = wyrm_cell (ink, ink);
    refits[i] = time_fit (solver, sprite, frame, sketch, &n_wrong);
  }
  time_fit (solver, sprite, afresh, sketch, &n_wrong_afresh);
  qsort (fits, N_FITS, sizeof *fits, compare_times);
  qsort (refits, N_REFITS, sizeof *refits, compare_times);

  const double usual = refits[N_REFITS * 9 / 10];
  const bool on_target = test->target_ms == 0 || usual <= test->target_ms;

  g_print ("%3dx%-3d %7d %6d %-6s %-16s %7.1f %8.2f %7.2f %7.2f %5.0f %6d %6d%s\n", shape.width,
           shape.height, test->n_colors, shape.n_fields, test->free_widths ? "free" : "given",
           test->rules, fits[N_FITS / 2], refits[N_REFITS / 2], usual, refits[N_REFITS - 1],
           heap_mib () - heap_before, n_wrong, n_wrong_afresh,
           on_target ? "" : "  misses its target");
  return on_target;
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { { 48, 44, 2, 1, WYRM_KIND_PLAYERS }, 3, false, "", 2 },
    { { 48, 44, 2, 2, WYRM_KIND_PLAYERS }, 3, false, "", 4 },
    { { 48, 44, 2, 2, WYRM_KIND_PLAYERS }, 3, true, "", 16 },
    { { 48, 44, 2, 1, WYRM_KIND_PLAYERS }, 32, false, "", 2 },
    { { 48, 44, 2, 1, WYRM_KIND_PLAYERS }, 3, true, "", 0 },
    { { 48, 44, 2, 1, WYRM_KIND_PLAYERS }, 3, false, "shifts=none", 2 },
    { { 48, 44, 2, 1, WYRM_KIND_PLAYERS }, 3, false, "colors=player", 2 },
    { { 48, 44, 2, 1, WYRM_KIND_PLAYERS }, 3, false, "copies=two-close", 2 },
    { { 48, 44, 2, 1, WYRM_KIND_PLAYERS }, 3, false, "copies=rows", 0 },
    { { 160, 192, 1, 1, WYRM_KIND_PLAYFIELD }, 3, false, "halves=mirror", 0 },
    { { 160, 192, 2, 1, WYRM_KIND_PLAYERS }, 3, false, "", 0 },
    { { 160, 192, 2, 2, WYRM_KIND_PLAYERS }, 3, false, "", 0 },
    { { 160, 192, 2, 2, WYRM_KIND_PLAYERS }, 3, true, "", 0 },
  };
  bool on_target = true;

  g_print ("canvas  colours fields widths rules             fit ms refit ms     90%%   worst   MiB"
           "  wrong afresh\n");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    if (argc < 2 || g_ascii_strtoull (argv[1], NULL, 10) == i + 1)
      on_target &= run (&cases[i]);
  }
  return on_target ? EXIT_SUCCESS : EXIT_FAILURE;
}
