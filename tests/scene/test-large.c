/* A two-player shifted sprite in the scene ROM: against the lab, direct drawing, dasm and Stella,
 * and then its rules one at a time. */
#include "export/wyrm-export.h"
#include "flicker/wyrm-analysis.h"
#include "model/wyrm-error.h"
#include "tests/support/wyrm-random.h"
#include "tests/support/wyrm-scene-rom-fixture.h"

enum { N = WYRM_SCENE_MAX_WITH_LARGE, DRAGON = 0, DRAGON_ROWS = 44 };

static int
thorough (int quick, int slow)
{
  return g_test_slow () ? slow : quick;
}

/* The large object is a part of the ship at index 0 or 1, and has any role further on. */
static WyrmSceneSpec
varied_spec (int seed, int speed)
{
  static const int most_rows[] = { 20, 3, 12, 8, 1 }, large_rows[] = { 44, 1, 17, 100, 5, 58, 192 };
  const int n_objects = seed % 3 == 2 ? 1 + seed % N : N;

  return (WyrmSceneSpec){ seed % 4 == 3 ? WYRM_IN_A_HEAP : WYRM_SPREAD_OUT,
                          n_objects,
                          1,
                          most_rows[seed % 5],
                          speed,
                          .varied = true,
                          .large_rows = large_rows[seed % 7],
                          .large = seed / 2 % 4 % n_objects,
                          .favored = seed / 3 % 2 };
}

static void
make_scenery (WyrmScene *scene)
{
  for (guint i = 0; i < scene->objects->len; i++)
    wyrm_scene_object (scene, i)->role = WYRM_ROLE_SCENERY;
}

static void
test_still_scenes_are_as_the_lab_predicts (void)
{
  for (int seed = 0; seed < thorough (14, 400); seed++) {
    g_autoptr (WyrmDocument) document = wyrm_scenes_new (seed, varied_spec (seed, 0));

    document->background = (WyrmColor){ .value = { seed % 2 * 4, seed % 2 * 4, 0 } };
    wyrm_document_scene (document, 0)->gap = seed % 11 == 6 ? WYRM_MAX_GAP : WYRM_GAP_OF_KERNEL;
    for (WyrmMethod method = 0; method < WYRM_N_METHODS; method++)
      wyrm_assert_scene_as_predicted (document, (seed + method) % WYRM_N_TVS, method, 40);
  }
}

/* In PAL there is always time to sort these. */
static void
test_moving_scenes_are_as_the_lab_predicts (void)
{
  for (int seed = 0; seed < thorough (8, 400); seed++) {
    WyrmSceneSpec spec = varied_spec (seed, 40);

    spec.n_objects = 10;

    g_autoptr (WyrmDocument) document = wyrm_scenes_new (seed, spec);

    make_scenery (wyrm_document_scene (document, 0));
    wyrm_assert_scene_as_predicted (document, WYRM_TV_PAL, seed % WYRM_N_METHODS, 100);
  }
}

/* The large object, and two others each above and below it as closely as the gap allows. */
static WyrmDocument *
sandwich_new (int y, int vx, int vy)
{
  const WyrmSceneSpec spec = { WYRM_SPREAD_OUT, 5, 1, 1, .large_rows = DRAGON_ROWS };
  WyrmDocument *document = wyrm_scenes_new (3, spec);
  WyrmScene *scene = wyrm_document_scene (document, 0);

  document->background = (WyrmColor){ .value = { 2, 2, 2 } };
  make_scenery (scene);
  for (int i = 0; i < spec.n_objects; i++) {
    WyrmObject *object = wyrm_scene_object (scene, i);
    const int down = i == DRAGON ? DRAGON_ROWS / 2
                     : i <= 2    ? -1 - WYRM_KERNEL_GAP
                                 : DRAGON_ROWS + WYRM_KERNEL_GAP;

    object->x = i * 37;
    object->y = (y + down + WYRM_MAX_SCANLINES) % WYRM_MAX_SCANLINES;
    object->vx = vx;
    object->vy = vy;
  }
  return document;
}

/* With -m slow, every top at every column. Otherwise every top and every column once. */
static void
test_every_column_and_every_top (void)
{
  const int n_tops = WYRM_MAX_SCANLINES + 1 - DRAGON_ROWS;
  g_autoptr (WyrmDocument) falling = sandwich_new (0, -8, 8);

  wyrm_assert_scene_as_predicted (falling, WYRM_TV_NTSC, WYRM_METHOD_FAIR, 2 * WYRM_SCREEN_WIDTH);
  for (int top = 0; top < thorough (1, n_tops); top++) {
    g_autoptr (WyrmDocument) document = sandwich_new (top, top % 2 ? -8 : 8, 0);

    wyrm_assert_scene_as_predicted (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR,
                                    2 * WYRM_SCREEN_WIDTH);
  }
}

