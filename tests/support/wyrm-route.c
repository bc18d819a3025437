#include "tests/support/wyrm-route.h"

void
wyrm_route_assert_source (const WyrmDocument *document, WyrmTv tv)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *source =
      wyrm_sprite_rom_fixture_export_text (document, WYRM_FORMAT_ROM_SOURCE, tv);
  g_autoptr (GBytes) assembled = wyrm_oracle_assemble (source, NULL, &error);
  g_autoptr (GBytes) linked =
      wyrm_export (document, &(WyrmExportOptions){ .format = WYRM_FORMAT_ROM, .tv = tv }, NULL);

  g_assert_no_error (error);
  g_assert_cmpmem (g_bytes_get_data (assembled, NULL), g_bytes_get_size (assembled),
                   g_bytes_get_data (linked, NULL), g_bytes_get_size (linked));
}

int
wyrm_route_sweep (const WyrmDocument *document, int x_step)
{
  const int n_frames = (int) wyrm_document_sprite (document, 0)->frames->len;
  int n_excused = 0;

  for (WyrmTv tv = 0; tv < WYRM_N_TVS; tv++) {
    g_autoptr (WyrmSpriteRomFixture) fixture =
        wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ tv, .all_frames = true });

    for (int turn = 0; turn < 4; turn++) {
      for (int n = 0, x = ((int) tv + turn) % 4; x < WYRM_SCREEN_WIDTH; n++, x += 4 * x_step) {
        const WyrmRomState state = {
          .x = x,
          .y = n * 37 % WYRM_MAX_SCREEN_ROWS,
          .facing_left = turn & 1,
          .upside_down = turn & 2,
          .playhead = { .clip = WYRM_ROM_ALL_FRAMES, n % n_frames },
          .score = (n * 111111 + 12345 * turn) % 1000000,
          .field = (n / n_frames + (int) tv) % 2,
        };

        n_excused += wyrm_sprite_rom_fixture_show (fixture, &state);
      }
    }
  }
  return n_excused;
}

void
wyrm_route_judge (const WyrmSpriteRomFixture *fixture, GBytes *rom, WyrmOracleOptions options)
{
  g_autoptr (GError) error = NULL;

  options.tv = wyrm_tv_info (fixture->tv)->id;
  options.cart = fixture->console.cart.type;

  g_autoptr (GPtrArray) stella = wyrm_oracle_run_stella (rom, &options, &error);
  g_autoptr (GPtrArray) console = wyrm_oracle_run_console (rom, &options);

  g_assert_no_error (error);
  g_assert_cmpint (stella->len, ==, options.count);
  for (guint i = 1; i < stella->len; i++) {
    const WyrmOracleFrame *before = stella->pdata[i - 1], *shown = stella->pdata[i];
    const WyrmVideoFrame *ours = &((const WyrmOracleFrame *) console->pdata[i])->frame;
    const WyrmRomState state = wyrm_rom_read_state (fixture->rom, before->ram);

    wyrm_sprite_rom_fixture_assert_shows (fixture, &shown->frame, &state);
    g_assert_cmpmem (shown->frame.pixels, shown->frame.rows * WYRM_SCREEN_WIDTH, ours->pixels,
                     ours->rows * WYRM_SCREEN_WIDTH);
  }
}

void
wyrm_route_fly (const WyrmDocument *document, WyrmTv tv, int turn, int n_frames)
{
  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ .tv = tv });
  const WyrmOracleOptions options = {
    .first = 2,
    .count = n_frames + 1,
    .inputs = (turn & 1 ? WYRM_INPUT_JOY0_LEFT : WYRM_INPUT_JOY0_RIGHT) |
              (turn & 2 ? WYRM_INPUT_LEFT_A | WYRM_INPUT_JOY0_UP : WYRM_INPUT_JOY0_DOWN),
    .hostile = true,
  };

  wyrm_route_judge (fixture, fixture->rom->bytes, options);
}
