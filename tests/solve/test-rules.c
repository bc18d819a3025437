/* The solver under each rule and kind, with protected cells. The brute forces share no code with
 * it: they try every byte, colour, pattern of copies and position. */
#include "model/wyrm-draw.h"
#include "model/wyrm-rules.h"
#include "model/wyrm-validate.h"
#include "solve/fit/wyrm-fit-sprite.h"
#include "tests/support/wyrm-random.h"

enum { N_COLORS = 3, PROTECTED = 1000, FAR = 100000000, N_LEFTS = 96 };

static WyrmRules
parse_rules (const char *text)
{
  WyrmRules rules = { 0 };

  g_assert_true (wyrm_rules_parse (&rules, &(unsigned){ 0 }, text, NULL));
  return rules;
}

static void
add_random_frame (GRand *random, WyrmSprite *sprite, int longest_run, bool protects)
{
  const int n_cells = sprite->shape.width * sprite->shape.height;
  WyrmFrame *frame = wyrm_sprite_new_frame (sprite, 1);

  frame->sketch = g_new (WyrmCell, n_cells);
  frame->protection = protects ? g_new (bool, n_cells) : NULL;
  for (int i = 0, swatch = 0; i < n_cells; i++) {
    if (g_rand_int_range (random, 0, longest_run) == 0)
      swatch = g_rand_int_range (random, -1, N_COLORS + 1);
    frame->sketch[i] = wyrm_cell (MAX (swatch, 0), MAX (swatch, 0));
    if (protects)
      frame->protection[i] = g_rand_int_range (random, 0, 8) == 0;
  }
  wyrm_sprite_add_frame (sprite, frame);
}

/* What it costs to show a swatch in a cell. */
static int
fault (const WyrmFrame *frame, int x, int y, int swatch)
{
  const int i = y * frame->shape.width + x;

  if (x < 0 || x >= frame->shape.width)
    return swatch != 0 ? FAR / 100 : 0;
  if (frame->sketch[i].b == swatch)
    return 0;
  return frame->protection != NULL && frame->protection[i] ? PROTECTED : 1;
}

/* Checks that every frame is legal, and sums the faults against the sketches of the original. */
static int
faults_of (const WyrmSprite *fitted, const WyrmSprite *original)
{
  int total = 0;

  for (guint f = 0; f < fitted->frames->len; f++) {
    const WyrmFrame *frame = wyrm_sprite_frame (fitted, f);
    g_autofree WyrmCell *shown = wyrm_draw_cells (frame);
    g_autoptr (GError) error = NULL;

    if (wyrm_rules_check_frame (&fitted->rules, fitted, f, &error))
      wyrm_frame_validate (frame, wyrm_sprite_max_step (fitted), &error);
    g_assert_no_error (error);
    for (int i = 0; i < frame->shape.width * frame->shape.height; i++)
      total += fault (wyrm_sprite_frame (original, f), i % frame->shape.width,
                      i / frame->shape.width, shown[i].b);
  }
  return total;
}

static int
fit_and_count (const WyrmSprite *sprite)
{
  g_autoptr (WyrmSprite) fitted = wyrm_sprite_copy (sprite);

  g_assert_true (wyrm_fit_sprite (fitted, NULL, NULL, NULL));
  return faults_of (fitted, sprite);
}

/* The clocks of one pixel, from clock 0 at bit 0; or 0 if any is off the canvas. */
static uint64_t
pixel_mask (int left, int bit, int width, WyrmCopies copies, int canvas_width)
{
  static const int starts[][3] = { { 0 },     { 0, 16 }, { 0, 32 },    { 0, 16, 32 },
                                   { 0, 64 }, { 0 },     { 0, 32, 64 } };
  uint64_t mask = 0;

  for (int i = 0; i < 3 * width; i++) {
    const int x = left + starts[copies][i / width] + bit * width + i % width;

    if (x < 0 || x >= canvas_width)
      return 0;
    mask |= UINT64_C (1) << x;
  }
  return mask;
}

typedef struct {
  const WyrmSprite *sprite;
  const WyrmFrame *frame;
  int y;
  int colors[2]; /* of each player, or 0 for any */
} Brute;

static int
gain (const Brute *brute, uint64_t clocks, int swatch)
{
  int total = 0;

  for (; clocks != 0; clocks &= clocks - 1)
    total += fault (brute->frame, __builtin_ctzll (clocks), brute->y, 0) -
             fault (brute->frame, __builtin_ctzll (clocks), brute->y, swatch);
  return total;
}