static void
test_random_play (void)
{
  for (WyrmMethod method = 0; method < WYRM_N_METHODS; method++) {
    WyrmPlayFigures figures = WYRM_PLAY_FIGURES_INIT;

    for (int seed = 0; seed < thorough (4, 32); seed++) {
      const WyrmSceneSpec spec = { seed % WYRM_N_ARRANGEMENTS,
                                   N,
                                   4,
                                   12,
                                   .speed = 20 + seed,
                                   .large_rows = DRAGON_ROWS,
                                   .large = (seed / 4 + seed + method) % 2 * 2,
                                   .favored = seed / 2 % 2 };
      g_autoptr (WyrmDocument) document = wyrm_scenes_new (seed, spec);
      g_autoptr (WyrmSceneRomFixture) fixture =
          wyrm_scene_rom_fixture_new (document, seed % 5 == 3 ? WYRM_TV_PAL : WYRM_TV_NTSC, method);

      wyrm_scene_rom_fixture_play (fixture, seed, thorough (150, 1250), &figures);
    }
    g_assert_cmpint (figures.n_hits, >, 0);
    g_assert_cmpint (figures.longest_large_absence, <, N);
  }
}

/* Any art, any roles and any speed. */
static void
test_wild_play (void)
{
  WyrmPlayFigures figures = WYRM_PLAY_FIGURES_INIT;

  for (int seed = 0; seed < thorough (14, 600); seed++) {
    g_autoptr (WyrmDocument) document =
        wyrm_scenes_new (seed, varied_spec (seed, seed % 2 == 0 ? WYRM_MAX_VELOCITY : 15));
    g_autoptr (WyrmSceneRomFixture) fixture =
        wyrm_scene_rom_fixture_new (document, WYRM_TV_NTSC, (seed + seed / 8) % WYRM_N_METHODS);

    wyrm_scene_rom_fixture_play (fixture, seed, 100, &figures);
  }
  g_assert_cmpint (figures.spare_above, >=, 0);
}

/* The most work below the picture: on one step all the others leave by the top and by the left
 * side, and arrive beside a large ship that is steered and shown. */
static void
test_all_wrap_at_once (void)
{
  WyrmPlayFigures figures = WYRM_PLAY_FIGURES_INIT;

  for (int seed = 0; seed < thorough (12, 400); seed++) {
    const WyrmSceneSpec spec = { WYRM_SPREAD_OUT, N, 4, 4, .large_rows = 180, .favored = true };
    g_autoptr (WyrmDocument) document = wyrm_scenes_new (1, spec);
    WyrmScene *scene = wyrm_document_scene (document, 0);

    for (int i = 1; i < N; i++) {
      WyrmObject *object = wyrm_scene_object (scene, i);

      object->role = i == 1         ? WYRM_ROLE_ENEMY
                     : seed % 4 < 2 ? WYRM_ROLE_ENEMY_BULLET
                                    : WYRM_ROLE_BULLET;
      object->x = 26 + 16 * (seed % 3);
      object->y = 2 + 2 * (seed % 3);
      object->vx = -WYRM_MAX_VELOCITY;
      object->vy = -WYRM_VELOCITY_UNIT;
    }

    g_autoptr (WyrmSceneRomFixture) fixture =
        wyrm_scene_rom_fixture_new (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR);

    wyrm_scene_rom_fixture_play (fixture, seed, 12, &figures);
  }
  g_test_message ("%d cycles spare", figures.spare_below);
  g_assert_cmpint (figures.spare_below, >=, 0);
}

/* An example's dragon as a ship, a foe level with its mouth, and a bullet out of the way. */
enum { FOE = 1, BALL };

static WyrmDocument *
duel_new (const char *example)
{
  WyrmDocument *document = wyrm_example_document (example);
  const WyrmSprite *dragon = wyrm_document_sprite (document, 0);
  WyrmSprite *dot = wyrm_document_add_sprite (
      document, wyrm_sprite_new ("dot", (WyrmShape){ 8, 8, 1, 1, WYRM_KIND_PLAYERS }));
  WyrmFrame *frame = wyrm_frame_new (dot->shape, 1, wyrm_document_swatch (document, 0)->id);
  WyrmClip *clip = wyrm_sprite_add_clip (dot, "main");

  dot->pixel_width = 1;
  for (int y = 0; y < dot->shape.height; y++)
    frame->rows[y].bits = 0xFF;
  wyrm_clip_add_step (clip, wyrm_sprite_add_frame (dot, frame), 1);

  const WyrmObject objects[] = {
    { dragon->id, wyrm_sprite_clip (dragon, 0)->id, 80, 100, .role = WYRM_ROLE_SHIP },
    { dot->id, clip->id, 20, 88, .role = WYRM_ROLE_ENEMY },
    { dot->id, clip->id, 20, 180, .role = WYRM_ROLE_BULLET },
  };

  g_array_append_vals (wyrm_document_add_scene (document, wyrm_scene_new ("duel"))->objects,
                       objects, G_N_ELEMENTS (objects));
  return document;
}

