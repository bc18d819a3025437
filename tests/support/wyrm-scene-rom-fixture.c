#include "tests/support/wyrm-scene-rom-fixture.h"

#include "export/wyrm-export.h"
#include "flicker/wyrm-composition.h"

WyrmSceneRomFixture *
wyrm_scene_rom_fixture_new (const WyrmDocument *document, WyrmTv tv, WyrmMethod method)
{
  static uint32_t seed;
  const WyrmConsoleOptions power_on = { .cart = WYRM_CART_AUTO,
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

void
wyrm_assert_scene_as_predicted (const WyrmDocument *document, WyrmTv tv, WyrmMethod method,
                                int n_frames)
{
  static uint8_t screen[WYRM_MAX_SCREEN_ROWS * WYRM_SCREEN_WIDTH];
  g_autoptr (WyrmSceneRomFixture) fixture = wyrm_scene_rom_fixture_new (document, tv, method);
  const WyrmScene *scene = fixture->next.scene;
  WyrmSceneMotion motion;

  wyrm_scene_motion_init (&motion, document, scene);

  g_autofree WyrmAnalysis *analysis =
      wyrm_analyse (&motion, &(WyrmFlickerOptions){ method, .gap = scene->gap }, n_frames);
  const WyrmPrediction prediction = { document, scene, &motion, analysis, tv };

  for (int frame = 0; frame < n_frames; frame++) {
    wyrm_prediction_draw (&prediction, frame, screen);
    wyrm_scene_rom_fixture_run (fixture, 0, 1);
    wyrm_scene_rom_fixture_assert_picture (fixture, screen);
  }
}

GBytes *
wyrm_export_first_scene (const WyrmDocument *document, WyrmFormat format, WyrmTv tv,
                         WyrmMethod method)
{
  const WyrmExportOptions options = { format, tv, .has_method = true, .method = method };
  g_autoptr (GError) error = NULL;
  GBytes *bytes = wyrm_export (document, &options, &error);

  g_assert_no_error (error);
  return bytes;
}

GBytes *
wyrm_assemble_first_scene (const WyrmDocument *document, WyrmTv tv, WyrmMethod method,
                           const char *define)
{
  g_autoptr (GBytes) source =
      wyrm_export_first_scene (document, WYRM_FORMAT_ROM_SOURCE, tv, method);
  g_autofree char *text = g_strndup (g_bytes_get_data (source, NULL), g_bytes_get_size (source));
  g_autoptr (GError) error = NULL;
  GBytes *rom = wyrm_oracle_assemble (text, (const char *[]){ define, NULL }, &error);

  g_assert_no_error (error);
  return rom;
}
