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

WyrmRig *
wyrm_rig_new (const WyrmDocument *document, WyrmRomOptions options)
{
  static uint32_t seed;
  g_autoptr (GError) error = NULL;
  WyrmRig *rig = g_new0 (WyrmRig, 1);

  rig->document = document;
  rig->tv = options.tv;
  rig->rom = wyrm_rom_link (document, wyrm_document_sprite (document, 0), &options, &error);
  g_assert_no_error (error);

  const WyrmConsoleOptions power_on = { .cart = cart_of (rig->rom),
                                        .fifty_hertz = wyrm_tv_info (rig->tv)->is_50hz,
                                        .hostile_seed = ++seed };

  g_assert_cmpint (wyrm_console_load (&rig->console, g_bytes_get_data (rig->rom->bytes, NULL),
                                      g_bytes_get_size (rig->rom->bytes), &power_on),
                   ==, WYRM_ROM_OK);
  wyrm_console_run_frame (&rig->console, NULL);
  return rig;
}

void
wyrm_rig_free (WyrmRig *rig)
{
  wyrm_rom_free (rig->rom);
  g_free (rig);
}

WyrmRomState
wyrm_rig_state (const WyrmRig *rig)
{
  return wyrm_rom_read_state (rig->rom, rig->console.ram);
}

void
wyrm_rig_relink (WyrmRig *rig, const WyrmDocument *document, const WyrmRomState *state)
{
  const WyrmRomOptions options = { .tv = rig->tv, .around = &state->playhead };

  wyrm_rom_free (rig->rom);
  rig->document = document;
  rig->rom = wyrm_rom_link (document, wyrm_document_sprite (document, 0), &options, NULL);
  g_assert_nonnull (rig->rom);
  g_assert_cmpint (wyrm_console_swap_rom (&rig->console, g_bytes_get_data (rig->rom->bytes, NULL),
                                          g_bytes_get_size (rig->rom->bytes), cart_of (rig->rom)),
                   ==, WYRM_ROM_OK);
  wyrm_rom_write_state (rig->rom, state, rig->console.ram);
}

int
wyrm_rig_assert_shows (const WyrmRig *rig, const WyrmVideoFrame *frame, const WyrmRomState *state)
{
  static uint8_t expected[WYRM_MAX_SCREEN_ROWS * WYRM_SCREEN_WIDTH];
  bool excused[WYRM_MAX_SCREEN_ROWS];
  int n_excused = 0;

  g_assert_cmpint (frame->scanlines, ==, wyrm_tv_info (rig->tv)->is_50hz ? 312 : 262);
  wyrm_rom_draw (rig->rom, rig->document, state, expected, excused);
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
wyrm_rig_show (WyrmRig *rig, const WyrmRomState *state)
{
  wyrm_rom_write_state (rig->rom, state, rig->console.ram);
  wyrm_console_run_frame (&rig->console, NULL);
  return wyrm_rig_assert_shows (rig, &rig->console.frame, state);
}

void
wyrm_rig_run (WyrmRig *rig, uint32_t inputs)
{
  const WyrmRomState state = wyrm_rig_state (rig);

  rig->console.inputs = inputs;
  wyrm_console_run_frame (&rig->console, NULL);
  wyrm_rig_assert_shows (rig, &rig->console.frame, &state);
}

char *
wyrm_rig_export_text (const WyrmDocument *document, WyrmFormat format, WyrmTv tv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text =
      wyrm_export (document, &(WyrmExportOptions){ .format = format, .tv = tv }, &error);

  g_assert_no_error (error);
  return g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
}

WyrmDocument *
wyrm_rig_widths_document (guint32 seed, WyrmRandomSpec spec)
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
