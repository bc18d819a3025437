/* Times full fits and the refits of a stroke, in CPU time, and fails if 48x44 misses its targets.
 */
#include "bench/wyrm-clock.h"
#include "solve/fit/wyrm-solver.h"

#include <malloc.h>
#include <stdlib.h>

enum { N_FITS = 5, N_REFITS = 60, FIT_TARGET_MS = 20, REFIT_TARGET_MS = 4 };

typedef struct {
  WyrmShape shape;
  int n_colors;
  bool free_widths;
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

static double
time_fit (WyrmSolver *solver, WyrmFrame *frame, const WyrmCell *sketch, const Case *test)
{
  const WyrmSolveOptions options = {
    .pixel_width = 2, .free_widths = test->free_widths, .max_step = 7, .mirrorable = true
  };
  const double start = wyrm_cpu_ms ();

  wyrm_solver_fit (solver, frame, sketch, &options);
  return wyrm_cpu_ms () - start;
}

/* Prints one line, and returns whether the case is within the targets. */
static bool
run (const Case *test)
{
  const WyrmShape shape = test->shape;
  const double heap_before = heap_mib ();
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();
  g_autoptr (WyrmFrame) frame = NULL;
  g_autofree WyrmCell *sketch = NULL;
  double fits[N_FITS], refits[N_REFITS];

  for (int i = 0; i < N_FITS; i++) {
    g_clear_pointer (&frame, wyrm_frame_unref);
    g_free (sketch);
    frame = wyrm_frame_new (shape, 2, 1);
    sketch = new_sketch (test, i);
    fits[i] = time_fit (solver, frame, sketch, test);
  }
  for (int i = 0; i < N_REFITS; i++) {
    const int x = i * (shape.width - 2) / N_REFITS, y = shape.height / 8 + i / 2;

    sketch[y * shape.width + x] = sketch[y * shape.width + x + 1] = wyrm_cell (1, 1);
    refits[i] = time_fit (solver, frame, sketch, test);
  }
  qsort (fits, N_FITS, sizeof *fits, compare_times);
  qsort (refits, N_REFITS, sizeof *refits, compare_times);
  g_print ("%3dx%-3d %7d %6d %-6s %8.1f %8.2f %8.2f %8.2f %6.1f\n", shape.width, shape.height,
           test->n_colors, shape.n_fields, test->free_widths ? "free" : "double", fits[N_FITS / 2],
           refits[N_REFITS / 2], refits[N_REFITS * 9 / 10], refits[N_REFITS - 1],
           heap_mib () - heap_before);
  return fits[N_FITS / 2] <= FIT_TARGET_MS && refits[N_REFITS * 9 / 10] <= REFIT_TARGET_MS;
}

int
main (void)
{
  static const Case cases[] = {
    { { 48, 44, 2, 1, WYRM_KIND_PLAYERS }, 3, false },
    { { 48, 44, 2, 1, WYRM_KIND_PLAYERS }, 32, false },
    { { 48, 44, 2, 2, WYRM_KIND_PLAYERS }, 3, false },
    { { 48, 44, 2, 1, WYRM_KIND_PLAYERS }, 3, true },
    { { 48, 44, 2, 2, WYRM_KIND_PLAYERS }, 3, true },
    { { 96, 96, 2, 1, WYRM_KIND_PLAYERS }, 3, false },
    { { 160, 192, 2, 1, WYRM_KIND_PLAYERS }, 3, false },
    { { 160, 192, 2, 2, WYRM_KIND_PLAYERS }, 3, false },
    { { 160, 192, 2, 1, WYRM_KIND_PLAYERS }, 3, true },
    { { 160, 192, 2, 2, WYRM_KIND_PLAYERS }, 3, true },
  };

  g_print ("canvas  colours fields widths   fit ms refit ms      90%%    worst    MiB\n");

  const bool on_target = run (&cases[0]);

  for (guint i = 1; i < G_N_ELEMENTS (cases); i++)
    run (&cases[i]);
  g_print ("The first line %s its targets: %d ms a fit and %d ms a refit.\n",
           on_target ? "meets" : "misses", FIT_TARGET_MS, REFIT_TARGET_MS);
  return on_target ? EXIT_SUCCESS : EXIT_FAILURE;
}
