#include "tests/support/wyrm-scene-rom-fixture.h"

WyrmArcade *
wyrm_arcade_new (const WyrmDocument *document, WyrmTv tv, WyrmMethod method)
{
  static uint32_t seed;
  const WyrmConsoleOptions power_on = { .cart = WYRM_CART_F8,
                                        .fifty_hertz = wyrm_tv_info (tv)->is_50hz,
                                        .hostile_seed = ++seed };
  const WyrmScene *scene = wyrm_document_scene (document, 0);
  g_autoptr (GError) error = NULL;
  WyrmArcade *arcade = g_new0 (WyrmArcade, 1);

  arcade->n_objects = (int) scene->objects->len;
  arcade->rom = wyrm_scene_rom_link (document, scene, tv, method, &error);
  arcade->next = (WyrmSceneMoment){ document, scene, arcade->rom, .tv = tv };
  g_assert_no_error (error);
  g_assert_cmpint (wyrm_console_load (&arcade->console, g_bytes_get_data (arcade->rom->bytes, NULL),
                                      g_bytes_get_size (arcade->rom->bytes), &power_on),
                   ==, WYRM_ROM_OK);
  wyrm_console_run_frame (&arcade->console, NULL);
  wyrm_scene_moment_follow (&arcade->next, arcade->console.ram, true);
  return arcade;
}

void
wyrm_arcade_free (WyrmArcade *arcade)
{
  wyrm_scene_rom_free (arcade->rom);
  g_free (arcade);
}

void
wyrm_arcade_run (WyrmArcade *arcade, uint32_t inputs, int n_frames)
{
  for (int i = 0; i < n_frames; i++) {
    arcade->console.inputs = inputs;
    wyrm_console_run_frame (&arcade->console, &arcade->trace);
    g_assert_cmpint (arcade->console.frame.scanlines, ==,
                     wyrm_tv_info (arcade->next.tv)->is_50hz ? 312 : 262);
    /* The switches are read on every second frame. */
    wyrm_scene_moment_follow (&arcade->next, arcade->console.ram,
                              inputs & WYRM_INPUT_RESET && arcade->next.frame % 2 == 0);
  }
}

void
wyrm_arcade_assert_picture (const WyrmArcade *arcade, const uint8_t *screen)
{
  const WyrmVideoFrame *frame = &arcade->console.frame;
  int at = 0;

  if (memcmp (frame->pixels, screen, (gsize) frame->rows * WYRM_SCREEN_WIDTH) == 0)
    return;
  while (frame->pixels[at] == screen[at])
    at++;
  g_error ("frame %u, row %d, column %d is $%02X, not $%02X", frame->number, at / WYRM_SCREEN_WIDTH,
           at % WYRM_SCREEN_WIDTH, frame->pixels[at], screen[at]);
}
