/* What an artist sees while painting: ties, pins, widths, flicker and the reasons for lost cells.
 */
#include "edit/wyrm-template.h"
#include "model/wyrm-draw.h"
#include "model/wyrm-validate.h"
#include "solve/fit/wyrm-fit-sprite.h"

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

static void
test_a_protected_cell_outranks_many (void)
{
  g_auto (Easel) easel = easel_new (2, 1);

  paint (&easel, 30, 5, 16, RED);
  paint (&easel, 46, 5, 16, GREEN);
  g_assert_cmpint (paint (&easel, 62, 5, 2, BLUE), ==, 2);
  wyrm_frame_protect (easel.frame, (WyrmRect){ 62, 5, 2, 1 }, true);
  g_assert_cmpint (paint (&easel, 0, 0, 0, 0), ==, 16);
  g_assert_cmpint (count_shown (&easel, 5, wyrm_cell (BLUE, BLUE)), ==, 2);
}

static void
test_cells_of_the_next_frame_go_last (void)
{
  for (int dropped = RED; dropped <= BLUE; dropped++) {
    g_auto (Easel) next = easel_new (2, 1);
    g_auto (Easel) easel = easel_new (2, 1);

    easel.options.neighbors[1] = next.frame;
    for (int swatch = RED; swatch <= BLUE; swatch++)
      paint (&next, 30 + 4 * swatch, 5, 4, swatch != dropped ? swatch : 0);
    for (int swatch = RED; swatch <= BLUE; swatch++)
      paint (&easel, 30 + 4 * swatch, 5, 4, swatch);
    g_assert_cmpint (paint (&easel, 0, 0, 0, 0), ==, 4);
    g_assert_cmpint (count_shown (&easel, 5, wyrm_cell (dropped, dropped)), ==, 0);
  }
}

static void
test_a_cell_is_dropped_rather_than_miscolored (void)
{
  g_auto (Easel) easel = easel_new (1, 1);

  paint (&easel, 30, 5, 12, RED);
  g_assert_cmpint (paint (&easel, 38, 5, 4, GREEN), ==, 4);
  g_assert_cmpint (count_shown (&easel, 5, wyrm_cell (RED, RED)), ==, 8);
}

/* Bit n is set if player n shows the colour on any row. */
static unsigned
players_of (const WyrmFrame *frame, WyrmSwatchId swatch)
{
  unsigned players = 0;

  for (int i = 0; i < wyrm_frame_n_rows (frame); i++)
    players |= (frame->rows[i].bits != 0 && frame->rows[i].swatch == swatch) << i / HEIGHT;
  return players;
}

/* A green body, and then a red wing that begins above it and crosses to its other side. */
static void
paint_dragon (Easel *easel, int wing_top)
{
  for (int y = 8; y < HEIGHT; y++)
    paint (easel, 40 + y / 2, y, 12, GREEN);
  for (int y = wing_top; y < wing_top + 16; y++)
    paint (easel, 24 + 2 * y, y, 10, RED);
}

static void
test_colors_keep_their_players (void)
{
  for (int colors = WYRM_BY_ROW; colors <= WYRM_FIXED; colors++) {
    g_auto (Easel) easel = easel_new (2, 1);
    g_auto (Easel) next = easel_new (2, 1);

    easel.options.rules.colors = next.options.rules.colors = colors;
    paint_dragon (&easel, 0);
    g_assert_null (easel.frame->sketch);
    g_assert_cmpint (players_of (easel.frame, GREEN) + players_of (easel.frame, RED), ==, 3);

    next.options.neighbors[0] = easel.frame;
    paint (&next, 40, 2, 4, RED);
    paint_dragon (&next, 4);
    g_assert_cmpint (players_of (next.frame, RED), ==, players_of (easel.frame, RED));
    g_assert_cmpint (players_of (next.frame, GREEN), ==, players_of (easel.frame, GREEN));
  }
}

