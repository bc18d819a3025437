/* batari Basic's subroutines, read as its kernels read them. dasm turns each operand into a byte,
 * as it does for batari Basic's compiler. */
#include "tests/support/wyrm-game-fixture.h"

enum { N_FRAMES = 3, SCREEN_ROWS = 96, TOP = 16, SCREEN_SIZE = SCREEN_ROWS * WYRM_SCREEN_WIDTH };

/* The statements that the text must consist of, with * for each operand. */
static char *
expected_outline (const WyrmSprite *sprite, const WyrmLayout *layout, int length)
{
  const bool dpc_plus = layout->basic_kernel == WYRM_BASIC_DPC_PLUS;
  g_autofree char *rows = g_strnfill (length, '*');
  GString *outline = g_string_new (NULL);

  for (int frame = 0; frame < N_FRAMES; frame++) {
    g_string_append_printf (outline, "__Random_Frame%d", frame);
    for (int player = 0; player < sprite->shape.n_players; player++) {
      g_string_append_printf (outline, " player%dx =* %sNUSIZ%d =* player%d:%send", player,
                              dpc_plus && player == 1 ? "_" : "", player, player, rows);
      if (layout->colors == WYRM_COLORS_PLAYER && !dpc_plus)
        g_string_append_printf (outline, " COLUP%d =*", player);
      else
        g_string_append_printf (outline, " player%dcolor:%send", player, rows);
    }
    g_string_append (outline, " return");
  }
  return g_string_free (outline, FALSE);
}

/* Splits the text into the outline above, and the bytes of its operands. */
static GBytes *
compile (const char *text, GString *outline)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GString) source = g_string_new (" processor 6502\n ORG $F000\n_Random_X = 80\n");
  g_autoptr (GError) error = NULL;

  for (char **line = lines; *line != NULL; line++) {
    /* tests/cli/test-basic-export.py runs the statements that wrap a column. */
    if (g_str_has_prefix (*line, " rem") || g_str_has_prefix (*line, " if player"))
      continue;

    const char *operand = strstr (*line, " = ") != NULL ? strchr (*line, '=') + 1
                          : g_str_has_prefix (*line, " %") || g_str_has_prefix (*line, " $") ? *line
                                                                                             : NULL;

    g_string_append_len (outline, *line, operand != NULL ? operand - *line : -1);
    if (operand != NULL) {
      g_string_append_c (outline, '*');
      g_string_append_printf (source, " .byte%s\n", operand);
    }
  }

  GBytes *bytes = wyrm_oracle_assemble (source->str, NULL, &error);

  g_assert_no_error (error);
  return bytes;
}

/* Draws a player behind what is on the screen. Returns the bytes that follow its own. */
static const uint8_t *
draw_player (const uint8_t *bytes, const WyrmLayout *layout, int length, uint8_t *screen)
{
  const bool dpc_plus = layout->basic_kernel == WYRM_BASIC_DPC_PLUS;
  const bool one_color = layout->colors == WYRM_COLORS_PLAYER && !dpc_plus;
  const int each = dpc_plus ? 1 : 2, width = bytes[1] == 7 ? 4 : bytes[1] == 5 ? 2 : 1;
  const uint8_t *bits = bytes + 2, *colors = bits + length;

  for (int line = 0; line < length * each; line++) {
    const int row = dpc_plus ? line : length - 1 - line / 2;
    uint8_t *first =
        &screen[(TOP - layout->pad_above * each + line) * WYRM_SCREEN_WIDTH + bytes[0] - !dpc_plus +
                (width > 1)]; /* the standard kernel is a clock left */

    for (int x = 0; x < 8 * width; x++) {
      if (first[x] == 0 && bits[row] >> (7 - x / width) & 1)
        first[x] = colors[one_color ? 0 : row];
    }
  }
  return colors + (one_color ? 1 : length);
}

