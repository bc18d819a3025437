/* Includes, assembled by dasm and ca65, and read as the manual tells a game to read them. */
#include "export/include/wyrm-include.h"
#include "tests/support/wyrm-game-fixture.h"

enum { SCREEN_ROWS = 160, MIDDLE = 80, SCREEN_SIZE = SCREEN_ROWS * WYRM_SCREEN_WIDTH };

/* A kernel that is about to draw one field of a frame, turned some way. */
typedef struct {
  const WyrmTestGame *game;
  WyrmLayout layout;
  const char *word, *field; /* "", "A" or "B" */
  int n_frames, height, frame, turn;
  bool widths, row_sizes, has_rules;
} Kernel;

static const char *const turns[] = { "Right", "Left", "RightUp", "LeftUp" };

static int
symbol (const Kernel *kernel, const char *role, const char *suffix)
{
  return wyrm_test_game_symbol (kernel->game, "%s_%s%s%s%s", kernel->word, kernel->field,
                                *kernel->field ? "_" : "", role, suffix);
}

static const uint8_t *
table_at (const Kernel *kernel, int address, int length)
{
  if (kernel->layout.align != WYRM_ALIGN_NONE)
    g_assert_cmpint (address >> 8, ==, (address + length - 1) >> 8);
  return wyrm_test_game_bytes (kernel->game, address);
}

static uint8_t
frame_byte (const Kernel *kernel, const char *role, const char *suffix)
{
  const bool constants = kernel->layout.frame_values == WYRM_FRAME_VALUES_CONSTANTS;
  g_autofree char *own = g_strdup_printf ("_%d", kernel->frame);

  if ((kernel->layout.drop_constant || constants || kernel->layout.start != WYRM_START_FRAME ||
       kernel->has_rules) &&
      symbol (kernel, role, "_ALL") >= 0)
    return symbol (kernel, role, "_ALL");
  if (constants && *suffix == '\0')
    return symbol (kernel, role, own);
  return table_at (kernel, symbol (kernel, role, suffix), kernel->n_frames)[kernel->frame];
}

/* y counts from the top. */
static uint8_t
row_byte (const Kernel *kernel, const char *player, const char *kind, const char *turn, int y)
{
  g_autofree char *role = g_strconcat (player, kind, turn, NULL);
  const int address = wyrm_test_game_symbol (kernel->game, "%s_Frame%d%s_%s", kernel->word,
                                             kernel->frame, kernel->field, role);

  if (address < 0) {
    g_assert_true (kernel->layout.drop_constant || kernel->layout.colors == WYRM_COLORS_PLAYER);
    return frame_byte (kernel, role, "");
  }
  if (kernel->layout.pointers == WYRM_POINTERS_SPLIT) {
    g_assert_cmpint (frame_byte (kernel, role, "Lo") | frame_byte (kernel, role, "Hi") << 8, ==,
                     address);
  } else if (kernel->layout.pointers == WYRM_POINTERS_WORDS) {
    const uint8_t *word =
        table_at (kernel, symbol (kernel, role, "Ptr"), 2 * kernel->n_frames) + 2 * kernel->frame;

    g_assert_cmpint (word[0] | word[1] << 8, ==, address);
  }
  return table_at (
      kernel, address,
      kernel->height)[kernel->layout.order == WYRM_TOP_FIRST ? y : kernel->height - 1 - y];
}

/* The HMPx, with any NUSIZx. */
static uint8_t
motion_byte (const Kernel *kernel, const char *player, int y)
{
  const char *facing = turns[(kernel->turn & 1) ^ (kernel->turn >> 1)];

  if (kernel->widths)
    return row_byte (kernel, player, "Move", turns[kernel->turn], y);
  if (kernel->layout.shifts == WYRM_SHIFTS_NIBBLES)
    return row_byte (kernel, "", "Shift", facing, y) << (player[1] == '1' ? 4 : 0);
  return kernel->layout.shifts == WYRM_SHIFTS_NONE ? 0
                                                   : row_byte (kernel, player, "Shift", facing, y);
}

static uint8_t
color_byte (const Kernel *kernel, const char *player, int y)
{
  const bool turned = kernel->widths && kernel->layout.colors != WYRM_COLORS_PLAYER;

  return kernel->layout.colors == WYRM_COLORS_NONE
             ? 1
             : row_byte (kernel, player, "Color", turned ? turns[kernel->turn] : "", y);
}

