/* What an export leaves out, by the addresses that dasm gives its labels. */
#include "tests/support/wyrm-game-fixture.h"

enum { ROWS = 6, N_FRAMES = 3 };

/* Bottom first, the tables are 1–6, 4–9 and 1–6 again. Nothing shifts or changes colour. */
static WyrmTestGame *
staircase (WyrmLayout layout)
{
  g_autoptr (WyrmDocument) document = wyrm_random_document (
      1, (WyrmRandomSpec){ { 48, ROWS, 1, 1, WYRM_KIND_PLAYERS }, .n_frames = N_FRAMES });

  for (int frame = 0; frame < N_FRAMES; frame++) {
    WyrmRow *rows = wyrm_frame_edit_rows (
        wyrm_sprite_edit_frame (wyrm_document_sprite (document, 0), frame), 0, 0);

    for (int y = 0; y < ROWS; y++)
      rows[y] = (WyrmRow){ .bits = ROWS - y + frame % 2 * 3, .left = 8, .width = 1, .swatch = 1 };
  }
  document->layout = layout;
  return wyrm_test_game_new (document, (WyrmTestGameSpec){ .origin = 0x1000 });
}

static int
distance_to (const WyrmTestGame *game, int frame)
{
  return wyrm_test_game_symbol (game, "Random_Frame%d_P0Bits", frame) -
         wyrm_test_game_symbol (game, "Random_Frame0_P0Bits");
}

static void
test_sharing_and_overlapping (void)
{
  static const int cases[][3] = {
    { WYRM_PACKING_NONE, 6, 12 },
    { WYRM_PACKING_SHARE, 6, 0 },
    { WYRM_PACKING_OVERLAP, 3, 0 },
    { WYRM_PACKING_TIGHT, 3, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WyrmTestGame) game = staircase ((WyrmLayout){
        .colors = WYRM_COLORS_NONE, .shifts = WYRM_SHIFTS_NONE, .packing = cases[i][0] });

    g_assert_cmpint (distance_to (game, 1), ==, cases[i][1]);
    g_assert_cmpint (distance_to (game, 2), ==, cases[i][2]);
  }
}

static void
test_constant_tables_go_on_request (void)
{
  g_autoptr (WyrmTestGame) kept = staircase ((WyrmLayout){ 0 });
  g_autoptr (WyrmTestGame) dropped = staircase ((WyrmLayout){ .drop_constant = true });

  g_assert_cmpint (wyrm_test_game_symbol (kept, "Random_Frame0_P0Color"), >, 0);
  g_assert_cmpint (wyrm_test_game_symbol (dropped, "Random_Frame0_P0Color"), ==, -1);
  g_assert_cmpint (wyrm_test_game_symbol (dropped, "Random_P0ShiftRight_ALL"), ==, 0);
  g_assert_cmpint (dropped->end, <, kept->end);
}

/* The clip shows the sprite's frames 3, 1 and 3, which become 0, 1 and 0. */
static void
test_one_clip_keeps_only_its_frames (void)
{
  g_autoptr (WyrmDocument) document = wyrm_random_document (
      1, (WyrmRandomSpec){ { 48, ROWS, 1, 1, WYRM_KIND_PLAYERS }, .n_frames = 4 });
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  WyrmClip *clip = wyrm_sprite_add_clip (sprite, "part");

  for (int i = 0; i < 3; i++)
    wyrm_clip_add_step (clip, wyrm_sprite_frame (sprite, i == 1 ? 1 : 3)->id, 1);

  g_autoptr (GBytes) text =
      wyrm_export (document, &(WyrmExportOptions){ .animation.clip = clip->id }, NULL);
  g_autofree char *include = g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  g_autoptr (WyrmTestGame) part =
      wyrm_test_game_try (include, (WyrmTestGameSpec){ .origin = 0x1000 }, NULL);
  const uint8_t *frames =
      wyrm_test_game_bytes (part, wyrm_test_game_symbol (part, "Random_Clip_Part_Frames"));
  const uint8_t *bits =
      wyrm_test_game_bytes (part, wyrm_test_game_symbol (part, "Random_Frame0_P0Bits"));

  g_assert_cmpint (wyrm_test_game_symbol (part, "Random_FRAMES"), ==, 2);
  g_assert_cmpint (wyrm_test_game_symbol (part, "Random_CLIPS"), ==, 1);
  g_assert_cmpmem (frames, 3, "\0\1\0", 3);
  for (int y = 0; y < ROWS; y++)
    g_assert_cmpint (bits[ROWS - 1 - y], ==,
                     wyrm_frame_rows (wyrm_sprite_frame (sprite, 3), 0, 0)[y].bits);
  g_assert_cmpuint (sprite->frames->len, ==, 4);
}

