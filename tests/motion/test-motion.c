/* The motion tables, their place in a file, and the exported routine in a game of its own. */
#include "model/wyrm-file.h"
#include "tests/support/wyrm-sprite-rom-fixture.h"

#include <math.h>

enum { OBJECTS = 16, RAM_X = 0, RAM_Y = 16, RAM_FRACTIONS = 32, RAM_VELOCITY = 48, RAM_CLOCK = 64 };

/* Object n starts with the velocity 17 * n, which gives every speed and half the directions. */
static const char game[] = " processor 6502\n"
                           "Motion_X = $80\nMotion_Y = $90\nMotion_Fractions = $A0\n"
                           "Motion_Velocity = $B0\nMotion_Clock = $C0\nMotion_Temp = $C1\n"
                           " ORG $F000\n"
                           "Start cld\n ldx #$FF\n txs\n ldx #15\n lda #255\n sec\n"
                           "Fill sta Motion_Velocity,x\n sbc #17\n dex\n bpl Fill\n"
                           "Frame lda #2\n sta $02\n sta $00\n sta $02\n sta $02\n sta $02\n"
                           " lda #0\n sta $00\n lda #19\n sta $297\n"
                           " ldx #15\nNext jsr Motion_Move\n dex\n bpl Next\n inc Motion_Clock\n"
                           "Wait lda $284\n bne Wait\n jmp Frame\n"
                           "%s\n ORG $FFFC\n .word Start, Start\n";

static GBytes *
assemble_game (const WyrmMotion *motion, WyrmTv tv, const char *define)
{
  g_autoptr (WyrmDocument) document = wyrm_example_document ("dragon");
  g_autoptr (GError) error = NULL;

  document->motion = *motion;

  g_autofree char *include = wyrm_sprite_rom_fixture_export_text (document, WYRM_FORMAT_MOTION, tv);
  g_autofree char *source = g_strdup_printf (game, include);
  GBytes *rom = wyrm_oracle_assemble (source, (const char *[]){ define, NULL }, &error);

  g_assert_no_error (error);
  return rom;
}

static WyrmConsole *
start_game (const WyrmMotion *motion, WyrmTv tv, const char *define)
{
  g_autoptr (GBytes) rom = assemble_game (motion, tv, define);
  WyrmConsole *console = g_new0 (WyrmConsole, 1);

  wyrm_console_load (console, g_bytes_get_data (rom, NULL), g_bytes_get_size (rom), NULL);
  wyrm_console_run_frame (console, NULL);
  return console;
}

/* 1.25, 1.5 and 1.75 sixteenths a frame, in C and on the 6507. */
static void
test_published_sequences (void)
{
  static const int positions[3][9] = {
    { 0, 1, 2, 3, 5, 6, 7, 8, 10 },
    { 0, 1, 2, 3, 6, 7, 8, 9, 12 },
    { 0, 2, 4, 6, 7, 9, 11, 13, 14 },
  };
  const WyrmMotion motion = { { 0, 5, 6, 7, 8, 9, 10, 11 }, 1 };
  g_autofree WyrmConsole *console = start_game (&motion, WYRM_TV_NTSC, NULL);
  WyrmMover movers[3];
  WyrmMotionTable table;

  wyrm_motion_table_init (&table, &motion, WYRM_TV_NTSC, true);
  for (int n = 0; n < 3; n++) {
    movers[n] = (WyrmMover){ .velocity = (n + 1) << 5 };
    console->ram[RAM_VELOCITY + n] = movers[n].velocity;
  }
  for (int clock = 0; clock < 9; clock++) {
    for (int n = 0; n < 3; n++) {
      g_assert_cmphex (console->ram[RAM_FRACTIONS + n], ==, positions[n][clock] << 4);
      g_assert_cmphex (movers[n].fractions, ==, positions[n][clock] << 4);
      wyrm_mover_advance (&movers[n], &table, clock);
    }
    wyrm_console_run_frame (console, NULL);
  }
}

/* A second's travel is the same on every screen: a pixel is 1.90:1 at 60 Hz and 2.28:1 at 50. */
static void
test_aspect_and_rate (void)
{
  const WyrmMotion motion = { { 0, 1, 7, 33, 64, 101, 199, 256 }, 1 };

  for (WyrmTv tv = 0; tv < WYRM_N_TVS; tv++) {
    const bool slow = tv == WYRM_TV_PAL || tv == WYRM_TV_SECAM;
    WyrmMotionTable table;

    wyrm_motion_table_init (&table, &motion, tv, true);
    for (int velocity = 0; velocity < 256; velocity++) {
      const double clocks = 2 * 60 * motion.speeds[velocity >> 5] / 64.0;
      const double angle = (velocity & 31) * G_PI / 16;
      WyrmMover mover = { .velocity = velocity };

      for (int clock = 0; clock < (slow ? 100 : 120); clock++)
        wyrm_mover_advance (&mover, &table, clock);
      /* Half a 64th of a pixel a frame. */
      g_assert_cmpfloat_with_epsilon (wyrm_mover_x (&mover), clocks * cos (angle), 0.94);
      g_assert_cmpfloat_with_epsilon (wyrm_mover_y (&mover),
                                      -clocks * sin (angle) * (slow ? 2.2833 : 1.90), 0.94);
    }
  }
}

/* At a quarter of a clock a frame, direction 3 without the precision is 3 sixteenths across and 4
 * up, for 3.33 and 4.22: that is 8.4% slow. Direction 1 is 4 and 1: 7.5 degrees for 11.25. */
