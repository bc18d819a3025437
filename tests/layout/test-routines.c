/* Each preset's routine in a small game, on the console and in Stella. */
#include "export/include/wyrm-include.h"
#include "tests/support/wyrm-game-fixture.h"

enum {
  N_FRAMES = 4,
  TOP = 43,        /* the scanline of the first row: the game waits for 41, and Draw takes two */
  PICTURE_TOP = 23 /* the scanline at which an NTSC picture begins */
};

/* Each TV frame moves on 7 columns, so 160 of them visit every column. The bits of a counter give
 * the frame, the facing and the field. Draw is called as late as it allows. */
static const char *const game_text = "Random_RAM = $90\n"
                                     "Other_RAM = $A0\n"
                                     "count = $80\n"
                                     "column = $81\n"
                                     " cld\n lda #0\n tax\n"
                                     "Clear:\n dex\n txs\n pha\n bne Clear\n"
                                     "Frame:\n lda #2\n sta WSYNC\n sta VSYNC\n sta WSYNC\n"
                                     " sta WSYNC\n lda #0\n sta WSYNC\n sta VSYNC\n"
                                     " lda #48\n sta $296\n"
                                     " inc count\n lda column\n clc\n adc #7\n cmp #160\n"
                                     " bcc Moved\n sbc #160\n"
                                     "Moved:\n sta column\n"
                                     " lda count\n and #3\n tax\n lda count\n and #8\n tay\n"
                                     " lda count\n and #4\n bne FieldB\n"
                                     " lda column\n jsr Random_%sPrepare\n jmp Blank\n"
                                     "FieldB:\n lda column\n jsr Random_%sPrepare\n"
                                     "Blank:\n lda $284\n bne Blank\n sta WSYNC\n sta WSYNC\n"
                                     " ldx #10\n"
                                     "Late:\n dex\n bne Late\n bit count\n jsr Random_Draw\n"
                                     " ldx #%d\n"
                                     "Below:\n sta WSYNC\n dex\n bne Below\n jmp Frame\n";

/* n picks the number of players, the scanlines, the fields, the packing and the assembler. */
static WyrmDocument *
make_document (int preset, int n)
{
  const bool tall = n == 4 && preset != WYRM_PRESET_WIDTHS;
  const WyrmRandomSpec spec = { { 48, tall ? 140 : 24, 1 + (n + 1) % 2, 1 + (n == 5),
                                  WYRM_KIND_PLAYERS },
                                N_FRAMES,
                                1 + n / 2 % 2,
                                .mixed_widths = preset == WYRM_PRESET_WIDTHS,
                                .never_flipped = n == 3 };
  WyrmLayout layout = { .pad_above = n % 3,
                        .packing = n % 3 ? WYRM_PACKING_OVERLAP : WYRM_PACKING_TIGHT };

  wyrm_layout_set (&layout, WYRM_KEY_PRESET, preset);

  WyrmDocument *document = wyrm_test_game_document (10 * preset + n, spec, &layout);
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);

  for (int i = 1; tall && i < N_FRAMES; i++) /* so that it fits in 4K */
    wyrm_sprite_replace_frame (sprite, i, wyrm_frame_copy (wyrm_sprite_frame (sprite, 0)));
  return document;
}

/* n picks the rules, and whether an earlier sprite holds the routine. */
static WyrmDocument *
make_document_with_rules (int preset, int n)
{
  WyrmRandomSpec spec = { { 96, 16, 1 + n % 2, 1, WYRM_KIND_PLAYERS },
                          N_FRAMES,
                          1 + n / 2 % 2,
                          .rules = {
                              .shifts = preset == WYRM_PRESET_PLAIN ? WYRM_FIXED : WYRM_BY_ROW,
                              .colors = n % 8 < 4 ? WYRM_FIXED : WYRM_BY_ROW,
                              .widths = preset == WYRM_PRESET_WIDTHS ? WYRM_BY_ROW : WYRM_FIXED,
                              .copies = n % 7,
                              .player = n % 2 == 0 && n % 3 != 1 } };
  WyrmDocument *document = wyrm_random_document (100 * preset + n, spec);

  wyrm_layout_set (&document->layout, WYRM_KEY_PRESET, preset);
  if (n % 3 == 0) {
    spec.shape.height = 5;

    g_autoptr (WyrmDocument) other = wyrm_random_document (n, spec);
    WyrmSprite *owner =
        wyrm_document_add_sprite (document, wyrm_sprite_copy (wyrm_document_sprite (other, 0)));

    g_free (owner->name);
    owner->name = g_strdup ("other");
    g_ptr_array_insert (document->sprites, 0, g_ptr_array_steal_index (document->sprites, 1));
  }
  return document;
}