static bool
allows (const Brute *brute, int player, int swatch, WyrmCopies copies)
{
  const WyrmCopies rule = brute->sprite->rules.copies;
  const int width = wyrm_frame_rows (brute->frame, 0, player)[brute->y].width;

  return (brute->colors[player] == 0 || brute->colors[player] == swatch) &&
         copies != WYRM_COPIES_BY_ROW &&
         (rule == WYRM_COPIES_BY_ROW ? width == 1 || copies == 0 : copies == rule);
}

/* The most that a player gains on the clocks that are not covered. Its pixels are independent. */
static int
gain_beneath (const Brute *brute, int player, int left, uint64_t covered)
{
  const int width = wyrm_frame_rows (brute->frame, 0, player)[brute->y].width;
  int most = 0;

  for (int i = 0; i < N_COLORS * 7; i++) {
    int total = 0;

    for (int bit = 0; bit < 8 && allows (brute, player, 1 + i / 7, i % 7); bit++) {
      const uint64_t mask = pixel_mask (left, bit, width, i % 7, brute->frame->shape.width);
      const int own = gain (brute, mask & ~covered, 1 + i / 7);

      total += MAX (own, 0);
    }
    most = MAX (most, total);
  }
  return most;
}

static int
gain_of_row (const Brute *brute, int left0, int left1)
{
  const int width = brute->frame->rows[brute->y].width;
  int most = 0;

  if (brute->frame->shape.n_players == 1)
    return gain_beneath (brute, 0, left0, 0);
  for (int i = 0; i < N_COLORS * 7; i++) {
    uint64_t masks[256] = { 0 };
    int count = allows (brute, 0, 1 + i / 7, i % 7);

    for (int bit = 0; count > 0 && bit < 8; bit++) {
      const uint64_t mask = pixel_mask (left0, bit, width, i % 7, brute->frame->shape.width);

      for (int k = 0; mask != 0 && k < count; k++)
        masks[count + k] = masks[k] | mask;
      count *= mask != 0 ? 2 : 1;
    }
    for (int k = 0; k < count; k++) {
      const int total =
          gain (brute, masks[k], 1 + i / 7) + gain_beneath (brute, 1, left1, masks[k]);

      most = MAX (most, total);
    }
  }
  return most;
}

/* The left edges that can light anything, or just one for an absent player. */
static int
count_lefts (const WyrmSprite *sprite, int player)
{
  return player < sprite->shape.n_players ? sprite->shape.width + 7 * sprite->pixel_width : 1;
}

/* The most gained over all paths of steps. */
static int
gain_of_paths (Brute *brute)
{
  const int n0 = count_lefts (brute->sprite, 0), n1 = count_lefts (brute->sprite, 1);
  const int first = -7 * brute->sprite->pixel_width;
  int tables[2][N_LEFTS][N_LEFTS] = { 0 }, most = 0;

  for (brute->y = 0; brute->y < brute->frame->shape.height; brute->y++) {
    for (int k = 0; k < n0 * n1; k++) {
      int total = 0;

      for (int i = MAX (k / n1 - 7, 0); i <= MIN (k / n1 + 7, n0 - 1); i++) {
        for (int j = MAX (k % n1 - 7, 0); j <= MIN (k % n1 + 7, n1 - 1); j++)
          total = MAX (total, tables[brute->y % 2][i][j]);
      }
      total += gain_of_row (brute, first + k / n1, first + k % n1);
      tables[1 - brute->y % 2][k / n1][k % n1] = total;
      most = MAX (most, total);
    }
  }
  return most;
}

/* The fewest faults in a frame, with the players at these left edges, or anywhere if NULL. */
static int
brute_frame (const WyrmSprite *sprite, const WyrmFrame *frame, const int *lefts)
{
  const bool one_color = sprite->rules.colors == WYRM_FIXED;
  int dark = 0, most = 0;

  for (int i = 0; i < frame->shape.width * frame->shape.height; i++)
    dark += fault (frame, i % frame->shape.width, i / frame->shape.width, 0);
  for (int i = 0; i < (one_color ? N_COLORS * N_COLORS : 1); i++) {
    Brute brute = { sprite, frame, 0, { one_color * (1 + i / 3), one_color * (1 + i % 3) } };
    int total = lefts == NULL ? gain_of_paths (&brute) : 0;

    for (; lefts != NULL && brute.y < frame->shape.height; brute.y++)
      total += gain_of_row (&brute, lefts[0], lefts[1]);
    most = MAX (most, total);
  }
  return dark - most;
}

