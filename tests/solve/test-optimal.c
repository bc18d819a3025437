/* The solver's promises, on seeded random pictures. The brute force shares no code with it. */
#include "model/wyrm-draw.h"
#include "model/wyrm-validate.h"
#include "solve/fit/wyrm-solver.h"
#include "solve/wyrm-orient.h"
#include "tests/support/wyrm-random.h"

enum { N_COLORS = 3, FIRST_LEFT = -32, N_LEFTS = 64, FAR = 100000 };

/* Runs of random colours, with some rows blank and some with a single run. */
static WyrmCell *
random_sketch (GRand *random, WyrmShape shape, int longest_run, bool pairs)
{
  WyrmCell *cells = g_malloc0_n (shape.width * shape.height, sizeof (WyrmCell));

  for (int y = 0; y < shape.height; y++) {
    for (int runs = g_rand_int_range (random, 0, 7); runs > 0; runs--) {
      const int a = g_rand_int_range (random, 1, N_COLORS + 1);
      const int b = pairs ? g_rand_int_range (random, 0, N_COLORS + 1) : a;
      const int first = g_rand_int_range (random, 0, shape.width);
      const int end = first + g_rand_int_range (random, 1, longest_run + 1);

      for (int x = first; x < MIN (end, shape.width); x++)
        cells[y * shape.width + x] = wyrm_cell (a, b);
    }
  }
  return cells;
}

static WyrmSolveOptions
options_for (int pixel_width)
{
  return (WyrmSolveOptions){ .pixel_width = pixel_width, .max_step = 7, .mirrorable = true };
}

/* Fits, and checks that the frame is legal and that the count is true. */
static int
fit (WyrmSolver *solver, WyrmFrame *frame, const WyrmCell *sketch, WyrmSolveOptions options)
{
  const int claimed = wyrm_solver_fit (solver, frame, sketch, &options);
  g_autofree WyrmCell *shown = wyrm_draw_cells (frame);
  g_autoptr (GError) error = NULL;
  int wrong = 0;

  wyrm_frame_validate (frame, options.max_step, &error);
  g_assert_no_error (error);
  for (int i = 0; i < frame->shape.width * frame->shape.height; i++) {
    const bool dim = sketch[i].a == sketch[i].b && shown[i].a == 0 && shown[i].b == sketch[i].b;

    wrong += !wyrm_cell_equal (sketch[i], shown[i]) && !dim;
  }
  g_assert_cmpint (claimed, ==, wrong);
  return wrong;
}

static int
fit_afresh (WyrmSolver *solver, WyrmShape shape, const WyrmCell *sketch, WyrmSolveOptions options)
{
  g_autoptr (WyrmFrame) frame = wyrm_frame_new (shape, options.pixel_width, 1);

  return fit (solver, frame, sketch, options);
}

/* Lists the clocks, as masks, that each byte lights without leaving the canvas. */
static int
list_masks (int left, int pixel_width, int canvas_width, unsigned *masks)
{
  int count = 1;

  masks[0] = 0;
  for (int x = left; x < left + 8 * pixel_width; x += pixel_width) {
    if (x < 0 || x + pixel_width > canvas_width)
      continue;
    for (int i = 0; i < count; i++)
      masks[count + i] = masks[i] | ((1U << pixel_width) - 1) << x;
    count *= 2;
  }
  return count;
}

static int
count_bits (unsigned mask)
{
  static uint8_t counts[1 << 12];

  for (int i = 1; counts[G_N_ELEMENTS (counts) - 1] == 0; i++)
    counts[i] = counts[i / 2] + i % 2;
  return counts[mask & 0xFFF] + counts[mask >> 12];
}

/* The fewest wrong cells over every pair of bytes and colours. having[c] has the clocks of c. */
static int
brute_row (const unsigned *having, WyrmShape shape, const int *widths, int left0, int left1)
{
  unsigned over[256], under[256] = { 0 };
  const int n_over = list_masks (left0, widths[0], shape.width, over);
  const int n_under = shape.n_players > 1 ? list_masks (left1, widths[1], shape.width, under) : 1;
  int most = 0;

  for (int i = 0; i < n_over; i++) {
    int right0 = 0;

    for (int c = 1; c <= N_COLORS; c++)
      right0 = MAX (right0, count_bits (over[i] & having[c]));
    for (int j = 0; j < n_under; j++) {
      const int right = right0 + count_bits (having[0] & ~over[i] & ~under[j]);

      for (int c = 1; c <= N_COLORS; c++)
        most = MAX (most, right + count_bits (under[j] & ~over[i] & having[c]));
    }
  }
  return shape.width - most;
}

/* The least of above over every legal pair of steps. shift is how far a change of width moves the
 * left edge of a player that does not step. */
