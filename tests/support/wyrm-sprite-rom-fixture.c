#include "tests/support/wyrm-sprite-rom-fixture.h"

#include "model/wyrm-validate.h"
#include "solve/wyrm-orient.h"

static WyrmCartType
cart_of (const WyrmRom *rom)
{
  for (WyrmCartType type = 0; type < WYRM_N_CART_TYPES; type++)
    if (g_str_equal (wyrm_cart_type_name (type), rom->cart))
      return type;
  g_assert_not_reached ();
}

WyrmSpriteRomFixture *
wyrm_sprite_rom_fixture_new (const WyrmDocument *document, WyrmRomOptions options)
{
  static uint32_t seed;
  g_autoptr (GError) error = NULL;
  WyrmSpriteRomFixture *fixture = g_new0 (WyrmSpriteRomFixture, 1);

  fixture->document = document;
  fixture->tv = options.tv;
  fixture->rom = wyrm_rom_link (document, wyrm_document_sprite (document, 0), &options, &error);
  g_assert_no_error (error);

  const WyrmConsoleOptions power_on = { .cart = cart_of (fixture->rom),
                                        .fifty_hertz = wyrm_tv_info (fixture->tv)->is_50hz,
                                        .hostile_seed = ++seed };

  g_assert_cmpint (wyrm_console_load (&fixture->console,
                                      g_bytes_get_data (fixture->rom->bytes, NULL),
                                      g_bytes_get_size (fixture->rom->bytes), &power_on),
                   ==, WYRM_ROM_OK);
  wyrm_console_run_frame (&fixture->console, NULL);
  return fixture;
}

void
wyrm_sprite_rom_fixture_free (WyrmSpriteRomFixture *fixture)
{
  wyrm_rom_free (fixture->rom);
  g_free (fixture);
}

WyrmRomState
wyrm_sprite_rom_fixture_state (const WyrmSpriteRomFixture *fixture)
{
  return wyrm_rom_read_state (fixture->rom, fixture->console.ram);
}

void
wyrm_sprite_rom_fixture_relink (WyrmSpriteRomFixture *fixture, const WyrmDocument *document,
                                const WyrmRomState *state)
{
  const WyrmRomOptions options = { .tv = fixture->tv, .around = &state->playhead };

  wyrm_rom_free (fixture->rom);
  fixture->document = document;
  fixture->rom = wyrm_rom_link (document, wyrm_document_sprite (document, 0), &options, NULL);
  g_assert_nonnull (fixture->rom);
  g_assert_cmpint (
      wyrm_console_swap_rom (&fixture->console, g_bytes_get_data (fixture->rom->bytes, NULL),
                             g_bytes_get_size (fixture->rom->bytes), cart_of (fixture->rom)),
      ==, WYRM_ROM_OK);
  wyrm_rom_write_state (fixture->rom, state, fixture->console.ram);
}

int
wyrm_sprite_rom_fixture_assert_shows (const WyrmSpriteRomFixture *fixture,
                                      const WyrmVideoFrame *frame, const WyrmRomState *state)
{
  static uint8_t expected[WYRM_MAX_SCREEN_ROWS * WYRM_SCREEN_WIDTH];
  bool excused[WYRM_MAX_SCREEN_ROWS];
  int n_excused = 0;

  g_assert_cmpint (frame->scanlines, ==, wyrm_tv_info (fixture->tv)->is_50hz ? 312 : 262);
  wyrm_rom_draw (fixture->rom, fixture->document, state, expected, excused);
  for (int row = 0; row < frame->rows; row++) {
    int at = row * WYRM_SCREEN_WIDTH;

    n_excused += excused[row];
    if (excused[row] || memcmp (&frame->pixels[at], &expected[at], WYRM_SCREEN_WIDTH) == 0)
      continue;
    while (frame->pixels[at] == expected[at])
      at++;
    g_error ("row %d, column %d is $%02X, not $%02X, with the sprite at %d, %d, facing left %d, "
             "upside down %d, in field %d of position %d",
             row, at % WYRM_SCREEN_WIDTH, frame->pixels[at], expected[at], state->x, state->y,
             state->facing_left, state->upside_down, state->field, state->playhead.position);
  }
  return n_excused;
}

int
wyrm_sprite_rom_fixture_show (WyrmSpriteRomFixture *fixture, const WyrmRomState *state)
{
  wyrm_rom_write_state (fixture->rom, state, fixture->console.ram);
  wyrm_console_run_frame (&fixture->console, NULL);
  return wyrm_sprite_rom_fixture_assert_shows (fixture, &fixture->console.frame, state);
}

void
wyrm_sprite_rom_fixture_run (WyrmSpriteRomFixture *fixture, uint32_t inputs)
{
  const WyrmRomState state = wyrm_sprite_rom_fixture_state (fixture);

  fixture->console.inputs = inputs;
  wyrm_console_run_frame (&fixture->console, NULL);
  wyrm_sprite_rom_fixture_assert_shows (fixture, &fixture->console.frame, &state);
}

char *
wyrm_sprite_rom_fixture_export_text (const WyrmDocument *document, WyrmFormat format, WyrmTv tv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text =
      wyrm_export (document, &(WyrmExportOptions){ .format = format, .tv = tv }, &error);

  g_assert_no_error (error);
  return g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
}

WyrmDocument *
wyrm_sprite_rom_fixture_widths_document (guint32 seed, WyrmRandomSpec spec)
{
  spec.mixed_widths = true;

  WyrmDocument *document = wyrm_random_document (seed, spec);
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  WyrmRow rows[WYRM_MAX_SCANLINES];

  /* Blanks each row that stands in the way of a mirror. */
  for (guint i = 0; i < sprite->frames->len && !sprite->never_flipped; i++) {
    WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, i);

    for (int n = 0; n < frame->shape.n_fields * frame->shape.n_players; n++) {
      const int field = n / frame->shape.n_players, player = n % frame->shape.n_players;

      for (int y; (y = wyrm_orient_rows (sprite, frame, field, player, WYRM_FLIP_H, rows)) >= 0;)
        wyrm_frame_edit_rows (frame, field, player)[y].bits = 0;
    }
  }
  g_assert_true (wyrm_document_validate (document, NULL, NULL));
  g_assert_true (wyrm_sprite_changes_width (sprite));
  return document;
}