static void
test_a_whole_sprite_keeps_colors_on_players (void)
{
  g_autoptr (WyrmSprite) sprite =
      wyrm_sprite_new ("", (WyrmShape){ WIDTH, HEIGHT, 2, 1, WYRM_KIND_PLAYERS });
  unsigned red = 0, green = 0;

  for (int top = 0; top <= 8; top += 2) {
    g_auto (Easel) easel = easel_new (2, 1);
    WyrmFrame *frame = wyrm_sprite_new_frame (sprite, RED);

    paint_dragon (&easel, top);
    frame->sketch = wyrm_draw_sketch (easel.frame);
    wyrm_sprite_add_frame (sprite, frame);
  }
  g_assert_true (wyrm_fit_sprite (sprite, NULL, NULL, NULL));
  for (guint i = 0; i < sprite->frames->len; i++) {
    red |= players_of (wyrm_sprite_frame (sprite, i), RED);
    green |= players_of (wyrm_sprite_frame (sprite, i), GREEN);
  }
  g_assert_cmpint (red + green, ==, 3);
}

static void
assert_symmetric (const WyrmFrame *frame)
{
  g_autofree WyrmCell *cells = wyrm_draw_cells (frame);
  const int width = frame->shape.width;

  for (int i = 0; i < width * frame->shape.height; i++)
    g_assert_true (wyrm_cell_equal (cells[i], cells[i - i % width + width - 1 - i % width]));
}

static void
test_a_symmetric_picture_flickers_symmetrically (void)
{
  g_autoptr (WyrmDocument) bat = wyrm_template_new (WYRM_TEMPLATE_FLICKER);
  g_auto (Easel) easel = easel_new (2, 2);

  assert_symmetric (wyrm_sprite_frame (wyrm_document_sprite (bat, 0), 0));
  for (int y = 0; y < 12; y++) {
    paint (&easel, 20 + y, y, 14, RED);
    paint (&easel, WIDTH - 34 - y, y, 14, RED);
    g_assert_cmpint (paint (&easel, 42, y, 12, GREEN), ==, 0);
    assert_symmetric (easel.frame);
  }
}

/* A body, with eyes in every other picture, between two wings. */
static void
test_random_symmetric_pictures_flicker_symmetrically (void)
{
  int n_whole = 0;

  for (int seed = 0; seed < 20; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_auto (Easel) easel = easel_new (2, 2);

    for (int y = 0; y < 8; y++) {
      const int body = g_rand_int_range (random, 2, 5) * 2,
                wing = g_rand_int_range (random, 1, 9) * 2;

      for (int i = 0; i < body + wing; i++) {
        const WyrmSwatchId swatch = i >= body ? RED : i / 2 == 1 && seed % 2 ? BLUE : GREEN;

        easel.sketch[y][WIDTH / 2 + i] = easel.sketch[y][WIDTH / 2 - 1 - i] =
            wyrm_cell (swatch, swatch);
      }
    }
    /* Losing fewer cells comes before symmetry. */
    if (paint (&easel, 0, 0, 0, 0) == 0) {
      assert_symmetric (easel.frame);
      n_whole++;
    }
  }
  g_assert_cmpint (n_whole, >, 10);
}

static void
test_a_cancelled_fit_leaves_legal_rows (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_auto (Easel) easel = easel_new (2, 2);

  paint (&easel, 10, 3, 8, RED);
  g_cancellable_cancel (cancellable);
  easel.options.cancellable = cancellable;
  g_assert_cmpint (paint (&easel, 60, 20, 8, GREEN), ==, 8);
  easel.options.cancellable = NULL;
  g_assert_cmpint (paint (&easel, 0, 0, 0, 0), ==, 0);
}

static void
test_strokes_in_two_fields_never_lose_to_one (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_auto (Easel) one = easel_new (2, 1);
  g_auto (Easel) two = easel_new (2, 2);

  for (int i = 0; i < 150; i++) {
    const int x = g_rand_int_range (random, 0, WIDTH - 9), y = g_rand_int_range (random, 0, HEIGHT);
    const int length = g_rand_int_range (random, 1, 9), swatch = g_rand_int_range (random, 0, 4);

    g_assert_cmpint (paint (&two, x, y, length, swatch), <=, paint (&one, x, y, length, swatch));
  }
}