/* In Medieval Mayhem's layout; bench/layout has the figures. */
static void
test_the_dragon_takes_a_fifth_less_than_by_sharing (void)
{
  g_autoptr (WyrmDocument) dragon = wyrm_example_document ("dragon");
  int sizes[2];

  for (int tight = 0; tight < 2; tight++) {
    dragon->layout = (WyrmLayout){ .pad_below = 44 - wyrm_document_sprite (dragon, 0)->shape.height,
                                   .colors = WYRM_COLORS_NONE,
                                   .facings = WYRM_FACINGS_BOTH,
                                   .shifts = WYRM_SHIFTS_NIBBLES,
                                   .packing = tight ? WYRM_PACKING_TIGHT : WYRM_PACKING_SHARE };

    g_autoptr (WyrmTestGame) game =
        wyrm_test_game_new (dragon, (WyrmTestGameSpec){ .origin = 0x1000 - 2 });

    sizes[tight] = game->end - 0x1000;
  }
  g_assert_cmpint (5 * sizes[1], <=, 4 * sizes[0]);
}

static void
test_a_fixed_start_takes_a_twentieth_less_than_overlapping (void)
{
  g_autoptr (WyrmDocument) dragon = wyrm_example_document ("dragon");
  int sizes[2];

  for (int tight = 0; tight < 2; tight++) {
    dragon->layout = (WyrmLayout){ .colors = WYRM_COLORS_NONE,
                                   .facings = WYRM_FACINGS_BOTH,
                                   .shifts = WYRM_SHIFTS_NIBBLES,
                                   .pointers = WYRM_POINTERS_NONE,
                                   .packing = tight ? WYRM_PACKING_TIGHT : WYRM_PACKING_OVERLAP,
                                   .start = WYRM_START_FIXED,
                                   .frame_values = WYRM_FRAME_VALUES_CONSTANTS,
                                   .clips = WYRM_CLIPS_NONE };

    g_autoptr (WyrmTestGame) game =
        wyrm_test_game_new (dragon, (WyrmTestGameSpec){ .origin = 0x1000 - 2 });

    sizes[tight] = game->end - 0x1000;
  }
  g_assert_cmpint (20 * sizes[1], <=, 19 * sizes[0]);
}

/* The second export takes the places of its tables from the first. */
static void
test_exporting_again_gives_the_same_bytes (void)
{
  g_autoptr (WyrmDocument) dolphin = wyrm_example_document ("dolphin");

  dolphin->layout.packing = WYRM_PACKING_TIGHT;

  g_autoptr (GBytes) first = wyrm_export (dolphin, &(WyrmExportOptions){ 0 }, NULL);
  g_autoptr (GBytes) second = wyrm_export (dolphin, &(WyrmExportOptions){ 0 }, NULL);

  g_assert_true (g_bytes_equal (first, second));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/packing/share-and-overlap", test_sharing_and_overlapping);
  g_test_add_func ("/packing/constants", test_constant_tables_go_on_request);
  g_test_add_func ("/packing/one-clip", test_one_clip_keeps_only_its_frames);
  g_test_add_func ("/packing/dragon", test_the_dragon_takes_a_fifth_less_than_by_sharing);
  g_test_add_func ("/packing/fixed-start",
                   test_a_fixed_start_takes_a_twentieth_less_than_overlapping);
  g_test_add_func ("/packing/again", test_exporting_again_gives_the_same_bytes);
  return g_test_run ();
}