static void
test_dasm_gives_the_linkers_bytes (void)
{
  for (int seed = 0; seed < thorough (6, 100); seed++) {
    g_autoptr (WyrmDocument) document =
        seed < 2 ? duel_new (seed == 0 ? "dragon" : "dragon-flicker")
                 : wyrm_scenes_new (seed, varied_spec (seed, WYRM_MAX_VELOCITY));
    const WyrmTv tv = (seed + seed / 4) % WYRM_N_TVS;
    const WyrmMethod method = seed % WYRM_N_METHODS;
    g_autoptr (GBytes) linked = wyrm_export_first_scene (document, WYRM_FORMAT_ROM, tv, method);
    g_autoptr (GBytes) assembled = wyrm_assemble_first_scene (document, tv, method, NULL);

    g_assert_true (g_bytes_equal (linked, assembled));
    if (seed == 1)
      g_assert_cmpint (g_bytes_get_size (linked), ==, 32768);
  }
}

static void
test_stella_agrees_in_play (void)
{
  for (int seed = 0; seed < thorough (4, 24) && wyrm_oracle_require_stella (); seed++) {
    const WyrmSceneSpec spec = { seed % WYRM_N_ARRANGEMENTS,
                                 N,
                                 4,
                                 12,
                                 .speed = 21,
                                 .large_rows = DRAGON_ROWS,
                                 .large = seed % 3,
                                 .favored = seed % 2 };
    const WyrmTv tv = (seed + 1 + seed / 4) % WYRM_N_TVS;
    g_autoptr (WyrmDocument) document =
        seed % 12 == 3 ? duel_new ("dragon-flicker") : wyrm_scenes_new (seed, spec);
    g_autofree char *define = g_strdup_printf ("INPUT_SCRIPT=%d", seed + 1);
    g_autoptr (GBytes) rom =
        wyrm_assemble_first_scene (document, tv, seed % WYRM_N_METHODS, define);

    wyrm_oracle_assert_console (
        rom, &(WyrmOracleOptions){ wyrm_tv_info (tv)->id, 2, .count = thorough (120, 900) });
  }
}

static void
test_stella_agrees_in_every_column (void)
{
  g_autoptr (WyrmDocument) document = sandwich_new (0, -8, 8);
  g_autoptr (GBytes) rom =
      wyrm_export_first_scene (document, WYRM_FORMAT_ROM, WYRM_TV_NTSC, WYRM_METHOD_FAIR);

  if (wyrm_oracle_require_stella ())
    wyrm_oracle_assert_console (
        rom, &(WyrmOracleOptions){ "ntsc", 3, 2 * WYRM_SCREEN_WIDTH, .hostile = true });
}

static void
test_it_turns_and_throws_a_fireball_that_hits (void)
{
  g_autoptr (WyrmDocument) document = duel_new ("dragon");
  g_autoptr (WyrmSceneRomFixture) fixture =
      wyrm_scene_rom_fixture_new (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR);
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const WyrmSceneReference *next = &fixture->next;
  const WyrmSceneObject *ball = &next->objects[BALL];

  g_assert_false (next->large.turned);
  wyrm_scene_rom_fixture_run (fixture, WYRM_INPUT_JOY0_LEFT, 2);
  g_assert_true (next->large.turned);

  /* The launch clip's fifth step begins after 5 + 12 + 4 + 4 frames, and launches at 12, -12. */
  wyrm_scene_rom_fixture_run (fixture, WYRM_INPUT_JOY0_FIRE, 1);
  g_assert_cmpint (next->large.playhead.clip, ==, wyrm_sprite_clip (sprite, 1)->id);
  wyrm_scene_rom_fixture_run (fixture, 0, 24);
  g_assert_cmpint (ball->y, ==, 180);
  wyrm_scene_rom_fixture_run (fixture, 0, 1);
  g_assert_cmpint (ball->x, ==, next->objects[DRAGON].x - 12);
  g_assert_cmpint (ball->y, ==, 100 - 12);

  wyrm_scene_rom_fixture_run (fixture, 0, 10);
  g_assert_cmpint (ball->x, ==, next->objects[DRAGON].x - 12 - 20);
  g_assert_true (next->objects[FOE].alive);
  wyrm_scene_rom_fixture_run (fixture, 0, 23);
  g_assert_false (next->objects[FOE].alive);
  g_assert_false (ball->alive);
  g_assert_cmpint (next->large.playhead.clip, ==, wyrm_sprite_clip (sprite, 0)->id);

  /* The stick aims it. */
  wyrm_scene_rom_fixture_run (fixture, WYRM_INPUT_JOY0_FIRE, 24);
  wyrm_scene_rom_fixture_run (fixture, WYRM_INPUT_JOY0_RIGHT | WYRM_INPUT_JOY0_UP, 2);
  g_assert_false (next->large.turned);

  const WyrmSceneObject thrown = *ball;

  wyrm_scene_rom_fixture_run (fixture, 0, 10);
  g_assert_cmpint (ball->x - thrown.x, ==, 15);
  g_assert_cmpint (ball->y - thrown.y, ==, -20);
}