static void
test_both_kernels_draw_the_sprite (void)
{
  for (int n = 0; n < 24; n++) {
    const bool dpc_plus = n % 2;
    const WyrmLayout layout = { .basic_kernel =
                                    dpc_plus ? WYRM_BASIC_DPC_PLUS : WYRM_BASIC_STANDARD,
                                .colors = n / 2 % 2 ? WYRM_COLORS_PLAYER : WYRM_COLORS_ROW,
                                .numbers = n / 3 % 2,
                                .pad_above = n % 3,
                                .pad_below = n % 5,
                                .shifts = WYRM_SHIFTS_NONE };
    const WyrmRandomSpec spec = { { 48, 1 + n, 0, 1, WYRM_KIND_PLAYERS },
                                  N_FRAMES,
                                  .row_scanlines = dpc_plus ? 1 + n / 4 % 2 : 2 };
    const WyrmTv tv = n % 3 ? WYRM_TV_NTSC : WYRM_TV_PAL;
    g_autoptr (WyrmDocument) document = wyrm_test_game_document (n, spec, &layout);
    const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
    const int length = layout.pad_above + layout.pad_below +
                       spec.shape.height * (dpc_plus ? spec.row_scanlines : 1);
    g_autofree char *text = wyrm_sprite_rom_fixture_export_text (document, WYRM_FORMAT_BASIC, tv);
    g_autofree char *expected = expected_outline (sprite, &layout, length);
    g_autoptr (GString) outline = g_string_new (NULL);
    g_autoptr (GBytes) compiled = compile (text, outline);
    const uint8_t *bytes = g_bytes_get_data (compiled, NULL);
    const WyrmPlacement placement = { tv, .x = 80,
                                      .y = TOP + sprite->origin_y * spec.row_scanlines };

    g_assert_cmpstr (outline->str, ==, expected);
    for (int frame = 0; frame < N_FRAMES; frame++) {
      uint8_t direct[SCREEN_SIZE] = { 0 }, drawn[SCREEN_SIZE] = { 0 };

      wyrm_draw_on_screen (document, sprite, wyrm_sprite_frame (sprite, frame), &placement, direct,
                           SCREEN_ROWS);
      for (int player = 0; player < sprite->shape.n_players; player++)
        bytes = draw_player (bytes, &layout, length, drawn);
      g_assert_cmpmem (drawn, SCREEN_SIZE, direct, SCREEN_SIZE);
    }
  }
}

/* One player's eight full rows, of which the second, third and sixth differ in some way. */
static void
test_refusals_name_the_rows (void)
{
  static const struct {
    WyrmRow odd;
    WyrmFormat format;
    WyrmLayout layout;
    const char *why;
  } cases[] = {
    { { .bits = 0xFF, .left = 9, .width = 1, .swatch = 1 },
      WYRM_FORMAT_BASIC,
      { 0 },
      "batari Basic's DPC+ kernel has no shifts, but they are needed for rows 2–3, 6 of P0" },
    { { .bits = 0xFF, .left = 8, .width = 2, .swatch = 1 },
      WYRM_FORMAT_CA65,
      { .shifts = WYRM_SHIFTS_NIBBLES },
      "this layout has one width for each player, but the width changes in rows 2–3, 6 of P0" },
    { { .bits = 0xFF, .left = 8, .width = 1, .swatch = 2 },
      WYRM_FORMAT_DASM,
      { .colors = WYRM_COLORS_PLAYER },
      "this layout has one colour for each player, but the colour changes in rows 2–3, 6 of P0" },
    { { .bits = 0x81, .left = 8, .width = 1, .swatch = 1 },
      WYRM_FORMAT_BASIC,
      { .basic_kernel = WYRM_BASIC_STANDARD },
      "batari Basic's standard kernel draws two scanlines a row, but the pairs differ in rows 1–6 "
      "of P0" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (WyrmDocument) document = wyrm_random_document (
        1, (WyrmRandomSpec){ { 48, 8, 1, 1, WYRM_KIND_PLAYERS }, 1, .row_scanlines = 1 });
    WyrmRow *rows =
        wyrm_frame_edit_rows (wyrm_sprite_edit_frame (wyrm_document_sprite (document, 0), 0), 0, 0);
    g_autoptr (GError) error = NULL;

    for (int y = 0; y < 8; y++)
      rows[y] = (WyrmRow){ .bits = 0xFF, .left = 8, .width = 1, .swatch = 1 };
    rows[1] = rows[2] = rows[5] = cases[i].odd;
    document->layout = cases[i].layout;
    g_assert_null (
        wyrm_export (document, &(WyrmExportOptions){ .format = cases[i].format }, &error));
    g_assert_cmpstr (strstr (error->message, "frame 1: ") + strlen ("frame 1: "), ==, cases[i].why);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/basic/kernels", test_both_kernels_draw_the_sprite);
  g_test_add_func ("/basic/refusals", test_refusals_name_the_rows);
  return g_test_run ();
}
