/* The example of a dragon in two layers, as a game would take it. */
#include "tests/support/wyrm-game-fixture.h"
#include "tests/support/wyrm-random.h"

static void
test_it_fits_one_bank_with_its_routine (void)
{
  g_autoptr (WyrmDocument) document = wyrm_example_document ("dragon-layers");
  g_autoptr (WyrmTestGame) game = wyrm_test_game_new (
      document, (WyrmTestGameSpec){ .origin = 0xF000, .define = "Dragon_RAM=128" });
  g_autoptr (WyrmTestGame) caller = wyrm_test_game_new (
      document,
      (WyrmTestGameSpec){ .origin = 0xF000,
                          .code = "Dragon_RAM = $80\n jsr Dragon_Prepare\n jsr Dragon_Draw\n" });

  /* The game assembled, so the routine is there, and half of the bank is left. */
  g_assert_cmpint (caller->end - caller->origin, <=, 2048);

  /* Each player has a colour for each frame, and no frame has a table of them. */
  for (int player = 0; player < 2; player++) {
    const uint8_t *colors =
        wyrm_test_game_bytes (game, wyrm_test_game_symbol (game, "Dragon_P%dColor", player));

    for (int frame = 0; frame < wyrm_test_game_symbol (game, "Dragon_FRAMES"); frame++) {
      g_assert_cmphex (colors[frame], ==, player == 0 ? 0x44 : 0xC8);
      g_assert_cmpint (wyrm_test_game_symbol (game, "Dragon_Frame%d_P%dBits", frame, player), >, 0);
      g_assert_cmpint (wyrm_test_game_symbol (game, "Dragon_Frame%d_P%dColor", frame, player), ==,
                       -1);
    }
  }
  g_assert_cmpint (wyrm_test_game_symbol (game, "Dragon_FRAMES"), ==, 12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layers/one-bank", test_it_fits_one_bank_with_its_routine);
  return g_test_run ();
}