static const WyrmSprite *
drawn_sprite (const WyrmDocument *document)
{
  return wyrm_document_sprite (document, document->sprites->len - 1);
}

static int
scanlines_of (const WyrmDocument *document)
{
  const WyrmSprite *sprite = drawn_sprite (document);

  return (sprite->shape.height + document->layout.pad_above) * sprite->row_scanlines;
}

static WyrmTestGame *
make_game (const WyrmDocument *document, bool ca65)
{
  const bool fields = drawn_sprite (document)->shape.n_fields == 2;
  g_autofree char *code = g_strdup_printf (game_text, fields ? "A_" : "", fields ? "B_" : "",
                                           258 - TOP - scanlines_of (document));

  return wyrm_test_game_new (document, (WyrmTestGameSpec){ ca65, 0xF000, .code = code });
}

/* The rows of the sprite at which a player's width changes too near a side. */
static bool
is_excused (const WyrmSprite *sprite, const WyrmFrame *frame, const WyrmPlacement *placement, int y)
{
  WyrmRow rows[WYRM_MAX_SCANLINES];

  for (int player = 0; y > 0 && y < frame->shape.height && player < frame->shape.n_players;
       player++) {
    wyrm_orient_rows (sprite, frame, placement->field, player, placement->flip_h, rows);
    if (!wyrm_row_is_exact_at (&rows[y], &rows[y - 1], placement->x - sprite->origin_x))
      return true;
  }
  return false;
}

static void
assert_shows (const WyrmDocument *document, const WyrmOracleFrame *shown, int count)
{
  const WyrmSprite *sprite = drawn_sprite (document);
  const WyrmFrame *frame = wyrm_sprite_frame (sprite, count % N_FRAMES);
  const int each = sprite->row_scanlines,
            top = TOP - PICTURE_TOP + document->layout.pad_above * each;
  const bool copies_by_row = sprite->rules.copies == WYRM_COPIES_BY_ROW;
  const WyrmPlacement placement = { WYRM_TV_NTSC, count / 4 % sprite->shape.n_fields,
                                    count * 7 % 160, top + sprite->origin_y * each,
                                    .flip_h =
                                        count & 8 && !sprite->never_flipped && !copies_by_row };
  const int bar = document->layout.preset == WYRM_PRESET_PLAIN && !copies_by_row ? 0 : 8;
  uint8_t expected[200][WYRM_SCREEN_WIDTH] = { 0 };

  g_assert_cmpint (shown->frame.scanlines, ==, 262);
  wyrm_draw_on_screen (document, sprite, frame, &placement, *expected, G_N_ELEMENTS (expected));
  for (int line = 0; line < (int) G_N_ELEMENTS (expected); line++) {
    memset (expected[line], 0, bar);
    if (!is_excused (sprite, frame, &placement, (line - top) / each) &&
        memcmp (expected[line], &shown->frame.pixels[line * WYRM_SCREEN_WIDTH],
                WYRM_SCREEN_WIDTH) != 0)
      g_error ("TV frame %d differs on line %d of the sprite, at column %d", count, line - top,
               placement.x);
  }
}

/* TV frame 3 is the game's second. */
static void
assert_plays (const WyrmDocument *document, const GPtrArray *frames)
{
  for (guint i = 0; i < frames->len; i++)
    assert_shows (document, g_ptr_array_index (frames, i), (int) i + 2);
}

static void
test_on_the_console (gconstpointer preset)
{
  for (int n = 0; n < 6; n++) {
    g_autoptr (WyrmDocument) document = make_document (GPOINTER_TO_INT (preset), n);
    g_autoptr (WyrmTestGame) game = make_game (document, n / 3);
    g_autoptr (GPtrArray) frames =
        wyrm_oracle_run_console (game->rom, &(WyrmOracleOptions){ .count = 160, .hostile = true });

    assert_plays (document, frames);
  }
}

static void
test_rules_on_the_console (gconstpointer preset)
{
  for (int n = 0; n < 14; n++) {
    g_autoptr (WyrmDocument) document = make_document_with_rules (GPOINTER_TO_INT (preset), n);
    g_autoptr (WyrmTestGame) game = make_game (document, n % 4 == 3);
    g_autoptr (GPtrArray) frames =
        wyrm_oracle_run_console (game->rom, &(WyrmOracleOptions){ .count = 160, .hostile = true });

    g_test_message ("rules %d", n);
    assert_plays (document, frames);
  }
}