static void
draw_player (const Kernel *kernel, const char *player, uint8_t *screen)
{
  const int turn = kernel->turn, height = kernel->height;
  const int origin_y = wyrm_test_game_symbol (kernel->game, "%s_ORIGIN_Y", kernel->word);
  const int top = MIDDLE - (turn & 2 ? height - origin_y : origin_y);
  const bool backwards = !kernel->widths && turn & 2;
  const bool next = kernel->layout.shift_row == WYRM_SHIFT_ROW_AUTO
                        ? kernel->widths
                        : kernel->layout.shift_row == WYRM_SHIFT_ROW_NEXT;
  g_autofree char *start = g_strconcat (player, "Start", turns[turn], NULL);
  g_autofree char *size = g_strconcat (player, "Size", NULL);
  int position = 80 + (int8_t) frame_byte (kernel, start, "");

  for (int line = 0; line < height; line++) {
    const int y = backwards ? height - 1 - line : line;
    const int bits = row_byte (kernel, player, "Bits", kernel->widths ? turns[turn] : "", y);
    const int motion = motion_byte (kernel, player, y), color = color_byte (kernel, player, y);
    const int nusiz = kernel->widths      ? motion & 7
                      : kernel->row_sizes ? row_byte (kernel, player, "Sizes", "", y)
                                          : frame_byte (kernel, size, "");
    /* Stella Programmer's Guide: where the copies begin, in steps of 16 clocks. */
    const char *copies = (const char *[]){ "0", "01", "02", "012", "04", "0", "024", "0" }[nusiz];
    const int width = nusiz == 7 ? 4 : nusiz == 5 ? 2 : 1;
    const int left_by = (int8_t) (motion & 0xF0) / 16;

    position -= next == backwards ? left_by : 0;
    for (int x = 0; x < 8 * width; x++) {
      for (const char *copy = copies; *copy != '\0'; copy++) {
        const int column = position + (width > 1) + 16 * (*copy - '0') + x;

        if (bits >> (turn & 1 ? x / width : 7 - x / width) & 1)
          screen[(top + line) * WYRM_SCREEN_WIDTH + (column + 1600) % 160] = color;
      }
    }
    position -= next == backwards ? 0 : left_by;
  }
}

static void
assert_draws (const Kernel *kernel, const WyrmDocument *document, WyrmTv tv)
{
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const WyrmPlacement placement = { tv,     *kernel->field == 'B', 80,
                                    MIDDLE, kernel->turn & 1,      kernel->turn & 2 };
  uint8_t expected[SCREEN_SIZE] = { 0 }, drawn[SCREEN_SIZE] = { 0 };

  wyrm_draw_on_screen (document, sprite, wyrm_sprite_frame (sprite, kernel->frame), &placement,
                       expected, SCREEN_ROWS);
  for (int i = 0; kernel->layout.colors == WYRM_COLORS_NONE && i < SCREEN_SIZE; i++)
    expected[i] = expected[i] != 0;
  if (sprite->shape.n_players == 2)
    draw_player (kernel, "P1", drawn);
  draw_player (kernel, sprite->rules.player == 1 ? "P1" : "P0", drawn);
  if (memcmp (drawn, expected, SCREEN_SIZE) != 0) {
    GString *settings = g_string_new (NULL);

    wyrm_layout_write (&kernel->layout, settings);
    g_error ("frame %d is wrong facing %s%s", kernel->frame, turns[kernel->turn], settings->str);
  }
}

/* What the manual says that a sprite's rules make of the automatic settings. */
static void
follow_rules (Kernel *kernel, const WyrmRules *rules)
{
  WyrmLayout *layout = &kernel->layout;

  kernel->has_rules = rules->shifts == WYRM_FIXED || rules->widths == WYRM_FIXED;
  if (rules->colors == WYRM_FIXED && layout->colors == WYRM_COLORS_AUTO)
    layout->colors = WYRM_COLORS_PLAYER;
  if (rules->shifts == WYRM_FIXED && layout->shifts == WYRM_SHIFTS_AUTO)
    layout->shifts = WYRM_SHIFTS_NONE;
  if (rules->copies == WYRM_COPIES_BY_ROW) {
    layout->facings = WYRM_FACINGS_RIGHT;
    kernel->widths |= layout->shifts == WYRM_SHIFTS_AUTO;
    kernel->row_sizes = !kernel->widths;
  }
}