static int
brute_steps (int (*above)[N_LEFTS], int at0, int at1, const int *shift, int max_step)
{
  int least = FAR;

  for (int i = MAX (at0 - shift[0] - max_step, 0); i <= MIN (at0 - shift[0] + 7, N_LEFTS - 1);
       i++) {
    for (int j = MAX (at1 - shift[1] - max_step, 0); j <= MIN (at1 - shift[1] + 7, N_LEFTS - 1);
         j++)
      least = MIN (least, above[i][j]);
  }
  return least;
}

/* Uses the widths of the frame's rows. */
static int
brute_force (const WyrmFrame *frame, const WyrmCell *sketch, int max_step)
{
  const WyrmShape shape = frame->shape;
  int tables[2][N_LEFTS][N_LEFTS] = { 0 }, widths[2] = { 1, 1 }, least = FAR;

  for (int y = 0; y < shape.height; y++) {
    unsigned having[N_COLORS + 1] = { 0 };
    int shift[2] = { 0 };

    for (int x = 0; x < shape.width; x++)
      having[sketch[y * shape.width + x].a] |= 1U << x;
    for (int player = 0; player < MIN (shape.n_players, 2); player++) {
      const int width = wyrm_frame_rows (frame, 0, player)[y].width;

      shift[player] = (width > 1) - (widths[player] > 1);
      widths[player] = width;
    }
    least = FAR;
    for (int i = 0; i < N_LEFTS * N_LEFTS; i++) {
      const int at0 = i / N_LEFTS, at1 = i % N_LEFTS;
      const int wrong = brute_row (having, shape, widths, FIRST_LEFT + at0, FIRST_LEFT + at1) +
                        brute_steps (tables[y % 2], at0, at1, shift, max_step);

      tables[1 - y % 2][at0][at1] = wrong;
      least = MIN (least, wrong);
    }
  }
  return least;
}

static void
test_equals_brute_force (void)
{
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();

  for (int seed = 0; seed < 72; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    const int width = 1 << seed % 3, n_players = 1 + seed / 3 % 2;
    const int widest = n_players == 1 || width == 4 ? 24 : 11 * width;
    const WyrmShape shape = { g_rand_int_range (random, widest / 2, widest + 1),
                              g_rand_int_range (random, 1, n_players == 1 ? 11 : 6), n_players, 1,
                              WYRM_KIND_PLAYERS };
    g_autofree WyrmCell *sketch = random_sketch (random, shape, 5, false);
    g_autoptr (WyrmFrame) frame = wyrm_frame_new (shape, width, 1);
    const WyrmSolveOptions options = { .pixel_width = width, .max_step = 7 + seed / 6 % 2 };

    for (int i = 0; seed >= 54 && i < wyrm_frame_n_rows (frame); i++)
      frame->rows[i].width = 1 << g_rand_int_range (random, 0, 3);

    const int least = brute_force (frame, sketch, options.max_step);

    g_assert_cmpint (fit (solver, frame, sketch, options), ==, least);
  }
}

static void
test_legal_frames_come_back (void)
{
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();

  for (int seed = 1; seed <= 150; seed++) {
    g_autoptr (WyrmDocument) document =
        wyrm_random_document (seed, (WyrmRandomSpec){ .n_frames = 1, .never_flipped = seed % 2 });
    const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
    g_autofree WyrmCell *picture = wyrm_draw_cells (wyrm_sprite_frame (sprite, 0));

    g_assert_cmpint (fit_afresh (solver, sprite->shape, picture, wyrm_solve_options (sprite)), ==,
                     0);
  }
}

static void
test_own_picture_changes_nothing (void)
{
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();

  for (int seed = 1; seed <= 40; seed++) {
    const WyrmRandomSpec spec = { .shape.n_fields = 1 + seed % 2,
                                  .n_frames = 1,
                                  .mixed_widths = seed % 3 == 0,
                                  .never_flipped = seed % 3 == 0 };
    g_autoptr (WyrmDocument) document = wyrm_random_document (seed, spec);
    const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
    g_autoptr (WyrmFrame) frame = wyrm_frame_copy (wyrm_sprite_frame (sprite, 0));
    g_autofree WyrmCell *picture = wyrm_draw_cells (frame);

    fit (solver, frame, picture, wyrm_solve_options (sprite));
    g_assert_true (wyrm_frame_equal (frame, wyrm_sprite_frame (sprite, 0)));
  }
}