static int
brute_sprite (const WyrmSprite *sprite)
{
  const bool fixed = sprite->rules.shifts == WYRM_FIXED;
  const int n1 = count_lefts (sprite, 1), first = -7 * sprite->pixel_width;
  int least = FAR;

  for (int k = 0; k < (fixed ? count_lefts (sprite, 0) * n1 : 1); k++) {
    const int lefts[] = { first + k / n1, first + k % n1 };
    int total = 0;

    for (guint f = 0; f < sprite->frames->len; f++)
      total += brute_frame (sprite, wyrm_sprite_frame (sprite, f), fixed ? lefts : NULL);
    least = MIN (least, total);
  }
  return least;
}

static void
test_players_equal_brute_force (void)
{
  static const struct {
    const char *rules;
    int n_players, pixel_width, width, height;
  } cases[] = {
    { "", 1, 2, 30, 6 },
    { "", 2, 2, 7, 3 },
    { "colors=player", 1, 1, 30, 6 },
    { "colors=player", 2, 2, 7, 3 },
    { "shifts=none", 1, 2, 30, 6 },
    { "shifts=none", 2, 2, 7, 3 },
    { "shifts=none,colors=player,widths=one", 1, 4, 40, 4 },
    { "shifts=none,colors=player", 2, 1, 4, 3 },
    { "copies=two-close", 1, 1, 40, 5 },
    { "copies=three-close,shifts=none", 1, 1, 50, 5 },
    { "copies=rows", 1, 1, 50, 5 },
    { "copies=rows,colors=player", 1, 1, 50, 3 },
    { "copies=two-close", 2, 1, 19, 2 },
  };

  for (guint seed = 0; seed < 4 * G_N_ELEMENTS (cases); seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    const guint c = seed / 4;
    g_autoptr (WyrmSprite) sprite =
        wyrm_sprite_new ("", (WyrmShape){ cases[c].width, cases[c].height, cases[c].n_players, 1,
                                          WYRM_KIND_PLAYERS });

    g_test_message ("%s, seed %u", cases[c].rules, seed);
    sprite->rules = parse_rules (cases[c].rules);
    sprite->pixel_width = cases[c].pixel_width;
    for (int f = 0; f < 2; f++)
      add_random_frame (random, sprite, 2, seed % 2);
    g_assert_cmpint (fit_and_count (sprite), ==, brute_sprite (sprite));
  }
}

/* Two players that stand still, of any widths, so that copies overlap in every way. */
static void
test_overlapping_copies_equal_brute_force (void)
{
  static const char *const rules[] = { "copies=rows", "copies=rows", "copies=three-close",
                                       "copies=two-medium,colors=player" };
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();

  for (int seed = 0; seed < 120; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (WyrmSprite) sprite =
        wyrm_sprite_new ("", (WyrmShape){ 60, 1, 2, 1, WYRM_KIND_PLAYERS });
    const int lefts[] = { g_rand_int_range (random, -4, 30), g_rand_int_range (random, -4, 30) };

    sprite->rules = parse_rules (rules[seed % 4]);
    sprite->rules.shifts = WYRM_FIXED;
    sprite->pixel_width = 1;
    add_random_frame (random, sprite, 4, seed % 3 == 0);

    WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, 0);

    for (int player = 0; player < 2; player++)
      frame->rows[player].left = lefts[player];
    if (seed % 4 == 0)
      frame->rows[seed / 4 % 2].width = seed / 8 % 2 ? 2 : 4;

    g_autoptr (WyrmSprite) fitted = wyrm_sprite_copy (sprite);
    const WyrmSolveOptions options = wyrm_solve_options (sprite);

    wyrm_solver_fit (solver, wyrm_sprite_edit_frame (fitted, 0), frame->sketch, &options);
    g_assert_cmpint (faults_of (fitted, sprite), ==, brute_frame (sprite, frame, lefts));
  }
}