/* n picks the standard, the origin and the field. Returns the bytes that the include took. */
static int
assert_tables_draw (const WyrmDocument *document, bool ca65, int n)
{
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const WyrmTv tv = n % 3 == 2 ? WYRM_TV_SECAM : n % 3;
  const int origin = 0x10FE + n % 5 * n * 0x29 % 256;
  g_autofree char *define = g_strdup_printf ("WYRM_TV=%d", wyrm_tv_info (tv)->encoding);
  g_autofree char *word = g_strconcat (document->layout.prefix, "Random", NULL);
  g_autoptr (WyrmTestGame) game = wyrm_test_game_new (
      document, (WyrmTestGameSpec){ ca65, origin, .define = tv == WYRM_TV_NTSC ? NULL : define });
  Kernel kernel = {
    game,
    document->layout,
    word,
    sprite->shape.n_fields == 1 ? ""
    : n / 2 % 2                 ? "B"
                                : "A",
    wyrm_test_game_symbol (game, "%s_FRAMES", word),
    wyrm_test_game_symbol (game, "%s_HEIGHT", word),
    .widths = document->layout.shifts == WYRM_SHIFTS_NUSIZ || wyrm_sprite_changes_width (sprite),
  };

  follow_rules (&kernel, &sprite->rules);

  const int n_turns = sprite->never_flipped ? 1 : (const int[]){ 4, 2, 1 }[kernel.layout.facings];

  g_assert_cmpint (kernel.height, ==,
                   sprite->shape.height + kernel.layout.pad_above + kernel.layout.pad_below);
  g_assert_cmpint (kernel.n_frames, ==, sprite->frames->len);
  for (int i = 0; kernel.layout.start == WYRM_START_FIXED && i < 2 * sprite->shape.n_players; i++)
    g_assert_cmpint (wyrm_test_game_symbol (game, "%s_P%dStart%s_ALL", word, i / 2, turns[i % 2]),
                     >=, 0);
  if (n_turns < 4)
    g_assert_cmpint (symbol (&kernel, "P0Start", turns[n_turns]), ==, -1);
  for (kernel.frame = 0; kernel.frame < kernel.n_frames; kernel.frame++) {
    for (kernel.turn = 0; kernel.turn < n_turns; kernel.turn++)
      assert_draws (&kernel, document, tv);
  }
  return game->end - origin - 2;
}

static void
test_tables_draw_the_sprite_at_any_origin (void)
{
  for (int n = 0; n < 12; n++) {
    const WyrmRandomSpec spec = { .shape = { 48, 14 + 3 * n, 0, 1 + n / 4 % 2, WYRM_KIND_PLAYERS },
                                  n == 2 ? 32 : 5,
                                  1,
                                  .mixed_widths = n % 2 };
    g_autoptr (WyrmDocument) document = wyrm_test_game_document (n, spec, &(WyrmLayout){ 0 });

    assert_tables_draw (document, false, n);
  }
}

static WyrmLayout
random_layout (GRand *random)
{
  WyrmLayout layout = { 0 };

  for (WyrmLayoutKey key = WYRM_KEY_PRESET + 1; key < WYRM_N_LAYOUT_KEYS; key++)
    wyrm_layout_set (&layout, key,
                     g_rand_int_range (random, 0, MIN (wyrm_layout_keys[key].most, 4) + 1));
  if (g_rand_boolean (random))
    layout.packing = WYRM_PACKING_TIGHT;
  layout.split = WYRM_SPLIT_NONE;
  if (layout.start == WYRM_START_FIXED) /* which random frames seldom allow */
    layout.start = WYRM_START_AUTO;
  layout.checks &= layout.align != WYRM_ALIGN_NONE;
  wyrm_layout_set_text (&layout, WYRM_TEXT_PREFIX, g_rand_boolean (random) ? "_gfx" : "", NULL);
  return layout;
}

