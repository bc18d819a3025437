/* The rules of the game, one at a time, and the scenes that have no ROM. */
#include "export/wyrm-export.h"
#include "model/wyrm-error.h"
#include "tests/support/wyrm-scene-rom-fixture.h"

enum { SHIP, WING, FOE, BULLET, N_OBJECTS, ROWS = 8 };

/* Everything is still, and the foe is straight above the ship. */
static WyrmDocument *
duel_new (WyrmRole foe)
{
  WyrmDocument *document =
      wyrm_scenes_new (1, (WyrmSceneSpec){ WYRM_SPREAD_OUT, N_OBJECTS, ROWS, ROWS, .speed = 0 });
  WyrmScene *scene = wyrm_document_scene (document, 0);

  wyrm_scene_object (scene, FOE)->role = foe;
  wyrm_scene_object (scene, FOE)->x = 80;
  wyrm_scene_object (scene, FOE)->y = 40;
  wyrm_scene_object (scene, BULLET)->y = 180;
  return document;
}

/* Returns the frames that an object lives for, up to 200. */
static int
run_while_alive (WyrmSceneRomFixture *fixture, uint32_t inputs, int object)
{
  int n_frames = 0;

  for (; n_frames < 200 && fixture->next.objects[object].alive; n_frames++)
    wyrm_scene_rom_fixture_run (fixture, inputs, 1);
  return n_frames;
}

static void
test_the_joystick_moves_both_parts_within_the_screen (void)
{
  g_autoptr (WyrmDocument) document = duel_new (WYRM_ROLE_SCENERY);
  g_autoptr (WyrmSceneRomFixture) fixture =
      wyrm_scene_rom_fixture_new (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR);
  const WyrmSceneObject *ship = &fixture->next.objects[SHIP], *wing = &fixture->next.objects[WING];

  wyrm_scene_rom_fixture_run (fixture, WYRM_INPUT_JOY0_LEFT | WYRM_INPUT_JOY0_DOWN, 10);
  g_assert_cmpint (ship->x, ==, 76 - 10);
  g_assert_cmpint (ship->y, ==, 120 + 10);
  wyrm_scene_rom_fixture_run (fixture, WYRM_INPUT_JOY0_LEFT | WYRM_INPUT_JOY0_DOWN, 100);
  g_assert_cmpint (MIN (ship->left, wing->left) / 2, ==, 8 / 2);
  g_assert_cmpint (ship->y, ==, WYRM_MAX_SCANLINES - ROWS);
  wyrm_scene_rom_fixture_run (fixture, WYRM_INPUT_JOY0_RIGHT | WYRM_INPUT_JOY0_UP, 200);
  g_assert_cmpint (MAX (ship->left + ship->width, wing->left + wing->width), >=, 159);
  g_assert_cmpint (MAX (ship->left + ship->width, wing->left + wing->width), <=, 160);
  g_assert_cmpint (ship->y, ==, 0);
  g_assert_cmpint (wing->x - ship->x, ==, 8);
  g_assert_cmpint (wing->y, ==, ship->y);
}

static void
test_a_shot_kills_an_enemy_which_returns (void)
{
  g_autoptr (WyrmDocument) document = duel_new (WYRM_ROLE_ENEMY);
  g_autoptr (WyrmSceneRomFixture) fixture =
      wyrm_scene_rom_fixture_new (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR);

  g_assert_cmpint (run_while_alive (fixture, 0, FOE), ==, 200);
  wyrm_scene_rom_fixture_run (fixture, WYRM_INPUT_JOY0_FIRE, 2);
  g_assert_cmpint (run_while_alive (fixture, 0, FOE), <, 40);
  g_assert_false (fixture->next.objects[BULLET].alive);
  g_assert_cmpint (fixture->next.background, ==, 0);
  wyrm_scene_rom_fixture_run (fixture, 0, 128);
  g_assert_true (fixture->next.objects[FOE].alive);
  g_assert_cmpint (fixture->next.objects[FOE].y, ==, 40);
}

static void
test_foes_hit_the_ship_until_reset (gconstpointer role)
{
  g_autoptr (WyrmDocument) document = duel_new (GPOINTER_TO_INT (role));
  g_autoptr (WyrmSceneRomFixture) fixture =
      wyrm_scene_rom_fixture_new (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR);

  /* The ship rises one scanline a frame, and the boxes are 80 - ROWS apart. */
  g_assert_cmpint (run_while_alive (fixture, WYRM_INPUT_JOY0_UP, FOE), ==, 80 - ROWS + 2);
  g_assert_cmpint (fixture->next.background, !=, 0);

  wyrm_scene_rom_fixture_run (fixture, WYRM_INPUT_RESET, 2);
  g_assert_cmpint (fixture->next.background, ==, 0);
  g_assert_true (fixture->next.objects[FOE].alive);
  g_assert_cmpint (fixture->next.objects[SHIP].y, ==, 120);
}