static void
test_error_figures (void)
{
  const WyrmMotionError rough = wyrm_motion_error (&wyrm_default_motion, 1, WYRM_TV_NTSC, false);

  g_assert_cmpfloat_with_epsilon (rough.speed, 1 - hypot (3, 4 / 1.9) / 4, 1e-6);
  g_assert_cmpfloat (rough.angle, >=, 3.75);
  for (int speed = 1; speed < WYRM_N_SPEEDS; speed++) {
    const WyrmMotionError with =
        wyrm_motion_error (&wyrm_default_motion, speed, WYRM_TV_NTSC, true);
    const WyrmMotionError without =
        wyrm_motion_error (&wyrm_default_motion, speed, WYRM_TV_NTSC, false);

    g_assert_cmpfloat (with.speed, <, MIN (without.speed, 0.03));
    g_assert_cmpfloat (with.angle, <, MIN (without.angle, 1));
  }
}

static void
assert_game_follows (WyrmConsole *console, const WyrmMotionTable *table, int first_velocity)
{
  WyrmMover movers[OBJECTS];
  uint8_t *ram = console->ram;

  for (int n = 0; n < OBJECTS; n++) {
    ram[RAM_VELOCITY + n] = first_velocity + n;
    movers[n] =
        (WyrmMover){ ram[RAM_X + n], ram[RAM_Y + n], ram[RAM_FRACTIONS + n], first_velocity + n };
  }
  for (int frame = 0; frame < 13; frame++) {
    const int clock = ram[RAM_CLOCK];

    wyrm_console_run_frame (console, NULL);
    for (int n = 0; n < OBJECTS; n++) {
      wyrm_mover_advance (&movers[n], table, clock);
      g_assert_cmpint (ram[RAM_X + n], ==, movers[n].x & 0xFF);
      g_assert_cmpint (ram[RAM_Y + n], ==, movers[n].y & 0xFF);
      g_assert_cmphex (ram[RAM_FRACTIONS + n], ==, movers[n].fractions);
    }
  }
}

static void
test_include_in_a_game (void)
{
  const WyrmMotion motion = { { 0, 1, 7, 33, 64, 101, 199, 256 }, 1 };

  /* Exported for NTSC, exported for PAL, and switched to 50 Hz by the game. */
  for (int n = 0; n < 3; n++) {
    g_autofree WyrmConsole *console =
        start_game (&motion, n == 1 ? WYRM_TV_PAL : WYRM_TV_NTSC, n == 2 ? "Motion_HZ=50" : NULL);
    WyrmMotionTable table;

    wyrm_motion_table_init (&table, &motion, n == 0 ? WYRM_TV_NTSC : WYRM_TV_PAL, true);
    for (int velocity = 0; velocity < 256; velocity += OBJECTS)
      assert_game_follows (console, &table, velocity);
  }

  g_autoptr (GBytes) rom = assemble_game (&motion, WYRM_TV_NTSC, NULL);

  if (wyrm_oracle_require_stella ())
    wyrm_oracle_assert_console (rom, &(WyrmOracleOptions){ .count = 20 });
}

static WyrmDocument *
read_with (const char *motion, GError **error)
{
  g_autoptr (WyrmDocument) plain = wyrm_random_document (1, (WyrmRandomSpec){ .n_frames = 1 });
  g_autoptr (GBytes) saved = wyrm_document_to_bytes (plain);
  const char *text = g_bytes_get_data (saved, NULL);
  char *edited = g_strdup_printf ("{\n\"motion\": %s,%.*s", motion,
                                  (int) g_bytes_get_size (saved) - 1, text + 1);
  g_autoptr (GBytes) contents = g_bytes_new_take (edited, strlen (edited));

  return wyrm_document_from_bytes (contents, "m.wyrm", error);
}

static void
test_file (void)
{
  static const char *const bad[] = {
    "3",
    "{}",
    "{\"speeds\": [0, 1, 2]}",
    "{\"speeds\": [1, 1, 2, 3, 4, 5, 6, 7]}",
    "{\"speeds\": [0, 0, 2, 3, 4, 5, 6, 7]}",
    "{\"speeds\": [0, 1, 2, 3, 4, 5, 6, 257]}",
    "{\"speeds\": [0, 1, 2, 3, 4, 5, 6, 7], \"fireball\": 8}",
  };
  g_autoptr (WyrmDocument) read =
      read_with ("{\"speeds\": [0, 1, 2, 3, 4, 5, 6, 256], \"fireball\": 7}", NULL);
  g_autoptr (WyrmDocument) copy = wyrm_document_copy (read);
  g_autoptr (GBytes) saved = wyrm_document_to_bytes (copy);
  g_autoptr (WyrmDocument) again = wyrm_document_from_bytes (saved, "m.wyrm", NULL);

  g_assert_cmpint (again->motion.speeds[7], ==, 256);
  g_assert_cmpint (again->motion.fireball, ==, 7);
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (read_with (bad[i], &error));
    g_assert_true (g_str_has_prefix (error->message, "m.wyrm:2: "));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/motion/published-sequences", test_published_sequences);
  g_test_add_func ("/motion/aspect-and-rate", test_aspect_and_rate);
  g_test_add_func ("/motion/error-figures", test_error_figures);
  g_test_add_func ("/motion/include-in-a-game", test_include_in_a_game);
  g_test_add_func ("/motion/file", test_file);
  return g_test_run ();
}
