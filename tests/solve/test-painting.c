/* What an artist sees while painting: ties, pins, widths, flicker and the reasons for lost cells.
 */
#include "model/wyrm-draw.h"
#include "model/wyrm-validate.h"
#include "solve/fit/wyrm-solver.h"

enum { RED = 1, GREEN, BLUE, WIDTH = 96, HEIGHT = 24 };

typedef struct {
  WyrmSolver *solver;
  WyrmFrame *frame;
  WyrmSolveOptions options;
  WyrmCell sketch[HEIGHT][WIDTH];
} Easel;

static void
easel_clear (Easel *easel)
{
  wyrm_solver_free (easel->solver);
  wyrm_frame_unref (easel->frame);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Easel, easel_clear)

static Easel
easel_new (int n_players, int n_fields)
{
  return (Easel){ .solver = wyrm_solver_new (),
                  .frame = wyrm_frame_new (
                      (WyrmShape){ WIDTH, HEIGHT, n_players, n_fields, WYRM_KIND_PLAYERS }, 2, RED),
                  .options = { .pixel_width = 2, .max_step = 7, .mirrorable = true } };
}

/* Paints a run and returns the number of wrong cells. */
static int
paint_cells (Easel *easel, int x, int y, int length, WyrmCell cell)
{
  for (int i = 0; i < length; i++)
    easel->sketch[y][x + i] = cell;

  const int wrong =
      wyrm_solver_fit (easel->solver, easel->frame, (WyrmCell *) easel->sketch, &easel->options);

  g_assert_true (wyrm_frame_validate (easel->frame, 7, NULL));
  return wrong;
}

static int
paint (Easel *easel, int x, int y, int length, WyrmSwatchId swatch)
{
  return paint_cells (easel, x, y, length, wyrm_cell (swatch, swatch));
}

static WyrmRow *
row (Easel *easel, int player, int y)
{
  return &wyrm_frame_edit_rows (easel->frame, 0, player)[y];
}

static int
count_shown (const Easel *easel, int y, WyrmCell cell)
{
  WyrmCell shown[WIDTH];
  int count = 0;

  wyrm_draw_cell_row (easel->frame, WYRM_ALL_FIELDS, y, WYRM_ALL_PLAYERS, shown);
  for (int x = 0; x < WIDTH; x++)
    count += wyrm_cell_equal (shown[x], cell);
  return count;
}

/* Whether any cell of the row gives a reason with these words. */
static bool
has_reason (const Easel *easel, int y, const char *words)
{
  for (int x = 0; x < WIDTH; x++) {
    g_autofree char *reason = wyrm_solve_explain (easel->frame, &easel->options, x, y);

    if (reason != NULL && strstr (reason, words) != NULL)
      return true;
  }
  return false;
}

static void
test_a_lone_cell_is_drawn (void)
{
  g_auto (Easel) easel = easel_new (2, 1);
  const int resting = row (&easel, 0, 0)->left;

  g_assert_cmpint (paint (&easel, 93, 20, 1, GREEN), ==, 1);
  g_assert_cmpint (count_shown (&easel, 20, wyrm_cell (GREEN, GREEN)), ==, 2);
  g_assert_true (has_reason (&easel, 20, "spills over"));
  g_assert_cmpint (row (&easel, 0, 0)->left, ==, resting);
  g_assert_cmpint (row (&easel, 0, 19)->swatch, ==, RED);
  g_assert_cmpint (row (&easel, 1, 19)->swatch, ==, RED);
}

static void
test_a_diagonal_keeps_its_players_and_its_past (void)
{
  g_auto (Easel) easel = easel_new (2, 1);

  for (int y = 0; y < HEIGHT; y++) {
    g_autoptr (WyrmFrame) before = wyrm_frame_copy (easel.frame);

    g_assert_cmpint (paint (&easel, 20 + 3 * y, y, 2, GREEN), ==, 0);
    g_assert_cmpint (paint (&easel, 22 + 3 * y, y, 2, BLUE), ==, 0);
    for (int player = 0; player < 2; player++) {
      g_assert_cmpint (row (&easel, player, y)->swatch, ==, row (&easel, player, 0)->swatch);
      g_assert_cmpmem (row (&easel, player, 0), y * sizeof (WyrmRow),
                       wyrm_frame_rows (before, 0, player), y * sizeof (WyrmRow));
    }
  }
}

static void
test_p1_under_p0_gives_single_clocks (void)
{
  g_auto (Easel) easel = easel_new (2, 1);

  paint (&easel, 40, 5, 2, GREEN);
  g_assert_cmpint (paint (&easel, 42, 5, 1, BLUE), ==, 0);
  g_assert_null (easel.frame->sketch);
}

