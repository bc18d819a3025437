#include "tests/support/wyrm-scene-rom-fixture.h"

WyrmSceneRomFixture *
wyrm_scene_rom_fixture_new (const WyrmDocument *document, WyrmTv tv, WyrmMethod method)
{
  static uint32_t seed;
  const WyrmConsoleOptions power_on = { .cart = WYRM_CART_F8,
                                        .fifty_hertz = wyrm_tv_info (tv)->is_50hz,
                                        .hostile_seed = ++seed };
  const WyrmScene *scene = wyrm_document_scene (document, 0);
  g_autoptr (GError) error = NULL;
  WyrmSceneRomFixture *fixture = g_new0 (WyrmSceneRomFixture, 1);

  fixture->n_objects = (int) scene->objects->len;
  fixture->rom = wyrm_scene_rom_link (document, scene, tv, method, &error);
  fixture->next = (WyrmSceneReference){ document, scene, fixture->rom, .tv = tv };
  g_assert_no_error (error);
  g_assert_cmpint (wyrm_console_load (&fixture->console,
                                      g_bytes_get_data (fixture->rom->bytes, NULL),
                                      g_bytes_get_size (fixture->rom->bytes), &power_on),
                   ==, WYRM_ROM_OK);
  wyrm_console_run_frame (&fixture->console, NULL);
  wyrm_scene_reference_follow (&fixture->next, fixture->console.ram, true);
  return fixture;
}

void
wyrm_scene_rom_fixture_free (WyrmSceneRomFixture *fixture)
{
  wyrm_scene_rom_free (fixture->rom);
  g_free (fixture);
}

void
wyrm_scene_rom_fixture_run (WyrmSceneRomFixture *fixture, uint32_t inputs, int n_frames)
{
  for (int i = 0; i < n_frames; i++) {
    fixture->console.inputs = inputs;
    wyrm_console_run_frame (&fixture->console, &fixture->trace);
    g_assert_cmpint (fixture->console.frame.scanlines, ==,
                     wyrm_tv_info (fixture->next.tv)->is_50hz ? 312 : 262);
    /* The switches are read on every second frame. */
    wyrm_scene_reference_follow (&fixture->next, fixture->console.ram,
                                 inputs & WYRM_INPUT_RESET && fixture->next.frame % 2 == 0);
  }
}

void
wyrm_scene_rom_fixture_assert_picture (const WyrmSceneRomFixture *fixture, const uint8_t *screen)
{
  const WyrmVideoFrame *frame = &fixture->console.frame;
  int at = 0;

  if (memcmp (frame->pixels, screen, (gsize) frame->rows * WYRM_SCREEN_WIDTH) == 0)
    return;
  while (frame->pixels[at] == screen[at])
    at++;
  g_error ("frame %u, row %d, column %d is $%02X, not $%02X", frame->number, at / WYRM_SCREEN_WIDTH,
           at % WYRM_SCREEN_WIDTH, frame->pixels[at], screen[at]);
}