static void
test_each_rule_gives_its_reason (void)
{
  /* Three runs of 8 clocks: two on row 0, and one on row 1. */
  static const struct {
    WyrmKind kind;
    const char *rules, *reason;
    int x[3], swatch[3];
  } cases[] = {
    { WYRM_KIND_PLAYERS, "shifts=none", "do not shift", { 0, 20, 20 }, { 1, 1, 1 } },
    { WYRM_KIND_PLAYERS, "colors=player", "one colour in a frame", { 8, 8, 8 }, { 1, 1, 2 } },
    { WYRM_KIND_PLAYERS,
      "copies=two-close,shifts=none",
      "All copies",
      { 12, 28, 12 },
      { 1, 1, 1 } },
    { WYRM_KIND_WIDE, "", "more than one colour", { 0, 20, 0 }, { 1, 2, 1 } },
    { WYRM_KIND_WIDE, "colors=player", "one colour in a frame", { 0, 20, 0 }, { 1, 1, 2 } },
    { WYRM_KIND_PLAYFIELD, "", "Empty cells count", { 0, 20, 0 }, { 1, 2, 1 } },
    { WYRM_KIND_PLAYFIELD, "", "narrower than a pixel", { 0, 21, 0 }, { 1, 1, 1 } },
    { WYRM_KIND_PLAYFIELD, "halves=mirror", "mirrors the left", { 0, 80, 0 }, { 1, 1, 1 } },
    { WYRM_KIND_PLAYFIELD, "halves=repeat", "repeats the left", { 0, 152, 0 }, { 1, 1, 1 } },
    { WYRM_KIND_PLAYFIELD, "colors=player", "one colour in a frame", { 0, 20, 0 }, { 1, 1, 2 } },
  };

  for (size_t c = 0; c < G_N_ELEMENTS (cases); c++) {
    const int width = cases[c].kind == WYRM_KIND_PLAYFIELD ? 160 : 48;
    g_autoptr (WyrmSprite) sprite =
        wyrm_sprite_new ("", (WyrmShape){ width, 2, 1, 1, cases[c].kind });
    g_autoptr (WyrmSolver) solver = wyrm_solver_new ();
    g_autofree WyrmCell *sketch = g_new0 (WyrmCell, 2 * width);
    bool found = false;

    g_assert_true (wyrm_rules_parse (&sprite->rules, &(unsigned){ 0 }, cases[c].rules, NULL));
    sprite->pixel_width = MAX (wyrm_kinds[cases[c].kind].pixel_width, 1);
    for (int i = 0; i < 3 * 8; i++)
      sketch[i / 16 * width + cases[c].x[i / 8] + i % 8] =
          wyrm_cell (cases[c].swatch[i / 8], cases[c].swatch[i / 8]);

    g_autoptr (WyrmFrame) frame = wyrm_sprite_new_frame (sprite, RED);
    const WyrmSolveOptions options = wyrm_solve_options (sprite);

    wyrm_solver_fit (solver, frame, sketch, &options);
    for (int i = 0; i < 2 * width; i++) {
      g_autofree char *reason = wyrm_solve_explain (frame, &options, i % width, i / width);

      found |= reason != NULL && strstr (reason, cases[c].reason) != NULL;
    }
    g_test_message ("%s: %s", cases[c].rules, cases[c].reason);
    g_assert_true (found);
  }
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
  g_test_add_func ("/painting/protected", test_a_protected_cell_outranks_many);
  g_test_add_func ("/painting/steady", test_cells_of_the_next_frame_go_last);
  g_test_add_func ("/painting/dropped", test_a_cell_is_dropped_rather_than_miscolored);
  g_test_add_func ("/painting/layers", test_colors_keep_their_players);
  g_test_add_func ("/painting/sprite-layers", test_a_whole_sprite_keeps_colors_on_players);
  g_test_add_func ("/painting/symmetric", test_a_symmetric_picture_flickers_symmetrically);
  g_test_add_func ("/painting/two-field-strokes", test_strokes_in_two_fields_never_lose_to_one);
  g_test_add_func ("/painting/reasons", test_each_rule_gives_its_reason);
  g_test_add_func ("/painting/cancelled", test_a_cancelled_fit_leaves_legal_rows);
  g_test_add_func ("/painting/random-symmetric",
                   test_random_symmetric_pictures_flicker_symmetrically);
  return g_test_run ();
}
