/* The trace. In Stella, RESPx on cycle c puts a player at column 3 c - 63, and a wide one at the
 * column after. */
#include "tests/support/wyrm-small-rom.h"

static WyrmTrace trace;

/* Source that stores to REG on CYCLE of the next line, then goes on with MORE. */
static char *
strobe_on (int cycle, const char *reg, const char *more)
{
  return g_strdup_printf (" sta WSYNC\n%s repeat %d\n nop\n repend\n sta %s\n%s",
                          cycle % 2 == 0 ? " bit $80\n" : "",
                          (cycle - (cycle % 2 == 0 ? 6 : 3)) / 2, reg, more);
}

/* The copies of a player as "left bits width color; ...". */
static char *
describe (int row, int player)
{
  const WyrmTracePlayer *seen = &trace.players[row][player];
  GString *text = g_string_new (NULL);

  for (int i = 0; i < seen->n_copies; i++)
    g_string_append_printf (text, "%d %02X %d %02X;", seen->copies[i].left, seen->copies[i].bits,
                            seen->copies[i].width, seen->copies[i].color);
  return g_string_free (text, FALSE);
}

static void
assert_copies (int cycle, const char *setup, const char *line, const char *expected)
{
  g_autofree char *source = strobe_on (cycle, "RESP0", setup);

  g_free (wyrm_kernel_console (source, line, &trace));

  g_autofree char *copies = describe (WYRM_KERNEL_ROW, 0);
  g_assert_cmpstr (copies, ==, expected);
}

#define SET(reg, value) " lda #" #value "\n sta " #reg "\n"
#define PLAYER SET (GRP0, $C5) SET (COLUP0, $1E)

static void
test_copies_and_widths (void)
{
  assert_copies (30, PLAYER, "", "27 C5 1 1E;");
  assert_copies (30, PLAYER SET (NUSIZ0, 6), "", "27 C5 1 1E;59 C5 1 1E;91 C5 1 1E;");
  assert_copies (30, PLAYER SET (NUSIZ0, 5), "", "28 C5 2 1E;");
  assert_copies (30, PLAYER SET (NUSIZ0, 7) SET (REFP0, 8), "", "28 A3 4 1E;");
  assert_copies (30, PLAYER SET (VBLANK, 2), "", "");
}

static void
test_vertical_delay_shows_the_old_bits (void)
{
  assert_copies (30, SET (VDELP0, 1) PLAYER SET (GRP1, 0) SET (GRP0, $FF), "", "27 C5 1 1E;");
}

static void
test_wrapped_copy_is_one (void)
{
  assert_copies (70, PLAYER SET (NUSIZ0, 7), "", "148 C5 4 1E;");
  assert_copies (68, PLAYER SET (NUSIZ0, 3), "", "13 C5 1 1E;141 C5 1 1E;157 C5 1 1E;");
}

static void
test_bits_under_the_hmove_bar_are_kept (void)
{
  assert_copies (23, PLAYER " sta HMCLR\n", " sta HMOVE\n", "6 C5 1 1E;");
}

/* The second write ends on cycle 37, and shows from column 44: the fifth pixel's first. */
static void
test_bits_changed_within_a_copy (void)
{
  assert_copies (30, PLAYER SET (NUSIZ0, 7),
                 SET (GRP0, $00) " repeat 11\n nop\n repend\n" SET (COLUP0, $44) SET (GRP0, $FF),
                 "28 0F 4 44;");
}

static void
test_writes_have_their_cycles (void)
{
  g_autofree char *setup = strobe_on (76, "COLUBK", " sta WSYNC\n lda #$70\n sta $60\n");

  g_free (wyrm_kernel_console (setup, "", &trace));

  const WyrmTraceWrite expected[] = {
    { 0, 8, WYRM_WSYNC, 0 }, { 1, 3, WYRM_WSYNC, 0 },   { 2, 76, WYRM_COLUBK, 0 },
    { 3, 3, WYRM_WSYNC, 0 }, { 4, 5, WYRM_HMP0, 0x70 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (expected); i++) {
    g_assert_cmpint (trace.writes[i].scanline, ==, expected[i].scanline);
    g_assert_cmpint (trace.writes[i].cycle, ==, expected[i].cycle);
    g_assert_cmphex (trace.writes[i].reg, ==, expected[i].reg);
    g_assert_cmphex (trace.writes[i].value, ==, expected[i].value);
  }
  g_assert_cmphex (trace.writes[trace.n_writes - 1].reg, ==, WYRM_VSYNC);
}

/* Every color is black here, so only the trace can tell the objects apart. */
static void
test_objects_are_named (void)
{
  g_autofree char *ball = strobe_on (
      30, "RESBL", SET (GRP0, $C3) SET (ENABL, 2) SET (CTRLPF, $20) SET (PF1, $08) " sta HMCLR\n");
  g_autofree char *setup = strobe_on (30, "RESP0", ball);
  char row[41] = "";

  g_free (wyrm_kernel_console (setup, " sta HMOVE\n", &trace));
  for (int x = 0; x < 40; x++)
    row[x] = "01mnbp.H_"[trace.drawn_by[WYRM_KERNEL_ROW * WYRM_VIDEO_WIDTH + x]];
  g_assert_cmpstr (row, ==, "HHHHHHHH..................b00b..p00p....");
  g_assert_cmpint (trace.drawn_by[200 * WYRM_VIDEO_WIDTH], ==, WYRM_TIA_BLANK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/copies", test_copies_and_widths);
  g_test_add_func ("/trace/vertical-delay", test_vertical_delay_shows_the_old_bits);
  g_test_add_func ("/trace/wrap", test_wrapped_copy_is_one);
  g_test_add_func ("/trace/hmove-bar", test_bits_under_the_hmove_bar_are_kept);
  g_test_add_func ("/trace/changed-bits", test_bits_changed_within_a_copy);
  g_test_add_func ("/trace/writes", test_writes_have_their_cycles);
  g_test_add_func ("/trace/objects", test_objects_are_named);
  return g_test_run ();
}