static void
test_lost_cells_come_back (void)
{
  g_auto (Easel) easel = easel_new (2, 1);

  paint (&easel, 30, 5, 8, RED);
  paint (&easel, 40, 5, 6, GREEN);
  g_assert_cmpint (paint (&easel, 50, 5, 4, BLUE), ==, 4);
  g_assert_true (has_reason (&easel, 5, "three colours"));
  g_assert_false (has_reason (&easel, 6, ""));
  g_assert_cmpint (paint (&easel, 30, 5, 8, 0), ==, 0);
  g_assert_cmpint (paint (&easel, 20, 15, 40, RED), ==, 8);
  g_assert_true (has_reason (&easel, 15, "too wide for two players"));
}

static void
test_a_long_step_is_named (void)
{
  g_auto (Easel) easel = easel_new (1, 1);

  paint (&easel, 10, 5, 16, RED);
  g_assert_cmpint (paint (&easel, 54, 6, 2, RED), ==, 2);
  g_assert_true (has_reason (&easel, 6, "29 clocks from the row above"));
}

static void
test_pins_and_locks_hold (void)
{
  g_auto (Easel) easel = easel_new (2, 1);

  row (&easel, 0, 3)->pinned = row (&easel, 1, 3)->pinned = true;
  g_assert_cmpint (paint (&easel, 40, 3, 4, GREEN), ==, 4);
  g_assert_true (has_reason (&easel, 3, "pinned"));

  easel.options.locked_players = 1;
  g_assert_cmpint (paint (&easel, 30, 12, 20, GREEN), ==, 8);
  g_assert_cmpint (row (&easel, 0, 12)->bits, ==, 0);
  g_assert_false (row (&easel, 0, 12)->pinned);
  g_assert_true (row (&easel, 0, 3)->pinned);
}

static void
test_widths_set_by_hand_survive (void)
{
  g_auto (Easel) easel = easel_new (1, 1);

  row (&easel, 0, 8)->width = 4;
  g_assert_cmpint (paint (&easel, 32, 8, 32, RED), ==, 0);
  g_assert_cmpint (paint (&easel, 40, 2, 6, RED), ==, 0);
  g_assert_cmpint (row (&easel, 0, 8)->width, ==, 4);

  easel.options.reset_widths = true;
  g_assert_cmpint (paint (&easel, 0, 0, 0, 0), ==, 16);
  g_assert_cmpint (row (&easel, 0, 8)->width, ==, 2);
}

static void
test_a_wide_band_shows_whole_in_flicker (void)
{
  g_auto (Easel) easel = easel_new (2, 2);

  for (int y = 0; y < HEIGHT; y++)
    g_assert_cmpint (paint (&easel, 5 + y, y, 64, GREEN), ==, 0);
  g_assert_cmpint (count_shown (&easel, 9, wyrm_cell (0, GREEN)), ==, 64);
  g_assert_true (has_reason (&easel, 9, "one field only"));

  /* Two fields of 32 clocks that cover 40 can share 24. */
  g_assert_cmpint (paint (&easel, 54, 9, 24, 0), ==, 0);
  g_assert_cmpint (count_shown (&easel, 9, wyrm_cell (GREEN, GREEN)), >, 0);
  memset (easel.sketch, 0, sizeof easel.sketch);
  g_assert_cmpint (paint (&easel, 20, 9, 40, GREEN), ==, 0);
  g_assert_cmpint (count_shown (&easel, 9, wyrm_cell (GREEN, GREEN)), ==, 24);
}

static void
test_mixed_colors_take_both_fields (void)
{
  g_auto (Easel) easel = easel_new (2, 2);

  paint (&easel, 30, 4, 6, RED);
  paint_cells (&easel, 36, 4, 6, wyrm_cell (GREEN, BLUE));
  g_assert_cmpint (paint_cells (&easel, 42, 4, 4, wyrm_cell (0, BLUE)), ==, 0);
  g_assert_null (easel.frame->sketch);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painting/lone-cell", test_a_lone_cell_is_drawn);
  g_test_add_func ("/painting/diagonal", test_a_diagonal_keeps_its_players_and_its_past);
  g_test_add_func ("/painting/single-clocks", test_p1_under_p0_gives_single_clocks);
  g_test_add_func ("/painting/lost-cells", test_lost_cells_come_back);
  g_test_add_func ("/painting/long-step", test_a_long_step_is_named);
  g_test_add_func ("/painting/pins", test_pins_and_locks_hold);
  g_test_add_func ("/painting/widths", test_widths_set_by_hand_survive);
  g_test_add_func ("/painting/wide-band", test_a_wide_band_shows_whole_in_flicker);
  g_test_add_func ("/painting/mixed-colors", test_mixed_colors_take_both_fields);
  return g_test_run ();
}