static void
test_every_layout_draws_the_sprite (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int n = 0; n < (g_test_thorough () ? 3000 : 100); n++) {
    const WyrmLayout layout = random_layout (random);
    const bool widths = layout.shifts == WYRM_SHIFTS_AUTO || layout.shifts == WYRM_SHIFTS_NUSIZ;
    const bool enough_rows = n % 29 * (1 + n % 6) > 40; /* for some to change width */
    const WyrmRandomSpec spec = { { 48, 1 + n % 29, 0, 1 + n / 7 % 2, WYRM_KIND_PLAYERS },
                                  1 + n % 6,
                                  1,
                                  .mixed_widths = widths && n % 3 && enough_rows,
                                  .never_flipped = n % 11 == 0 };
    g_autoptr (WyrmDocument) document = wyrm_test_game_document (n, spec, &layout);
    const WyrmExportOptions options = { .format = n % 2 ? WYRM_FORMAT_CA65 : WYRM_FORMAT_DASM };
    WyrmCost cost;
    g_autoptr (GBytes) text = wyrm_include_write_with_cost (document, &options, &cost, NULL);
    const int size = assert_tables_draw (document, n % 2, n);

    g_assert_nonnull (text);
    if (n % 5 == 0) /* it began on a page */
      g_assert_cmpint (size, ==, cost.total);
  }
}

static void
test_every_rule_draws_the_sprite (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (int n = 0; n < (g_test_thorough () ? 2000 : 100); n++) {
    WyrmRandomSpec spec = wyrm_test_game_spec (n, 3);

    spec.row_scanlines = 1;
    if (spec.shape.kind != WYRM_KIND_PLAYERS)
      continue;

    g_autoptr (WyrmDocument) document = wyrm_random_document (n, spec);

    if (n % 2 == 0) {
      document->layout = random_layout (random);
      document->layout.colors = WYRM_COLORS_AUTO;
      document->layout.shifts %= WYRM_SHIFTS_NONE;
      document->layout.pad_above %= 2;
    }
    assert_tables_draw (document, n % 3 == 0, n);
  }
}

static void
test_a_fixed_start_serves_every_frame (void)
{
  for (int n = 0; n < 8; n++) {
    g_autoptr (WyrmDocument) dragon = wyrm_example_document ("dragon");
    WyrmSprite *sprite = wyrm_document_sprite (dragon, 0);

    g_free (sprite->name);
    sprite->name = g_strdup ("random");
    dragon->layout = (WyrmLayout){ .order = n % 2,
                                   .shifts = n / 2 % 2 ? WYRM_SHIFTS_NIBBLES : WYRM_SHIFTS_TABLE,
                                   .shift_row = n % 3,
                                   .pad_above = n % 3,
                                   .packing = n < 6 ? WYRM_PACKING_TIGHT : WYRM_PACKING_OVERLAP,
                                   .start = WYRM_START_FIXED };
    assert_tables_draw (dragon, false, n);
  }
}

/* Two tables of 20 bytes fit at $1000 and $10D8. At $10D9 the second crosses. */
static void
test_checks_stop_the_assembler (void)
{
  const WyrmLayout layout = { .colors = WYRM_COLORS_NONE,
                              .shifts = WYRM_SHIFTS_NONE,
                              .align = WYRM_ALIGN_NONE,
                              .checks = true,
                              .packing = WYRM_PACKING_NONE };
  g_autoptr (WyrmDocument) document = wyrm_test_game_document (
      1, (WyrmRandomSpec){ { 48, 20, 1, 1, WYRM_KIND_PLAYERS }, .n_frames = 2 }, &layout);

  for (int ca65 = 0; ca65 < 2; ca65++) {
    g_autofree char *include = wyrm_sprite_rom_fixture_export_text (
        document, ca65 ? WYRM_FORMAT_CA65 : WYRM_FORMAT_DASM, WYRM_TV_NTSC);
    g_autoptr (GError) error = NULL;
    g_autoptr (WyrmTestGame) fits =
        wyrm_test_game_new (document, (WyrmTestGameSpec){ ca65, .origin = 0x10D8 - 2 });

    g_assert_nonnull (fits);
    g_assert_null (
        wyrm_test_game_try (include, (WyrmTestGameSpec){ ca65, .origin = 0x10D9 - 2 }, &error));
    g_assert_nonnull (strstr (error->message, "Random_Frame1_P0Bits crosses a page"));
  }
}