/* The fewest faults on a row of fixed pixels in two colours. */
static int
brute_pixels (const WyrmSprite *sprite, int y, int front, int back)
{
  const int width = sprite->pixel_width, n_pixels = sprite->shape.width / width;
  const int halves = sprite->rules.halves, n_copies = halves == WYRM_HALVES_SEPARATE ? 1 : 2;
  int total = 0;

  for (int pixel = 0; pixel < n_pixels / n_copies; pixel++) {
    const int places[] = { pixel, halves == WYRM_HALVES_MIRROR ? n_pixels - 1 - pixel
                                                               : n_pixels / 2 + pixel };
    int lit = 0, dark = 0;

    for (int i = 0; i < n_copies * width; i++) {
      lit += fault (wyrm_sprite_frame (sprite, 0), places[i / width] * width + i % width, y, front);
      dark += fault (wyrm_sprite_frame (sprite, 0), places[i / width] * width + i % width, y, back);
    }
    total += MIN (lit, dark);
  }
  return total;
}

static int
brute_picture (const WyrmSprite *sprite)
{
  const int n_backs = sprite->shape.kind == WYRM_KIND_PLAYFIELD ? N_COLORS + 1 : 1;
  int least = FAR;

  for (int whole = 0; whole < N_COLORS * n_backs; whole++) {
    int total = 0;

    for (int y = 0; y < sprite->shape.height; y++) {
      int best = FAR;

      for (int own = 0; own < N_COLORS * n_backs; own++) {
        const int front = 1 + (sprite->rules.colors == WYRM_FIXED ? whole : own) / n_backs;
        const int back = (sprite->rules.background == WYRM_FIXED ? whole : own) % n_backs;

        best = MIN (best, brute_pixels (sprite, y, front, back));
      }
      total += best;
    }
    least = MIN (least, total);
  }
  return least;
}

static void
test_fixed_pixels_equal_brute_force (void)
{
  for (int seed = 0; seed < 96; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    const bool is_wide = seed >= 72;
    const int halves = is_wide ? 0 : seed % 3;
    const int width = is_wide ? 48 : seed % 5 == 0 && halves != WYRM_HALVES_REPEAT ? 128 : 160;
    g_autoptr (WyrmSprite) sprite = wyrm_sprite_new (
        "", (WyrmShape){ width, 4, 1, 1, is_wide ? WYRM_KIND_WIDE : WYRM_KIND_PLAYFIELD });

    sprite->rules = (WyrmRules){ .halves = halves,
                                 .colors = seed / 3 % 2,
                                 .background = !is_wide && seed / 6 % 2 };
    add_random_frame (random, sprite, 6, seed / 12 % 2);
    g_assert_cmpint (fit_and_count (sprite), ==, brute_picture (sprite));
  }
}

static void
test_legal_sprites_come_back (void)
{
  static const struct {
    WyrmKind kind;
    const char *rules;
  } cases[] = {
    { WYRM_KIND_PLAYERS, "shifts=none" },
    { WYRM_KIND_PLAYERS, "colors=player" },
    { WYRM_KIND_PLAYERS, "shifts=none,colors=player,widths=one" },
    { WYRM_KIND_PLAYERS, "player=1,widths=one" },
    { WYRM_KIND_PLAYERS, "copies=two-close" },
    { WYRM_KIND_PLAYERS, "copies=two-medium,colors=player" },
    { WYRM_KIND_PLAYERS, "copies=three-close,shifts=none" },
    { WYRM_KIND_PLAYERS, "copies=two-wide" },
    { WYRM_KIND_PLAYERS, "copies=three-medium" },
    { WYRM_KIND_PLAYERS, "copies=rows" },
    { WYRM_KIND_PLAYERS, "copies=rows,shifts=none" },
    { WYRM_KIND_WIDE, "" },
    { WYRM_KIND_WIDE, "colors=player" },
    { WYRM_KIND_PLAYFIELD, "" },
    { WYRM_KIND_PLAYFIELD, "halves=mirror,background=one" },
    { WYRM_KIND_PLAYFIELD, "halves=repeat,colors=player" },
    { WYRM_KIND_PLAYFIELD, "colors=player,background=one" },
  };

  for (guint seed = 0; seed < 6 * G_N_ELEMENTS (cases); seed++) {
    const WyrmRandomSpec spec = { .shape = { .kind = cases[seed / 6].kind, .height = 8 },
                                  .n_frames = 2,
                                  .rules = parse_rules (cases[seed / 6].rules) };
    g_autoptr (WyrmDocument) document = wyrm_random_document (seed, spec);
    g_autoptr (WyrmSprite) sprite = wyrm_sprite_copy (wyrm_document_sprite (document, 0));

    g_test_message ("%s, seed %u", cases[seed / 6].rules, seed);
    for (guint f = 0; f < sprite->frames->len; f++) {
      WyrmFrame *blank = wyrm_frame_new (sprite->shape, sprite->pixel_width, 1);

      blank->sketch = wyrm_draw_cells (wyrm_sprite_frame (sprite, f));
      wyrm_sprite_replace_frame (sprite, f, blank);
    }
    g_assert_cmpint (fit_and_count (sprite), ==, 0);
  }
}