static void
test_in_stella (gconstpointer preset)
{
  if (!wyrm_oracle_require_stella ())
    return;

  /* The second has copies by row, on player 1, and shares its routine. */
  for (int n = 0; n < 2; n++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (WyrmDocument) document =
        n == 0 ? make_document (GPOINTER_TO_INT (preset), 0)
               : make_document_with_rules (GPOINTER_TO_INT (preset), 12);
    g_autoptr (WyrmTestGame) game = make_game (document, false);
    g_autoptr (GPtrArray) frames = wyrm_oracle_run_stella (
        game->rom, &(WyrmOracleOptions){ .count = 160, .hostile = true }, &error);

    g_assert_no_error (error);
    assert_plays (document, frames);
  }
}

static void
test_cost_counts_the_routine (void)
{
  for (int n = 0; n < 18 + 30; n++) {
    g_autoptr (WyrmDocument) document = n < 18
                                            ? make_document (WYRM_PRESET_PLAIN + n / 6, n % 6)
                                            : wyrm_random_document (n, wyrm_test_game_spec (n, 2));
    WyrmCost cost;

    if (n >= 18)
      wyrm_layout_set (&document->layout, WYRM_KEY_PRESET, WYRM_PRESET_SHIFTED);
    document->layout.align = WYRM_ALIGN_PAGE;

    g_autoptr (GBytes) text =
        wyrm_include_write_with_cost (document, &(WyrmExportOptions){ 0 }, &cost, NULL);
    g_autoptr (WyrmTestGame) game = wyrm_test_game_new (
        document, (WyrmTestGameSpec){ false, 0xF000, .define = "Random_RAM=128" });

    g_assert_nonnull (text);
    g_assert_cmpint (cost.parts[WYRM_COST_ROUTINE], >, 0);
    g_assert_cmpint (game->end - 0xF100, ==, cost.total);
  }
}

static void
test_sprites_share_one_copy (void)
{
  for (int n = 0; n < 15; n++) {
    g_autoptr (WyrmDocument) document = wyrm_random_document (n, wyrm_test_game_spec (n, 1));
    WyrmCost alone, together;

    wyrm_layout_set (&document->layout, WYRM_KEY_PRESET, WYRM_PRESET_SHIFTED);
    document->layout.align = WYRM_ALIGN_PAGE;
    g_bytes_unref (
        wyrm_include_write_with_cost (document, &(WyrmExportOptions){ 0 }, &alone, NULL));
    wyrm_document_add_sprite (document, wyrm_sprite_copy (wyrm_document_sprite (document, 0)));
    g_bytes_unref (
        wyrm_include_write_with_cost (document, &(WyrmExportOptions){ 0 }, &together, NULL));

    g_autoptr (WyrmTestGame) game = wyrm_test_game_new (
        document, (WyrmTestGameSpec){ n % 2, 0x1000, .define = "Random_RAM=128" });

    g_assert_cmpint (game->end - 0x1100, ==, together.total);
    g_assert_cmpint (together.parts[WYRM_COST_ROUTINE], <, 2 * alone.parts[WYRM_COST_ROUTINE] - 20);
    g_assert_cmpint (wyrm_test_game_symbol (game, "Random2_Draw"), >, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int preset = WYRM_PRESET_PLAIN; preset <= WYRM_PRESET_WIDTHS; preset++) {
    const char *name = wyrm_layout_keys[WYRM_KEY_PRESET].choices[preset];
    g_autofree char *console = g_strconcat ("/routines/console/", name, NULL);
    g_autofree char *stella = g_strconcat ("/routines/stella/", name, NULL);
    g_autofree char *rules = g_strconcat ("/routines/rules/", name, NULL);

    g_test_add_data_func (rules, GINT_TO_POINTER (preset), test_rules_on_the_console);
    g_test_add_data_func (console, GINT_TO_POINTER (preset), test_on_the_console);
    g_test_add_data_func (stella, GINT_TO_POINTER (preset), test_in_stella);
  }
  g_test_add_func ("/routines/cost", test_cost_counts_the_routine);
  g_test_add_func ("/routines/shared", test_sprites_share_one_copy);
  return g_test_run ();
}