static void
test_clip_sequences (void)
{
  g_autoptr (WyrmDocument) document = wyrm_random_document (
      1, (WyrmRandomSpec){ .shape = { 8, 2, .kind = WYRM_KIND_PLAYERS }, 300 });
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  WyrmClip *clip = wyrm_sprite_add_clip (sprite, "wing beat");
  const struct {
    const char *name;
    uint8_t bytes[4];
  } columns[] = { { "Frames", { 2, 1, 0, 1 } },
                  { "FramesHi", { 0, 1, 0, 1 } },
                  { "Holds", { 4, 6, 255, 6 } },
                  { "Holds50", { 4, 5, 255, 5 } },
                  { "Flips", { 1, 0, 2, 0 } } };

  clip->mode = WYRM_CLIP_PING_PONG;
  wyrm_clip_add_step (clip, wyrm_sprite_frame (sprite, 2)->id, 4)->flip_h = true;
  wyrm_clip_add_step (clip, wyrm_sprite_frame (sprite, 257)->id, 6)->hold_50hz = 5;
  wyrm_clip_add_step (clip, wyrm_sprite_frame (sprite, 0)->id, 255)->flip_v = true;

  g_autoptr (WyrmTestGame) game =
      wyrm_test_game_new (document, (WyrmTestGameSpec){ .origin = 0x10FD });

  for (int i = 0; i < 5; i++)
    g_assert_cmpmem (
        wyrm_test_game_bytes (
            game, wyrm_test_game_symbol (game, "Random_Clip_WingBeat_%s", columns[i].name)),
        4, columns[i].bytes, 4);
  g_assert_cmpint (wyrm_test_game_symbol (game, "Random_Clip_WingBeat_LENGTH"), ==, 4);
  g_assert_cmpint (wyrm_test_game_symbol (game, "Random_Clip_WingBeat_NEXT"), ==, 2);
}

/* Each name is given to a sprite, a clip and a swatch. The words are those of
 * docs/reference/labels.md. */
static void
test_hostile_names (void)
{
  g_autofree char *long_name = g_strnfill (5000, 'w');
  const char *const names[][2] = {
    { "x\n ERR /* {1}", "XERR1" },
    { "*/ ERR\r ERR", "ERRERR" },
    { "red dragon", "RedDragon" },
    { "Red_Dragon", "RedDragon2" },
    { "reddragon", "Reddragon3" },
    { "red dragon 2", "RedDragon22" },
    { "élan ß", "ElanSs" },
    { "", "Sprite" },
    { "竜", "Sprite2" },
    { "3 %s%n", "Sprite3SN" },
    { "GRP0", "GRP0" },
    { "WYRM", "WYRM" },
    { "background", "Background" },
    { long_name, "Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww" },
  };
  g_autoptr (WyrmDocument) document =
      wyrm_random_document (1, (WyrmRandomSpec){ .shape = { 8, 3, .kind = WYRM_KIND_PLAYERS }, 1 });
  WyrmSprite *first = wyrm_document_sprite (document, 0);
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    WyrmSprite *sprite =
        i == 0 ? first : wyrm_document_add_sprite (document, wyrm_sprite_copy (first));

    g_free (sprite->name);
    sprite->name = g_strdup (names[i][0]);
    wyrm_clip_add_step (wyrm_sprite_add_clip (first, names[i][0]), wyrm_sprite_frame (first, 0)->id,
                        1);
    wyrm_document_add_swatch (document, names[i][0], (WyrmColor){ 0 });
  }

  g_autofree char *source =
      wyrm_sprite_rom_fixture_export_text (document, WYRM_FORMAT_ROM_SOURCE, WYRM_TV_NTSC);
  g_autoptr (GBytes) assembled = wyrm_oracle_assemble (source, NULL, &error);
  g_autoptr (GBytes) linked =
      wyrm_export (document, &(WyrmExportOptions){ .format = WYRM_FORMAT_ROM }, NULL);

  g_assert_no_error (error);
  g_assert_true (g_bytes_equal (assembled, linked));
  for (int ca65 = 0; ca65 < 2; ca65++) {
    g_autoptr (WyrmTestGame) game =
        wyrm_test_game_new (document, (WyrmTestGameSpec){ ca65, .origin = 0x1000 });

    for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
      g_assert_cmpint (wyrm_test_game_symbol (game, "%s_HEIGHT", names[i][1]), ==, 3);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/include/tables", test_tables_draw_the_sprite_at_any_origin);
  g_test_add_func ("/include/layouts", test_every_layout_draws_the_sprite);
  g_test_add_func ("/include/rules", test_every_rule_draws_the_sprite);
  g_test_add_func ("/include/fixed-start", test_a_fixed_start_serves_every_frame);
  g_test_add_func ("/include/page-checks", test_checks_stop_the_assembler);
  g_test_add_func ("/include/clips", test_clip_sequences);
  g_test_add_func ("/include/hostile-names", test_hostile_names);
  return g_test_run ();
}