/* Whatever the rows, pins, fields and widths were, both ways of fitting leave them legal. */
static void
test_any_sprite_takes_any_rules (void)
{
  for (int seed = 0; seed < 96; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    const WyrmRandomSpec spec = { .shape = { .height = 6, .n_fields = 1 + seed % 2 },
                                  .n_frames = 2,
                                  .mixed_widths = true };
    g_autoptr (WyrmDocument) document = wyrm_random_document (seed, spec);
    WyrmSprite *sprite = wyrm_document_sprite (document, 0);
    g_autoptr (GError) error = NULL;

    sprite->rules = (WyrmRules){ seed / 2 % 2, seed / 4 % 2, seed / 8 % 2,
                                 .copies = (int[]){ 0, 1, WYRM_COPIES_BY_ROW }[seed / 16 % 3] };
    sprite->pixel_width = sprite->rules.copies == 1 ? 1 : sprite->pixel_width;
    sprite->free_widths = g_rand_boolean (random);
    for (guint f = 0; f < sprite->frames->len; f++) {
      WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, f);
      g_autofree WyrmCell *sketch = wyrm_draw_sketch (frame);
      const WyrmSolveOptions options = wyrm_solve_options (sprite);

      for (int i = 0; i < wyrm_frame_n_rows (frame); i++)
        frame->rows[i].pinned = g_rand_int_range (random, 0, 6) == 0;
      if (seed >= 48)
        wyrm_fit_later (frame, sketch, &options);
    }
    if (seed < 48)
      wyrm_fit_sprite (sprite, NULL, NULL, NULL);
    if (wyrm_document_validate (document, NULL, &error) &&
        wyrm_fit_document (document, NULL, &error))
      wyrm_document_validate (document, NULL, &error);
    g_assert_no_error (error);
    g_assert_cmpint (wyrm_fit_effort_due (document), ==, 0);
  }
}

/* What the solver remembers of each pair of colours must never hide a better one. */
static void
test_strokes_equal_fresh_fits (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (WyrmSolver) solver = wyrm_solver_new ();

  for (int round = 0; round < 4; round++) {
    g_autoptr (WyrmSprite) sprite =
        wyrm_sprite_new ("", (WyrmShape){ 24, 5, 2, 1, WYRM_KIND_PLAYERS });

    sprite->pixel_width = 1;
    sprite->rules.colors = WYRM_FIXED;
    sprite->rules.copies = round == 3 ? WYRM_COPIES_BY_ROW : WYRM_COPIES_ONE;
    add_random_frame (random, sprite, 3, round == 2);

    const WyrmSolveOptions options = wyrm_solve_options (sprite);
    g_autoptr (WyrmSprite) painted = wyrm_sprite_copy (sprite);

    for (int i = 0; i < 60; i++) {
      WyrmCell *sketch = wyrm_sprite_edit_frame (sprite, 0)->sketch;
      const int at = g_rand_int_range (random, 0, 24 * 5 - 2);
      const int ink = g_rand_int_range (random, 0, N_COLORS + 1);

      sketch[at] = sketch[at + 1] = sketch[at + 2] = wyrm_cell (ink, ink);
      wyrm_solver_fit (solver, wyrm_sprite_edit_frame (painted, 0), sketch, &options);
      g_assert_cmpint (faults_of (painted, sprite), ==, fit_and_count (sprite));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paths/players", test_players_equal_brute_force);
  g_test_add_func ("/rules/overlapping-copies", test_overlapping_copies_equal_brute_force);
  g_test_add_func ("/rules/strokes", test_strokes_equal_fresh_fits);
  g_test_add_func ("/rules/fixed-pixels", test_fixed_pixels_equal_brute_force);
  g_test_add_func ("/rules/legal-sprites", test_legal_sprites_come_back);
  g_test_add_func ("/rules/any-sprite", test_any_sprite_takes_any_rules);
  return g_test_run ();
}