static void
test_select_goes_round_the_weapons (void)
{
  static const int lines_in_ten_frames[] = { 20, 30, 25, 20 };
  g_autoptr (WyrmDocument) document = duel_new (WYRM_ROLE_ENEMY_BULLET);
  g_autoptr (WyrmSceneRomFixture) fixture =
      wyrm_scene_rom_fixture_new (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR);

  for (gsize i = 0; i < G_N_ELEMENTS (lines_in_ten_frames); i++) {
    wyrm_scene_rom_fixture_run (fixture, WYRM_INPUT_JOY0_FIRE, 2);

    const int y = fixture->next.objects[BULLET].y;

    wyrm_scene_rom_fixture_run (fixture, 0, 10);
    g_assert_cmpint (y - fixture->next.objects[BULLET].y, ==, lines_in_ten_frames[i]);
    /* Holding it counts once. Meanwhile the bullet passes the enemy's and leaves the screen. */
    wyrm_scene_rom_fixture_run (fixture, WYRM_INPUT_SELECT, 80);
    g_assert_false (fixture->next.objects[BULLET].alive);
    g_assert_true (fixture->next.objects[FOE].alive);
  }
}

static void
assert_refused (const WyrmDocument *document, int code, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  for (int source = 0; source < 2; source++) {
    const WyrmExportOptions options = { .format =
                                            source ? WYRM_FORMAT_ROM_SOURCE : WYRM_FORMAT_ROM };

    g_assert_null (wyrm_export (document, &options, &error));
    g_assert_error (error, WYRM_ERROR, code);
    if (!g_pattern_match_simple (pattern, error->message))
      g_error ("%s", error->message);
    g_clear_error (&error);
  }
}

static void
test_refusals_name_the_object (void)
{
  g_autoptr (WyrmDocument) document = duel_new (WYRM_ROLE_ENEMY);
  WyrmScene *scene = wyrm_document_scene (document, 0);
  WyrmSprite *sprite = wyrm_document_sprite (document, FOE);

  scene->gap = 4;
  wyrm_scene_object (scene, BULLET)->y = 40 + ROWS + 4;
  assert_refused (document, WYRM_ERROR_IMPOSSIBLE, "*object 3 *follows object 2 *needs 10 *");
  /* Two full rows cannot slide into line. */
  wyrm_sprite_edit_frame (sprite, 1)->rows[3].bits = 0xFF;
  wyrm_sprite_edit_frame (sprite, 1)->rows[4].bits = 0xFF;
  wyrm_sprite_edit_frame (sprite, 1)->rows[4].left++;
  assert_refused (document, WYRM_ERROR_IMPOSSIBLE, "*object 2: *frame 2: *no shifts*row 5 *");
  sprite->shape.n_players = wyrm_document_sprite (document, WING)->shape.n_players = 2;
  assert_refused (document, WYRM_ERROR_IMPOSSIBLE, "*object 2 *both players*");
}

static void
test_limits_name_the_object (void)
{
  g_autoptr (WyrmDocument) crowd =
      wyrm_scenes_new (1, (WyrmSceneSpec){ WYRM_SPREAD_OUT, 23, ROWS, ROWS, .speed = 0 });
  g_autoptr (WyrmDocument) giants =
      wyrm_scenes_new (1, (WyrmSceneSpec){ WYRM_SPREAD_OUT, 22, 100, 100, .speed = 0 });

  assert_refused (crowd, WYRM_ERROR_LIMIT, "*object 22 *room for 22 objects*");
  assert_refused (giants, WYRM_ERROR_LIMIT, "*object *art takes*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/joystick", test_the_joystick_moves_both_parts_within_the_screen);
  g_test_add_func ("/game/shot", test_a_shot_kills_an_enemy_which_returns);
  g_test_add_data_func ("/game/enemy", GINT_TO_POINTER (WYRM_ROLE_ENEMY),
                        test_foes_hit_the_ship_until_reset);
  g_test_add_data_func ("/game/enemy-bullet", GINT_TO_POINTER (WYRM_ROLE_ENEMY_BULLET),
                        test_foes_hit_the_ship_until_reset);
  g_test_add_func ("/game/weapons", test_select_goes_round_the_weapons);
  g_test_add_func ("/refusal/lab-only", test_refusals_name_the_object);
  g_test_add_func ("/refusal/limits", test_limits_name_the_object);
  return g_test_run ();
}