static void
test_a_large_enemy_faces_its_way_and_can_be_shot (void)
{
  g_autoptr (WyrmDocument) document = duel_new ("dragon");
  WyrmScene *scene = wyrm_document_scene (document, 0);

  wyrm_scene_object (scene, DRAGON)->role = WYRM_ROLE_ENEMY;
  wyrm_scene_object (scene, DRAGON)->vx = -1;
  wyrm_scene_object (scene, FOE)->role = WYRM_ROLE_SHIP;
  wyrm_scene_object (scene, FOE)->x = 80;
  wyrm_scene_object (scene, FOE)->y = 170;

  g_autoptr (WyrmSceneRomFixture) fixture =
      wyrm_scene_rom_fixture_new (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR);

  wyrm_scene_rom_fixture_run (fixture, WYRM_INPUT_JOY0_RIGHT | WYRM_INPUT_JOY0_FIRE, 2);
  g_assert_true (fixture->next.large.turned);
  wyrm_scene_rom_fixture_run (fixture, 0, 30);
  g_assert_false (fixture->next.objects[DRAGON].alive);
  wyrm_scene_rom_fixture_run (fixture, 0, 128);
  g_assert_true (fixture->next.objects[DRAGON].alive);
}

/* Asserts that the first object, which is shown on every second frame, shows its fields in turn. */
static void
assert_shows_both_fields (const WyrmDocument *document)
{
  WyrmSceneMotion motion;

  wyrm_scene_motion_init (&motion, document, wyrm_document_scene (document, 0));

  g_autofree WyrmAnalysis *analysis =
      wyrm_analyse (&motion, &(WyrmFlickerOptions){ WYRM_METHOD_FAIR, .gap = WYRM_KERNEL_GAP }, 20);

  g_assert_cmpint (analysis->objects[0].n_shown, ==, 10);
  for (int frame = 0, turn = 0; frame < 20; frame++) {
    if (wyrm_analysis_frame (analysis, frame)[0] != 0)
      g_assert_cmpint (wyrm_analysis_field (analysis, 0, frame), ==, turn++ % 2);
  }
  wyrm_assert_scene_as_predicted (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR, 20);
}

static void
test_flicker_sprites_show_both_fields (void)
{
  g_autoptr (WyrmDocument) large = duel_new ("dragon-flicker");
  const WyrmRandomSpec spec = {
    { 8, 8, 1, 2, WYRM_KIND_PLAYERS }, 1, 1, 1, .rules.shifts = WYRM_FIXED
  };
  g_autoptr (WyrmDocument) small = wyrm_random_document (1, spec);
  const WyrmSprite *sprite = wyrm_document_sprite (small, 0);
  WyrmScene *scene = wyrm_document_add_scene (small, wyrm_scene_new ("four"));

  for (int i = 0; i < 4; i++) {
    const WyrmObject object = { sprite->id, wyrm_sprite_clip (sprite, 0)->id, 20 + 30 * i,
                                .y = 50 };

    g_array_append_val (scene->objects, object);
  }
  assert_shows_both_fields (large);
  assert_shows_both_fields (small);
}