static void
test_refit_is_as_good_as_a_full_fit (void)
{
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const WyrmShape shape = { 40, 30, 2, 1, WYRM_KIND_PLAYERS };
  g_autofree WyrmCell *sketch = random_sketch (random, shape, 6, false);
  g_autoptr (WyrmFrame) frame = wyrm_frame_new (shape, 1, 1);

  for (int stroke = 0; stroke < 100; stroke++) {
    g_autoptr (WyrmSolver) cold = wyrm_solver_new ();
    const int swatch = g_rand_int_range (random, 0, N_COLORS + 1);

    sketch[g_rand_int_range (random, 0, shape.width * shape.height)] = wyrm_cell (swatch, swatch);
    g_assert_cmpint (fit (solver, frame, sketch, options_for (1)), ==,
                     fit_afresh (cold, shape, sketch, options_for (1)));
  }
}

static void
test_any_rows_become_legal (void)
{
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();

  for (int seed = 0; seed < 80; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    const WyrmShape shape = { seed % 10 == 0 ? 160 : g_rand_int_range (random, 1, 50),
                              g_rand_int_range (random, 1, 12), 1 + seed % 2, 1 + seed / 2 % 2,
                              WYRM_KIND_PLAYERS };
    g_autofree WyrmCell *sketch = random_sketch (random, shape, 9, seed % 3 == 0);
    g_autoptr (WyrmFrame) frame = wyrm_frame_new (shape, 2, 1);
    WyrmSolveOptions options = options_for (2);

    for (int i = 0; i < wyrm_frame_n_rows (frame); i++)
      frame->rows[i] = (WyrmRow){ g_rand_int_range (random, -60, shape.width + 60),
                                  g_rand_boolean (random) ? g_rand_int (random) : 0,
                                  1 << g_rand_int_range (random, 0, 3),
                                  2,
                                  g_rand_boolean (random),
                                  WYRM_COPIES_ONE };

    g_autoptr (WyrmFrame) before = wyrm_frame_copy (frame);

    options.free_widths = seed % 7 < 3;
    fit (solver, frame, sketch, options);
    for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
      if (frame->rows[i].pinned)
        g_assert_cmpmem (&frame->rows[i], sizeof (WyrmRow), &before->rows[i], sizeof (WyrmRow));
    }
  }
}

static void
test_two_fields_are_never_worse (void)
{
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();

  for (int seed = 0; seed < 36; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    const WyrmShape one = { 48, 10, 1 + seed % 2, 1, WYRM_KIND_PLAYERS },
                    two = { 48, 10, 1 + seed % 2, 2, WYRM_KIND_PLAYERS };
    g_autofree WyrmCell *sketch = random_sketch (random, one, 14, seed % 4 < 2);
    const WyrmSolveOptions options = options_for (1 << seed % 3);

    g_assert_cmpint (fit_afresh (solver, two, sketch, options), <=,
                     fit_afresh (solver, one, sketch, options));
  }
}

static void
test_free_widths_are_never_worse (void)
{
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();
  int n_better = 0;

  for (int seed = 0; seed < 36; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    const WyrmShape shape = { 44, 16, 1 + seed % 2, 1 + seed / 2 % 2, WYRM_KIND_PLAYERS };
    g_autofree WyrmCell *sketch = random_sketch (random, shape, 2 + seed % 5 * 5, false);
    g_autoptr (WyrmSprite) sprite = wyrm_sprite_new ("fish", shape);
    g_autoptr (WyrmFrame) frame = wyrm_frame_new (shape, 2, 1);
    int single = FAR;

    for (int width = 1; width <= 4; width *= 2) {
      const int wrong = fit_afresh (solver, shape, sketch, options_for (width));

      single = MIN (single, wrong);
    }
    sprite->free_widths = true;

    const int wrong = fit (solver, frame, sketch, wyrm_solve_options (sprite));
    g_autoptr (GArray) warnings = wyrm_width_warnings (sprite, frame);

    g_assert_cmpint (wrong, <=, single);
    n_better += wrong < single;
    for (guint i = 0; i < warnings->len; i++)
      g_assert_cmpint (g_array_index (warnings, WyrmWidthWarning, i).problem, !=,
                       WYRM_WIDTH_NO_MIRROR);
  }
  g_assert_cmpint (n_better, >, 18);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/optimal/brute-force", test_equals_brute_force);
  g_test_add_func ("/optimal/legal-frames", test_legal_frames_come_back);
  g_test_add_func ("/optimal/own-picture", test_own_picture_changes_nothing);
  g_test_add_func ("/optimal/refit", test_refit_is_as_good_as_a_full_fit);
  g_test_add_func ("/optimal/any-rows", test_any_rows_become_legal);
  g_test_add_func ("/optimal/two-fields", test_two_fields_are_never_worse);
  g_test_add_func ("/optimal/free-widths", test_free_widths_are_never_worse);
  return g_test_run ();
}