static void
test_sprites_with_rules (void)
{
  static const WyrmRules rules[] = {
    { WYRM_FIXED, WYRM_FIXED, .widths = WYRM_FIXED },
    { WYRM_FIXED, .player = 1 },
    { WYRM_FIXED, .copies = WYRM_COPIES_THREE_CLOSE },
    { WYRM_FIXED, .copies = WYRM_COPIES_TWO_WIDE, .player = 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    const WyrmRandomSpec spec = { { .height = 8, .n_players = 1 }, .rules = rules[i] };
    g_autoptr (WyrmDocument) document = wyrm_random_document (i, spec);
    const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
    WyrmScene *scene = wyrm_document_add_scene (document, wyrm_scene_new ("rules"));

    for (int n = 0; n < 4; n++) {
      const WyrmObject object = { sprite->id, wyrm_sprite_clip (sprite, 0)->id, 50 * n, 50 + 10 * n,
                                  .role = WYRM_ROLE_SCENERY };

      g_array_append_val (scene->objects, object);
    }
    wyrm_assert_scene_as_predicted (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR, 12);
  }
}

static void
assert_refused (const WyrmDocument *document, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (wyrm_export (document, &(WyrmExportOptions){ .format = WYRM_FORMAT_ROM }, &error));
  if (!g_pattern_match_simple (pattern, error->message))
    g_error ("%s", error->message);
}

static void
test_refusals_name_the_object_and_the_remedy (void)
{
  const WyrmSceneSpec spec = { WYRM_SPREAD_OUT, N + 2, 8, 8, .large_rows = DRAGON_ROWS };
  g_autoptr (WyrmDocument) crowd = wyrm_scenes_new (1, spec);
  g_autoptr (WyrmDocument) duel = duel_new ("dragon");
  WyrmScene *scene = wyrm_document_scene (duel, 0);
  const WyrmObject twin = *wyrm_scene_object (scene, DRAGON);

  assert_refused (crowd, "*object 15 *room for 15 objects*delete 2");
  wyrm_frame_edit_rows (wyrm_sprite_edit_frame (wyrm_document_sprite (duel, 0), 0), 0, 0)[9].width =
      1;
  assert_refused (duel, "*object 0 (“dragon”)*frame 1, P0 *row 10*give all its rows the same");
  g_array_append_val (scene->objects, twin);
  assert_refused (duel, "*object 3 (“dragon”)*as object 0 does*delete one*");
}

static void
test_small_sprites_that_change_by_row_are_refused (void)
{
  for (int change = 0; change < 3; change++) {
    const WyrmRandomSpec spec = { { 80, 2, 1, 1, WYRM_KIND_PLAYERS },
                                  1,
                                  1,
                                  1,
                                  .rules.copies =
                                      change == 0 ? WYRM_COPIES_BY_ROW : WYRM_COPIES_ONE };
    g_autoptr (WyrmDocument) document = wyrm_random_document (1, spec);
    WyrmSprite *sprite = wyrm_document_sprite (document, 0);
    WyrmRow *rows = wyrm_sprite_edit_frame (sprite, 0)->rows;
    const WyrmObject object = { sprite->id, wyrm_sprite_clip (sprite, 0)->id, 50, .y = 50 };

    rows[0] = rows[1] = (WyrmRow){ 4, 0xA5, 1, .swatch = 1 };
    rows[1].copies = change == 0 ? WYRM_COPIES_TWO_CLOSE : WYRM_COPIES_ONE;
    rows[1] = wyrm_row_with_width (rows[1], change == 1 ? 2 : 1);
    rows[1].left += change == 2;
    g_array_append_val (wyrm_document_add_scene (document, wyrm_scene_new ("s"))->objects, object);
    assert_refused (document, "*object 0*random*frame 1*ive *");
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/console/still", test_still_scenes_are_as_the_lab_predicts);
  g_test_add_func ("/console/moving", test_moving_scenes_are_as_the_lab_predicts);
  g_test_add_func ("/console/everywhere", test_every_column_and_every_top);
  g_test_add_func ("/console/play", test_random_play);
  g_test_add_func ("/console/wild", test_wild_play);
  g_test_add_func ("/console/wrapping", test_all_wrap_at_once);
  g_test_add_func ("/judges/dasm", test_dasm_gives_the_linkers_bytes);
  g_test_add_func ("/judges/stella-play", test_stella_agrees_in_play);
  g_test_add_func ("/judges/stella-columns", test_stella_agrees_in_every_column);
  g_test_add_func ("/game/ship", test_it_turns_and_throws_a_fireball_that_hits);
  g_test_add_func ("/game/enemy", test_a_large_enemy_faces_its_way_and_can_be_shot);
  g_test_add_func ("/game/fields", test_flicker_sprites_show_both_fields);
  g_test_add_func ("/game/rules", test_sprites_with_rules);
  g_test_add_func ("/game/refusals", test_refusals_name_the_object_and_the_remedy);
  g_test_add_func ("/game/rows", test_small_sprites_that_change_by_row_are_refused);
  return g_test_run ();
}
