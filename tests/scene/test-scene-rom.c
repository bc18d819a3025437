/* The scene ROM against the lab, direct drawing, the real dasm and the real Stella. */
#include "import/picture/wyrm-picture-import.h"
#include "model/wyrm-file.h"
#include "tests/support/wyrm-random.h"
#include "tests/support/wyrm-scene-rom-fixture.h"

static WyrmSceneSpec
varied_spec (int seed, int speed)
{
  static const int most_rows[] = { 32, 3, 12, 8, 1 };

  return (WyrmSceneSpec){ seed % 4 == 3 ? WYRM_IN_A_HEAP : WYRM_SPREAD_OUT,
                          seed % 3 == 2 ? seed % 22 : 22,
                          1,
                          most_rows[seed % 5],
                          speed,
                          .varied = true };
}

static int
thorough (int quick, int slow)
{
  return g_test_slow () ? slow : quick;
}

static void
test_still_scenes_are_as_the_lab_predicts (gconstpointer method)
{
  for (int seed = 0; seed < thorough (20, 400); seed++) {
    g_autoptr (WyrmDocument) document = wyrm_scenes_new (seed, varied_spec (seed, 0));

    document->background = (WyrmColor){ .value = { seed % 2 * 4, seed % 2 * 4, 0 } };
    wyrm_document_scene (document, 0)->gap = seed % 7 == 6 ? WYRM_MAX_GAP : WYRM_GAP_OF_KERNEL;
    wyrm_assert_scene_as_predicted (document, seed % WYRM_N_TVS, GPOINTER_TO_INT (method), 50);
  }
}

static void
make_scenery (WyrmScene *scene)
{
  for (guint i = 0; i < scene->objects->len; i++)
    wyrm_scene_object (scene, i)->role = WYRM_ROLE_SCENERY;
}

/* These two methods need no sorted list, which the ROM may not have time to make. */
static void
test_moving_scenes_are_as_the_lab_predicts (void)
{
  for (int seed = 0; seed < thorough (4, 100); seed++) {
    g_autoptr (WyrmDocument) document =
        wyrm_scenes_new (seed, varied_spec (seed, WYRM_MAX_VELOCITY));

    make_scenery (wyrm_document_scene (document, 0));
    wyrm_assert_scene_as_predicted (document, WYRM_TV_NTSC, WYRM_METHOD_ROTATE, 80);
    wyrm_assert_scene_as_predicted (document, WYRM_TV_NTSC, WYRM_METHOD_FLICKERSORT, 80);
  }
}

/* With few objects there is time to sort on every step. */
static void
test_small_moving_scenes_are_as_the_lab_predicts (void)
{
  for (int seed = 0; seed < thorough (4, 100); seed++) {
    const WyrmSceneSpec spec = { WYRM_SPREAD_OUT, 10, 12, 32, 40, .varied = true };
    g_autoptr (WyrmDocument) document = wyrm_scenes_new (seed, spec);

    make_scenery (wyrm_document_scene (document, 0));
    wyrm_assert_scene_as_predicted (document, WYRM_TV_PAL, WYRM_METHOD_REPOSSESS, 150);
    wyrm_assert_scene_as_predicted (document, WYRM_TV_PAL, WYRM_METHOD_FAIR, 150);
  }
}

/* Each player is positioned once above the picture and twice within it, as closely as the gap
 * allows, and both on the same line. */
static WyrmDocument *
sweeping_document (int pixel_width)
{
  WyrmDocument *document =
      wyrm_scenes_new (pixel_width, (WyrmSceneSpec){ WYRM_SPREAD_OUT, 6, 1, 1, .speed = 0 });
  WyrmScene *scene = wyrm_document_scene (document, 0);

  for (int i = 0; i < 6; i++) {
    WyrmSprite *sprite = wyrm_document_sprite (document, i);
    WyrmObject *object = wyrm_scene_object (scene, i);

    *object = (WyrmObject){ object->sprite, object->clip,
                            i * 50 % 160,   i / 2 * (1 + WYRM_KERNEL_GAP),
                            .vx = 8,        .role = WYRM_ROLE_SCENERY };
    sprite->shape.width = 32;
    for (guint n = 0; n < sprite->frames->len; n++) {
      WyrmFrame *frame = wyrm_sprite_edit_frame (sprite, n);

      frame->shape.width = 32;
      frame->rows[0] = (WyrmRow){ 0, 0xA7, pixel_width, .swatch = frame->rows[0].swatch };
    }
  }
  return document;
}

static void
test_every_column_at_every_width (void)
{
  for (int width = 1; width <= 4; width *= 2) {
    g_autoptr (WyrmDocument) document = sweeping_document (width);

    wyrm_assert_scene_as_predicted (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR,
                                    2 * WYRM_SCREEN_WIDTH);
  }
}

static void
test_random_play (gconstpointer data)
{
  const WyrmMethod method = GPOINTER_TO_INT (data);

  for (WyrmArrangement arrangement = 0; arrangement < WYRM_N_ARRANGEMENTS; arrangement++) {
    WyrmPlayFigures figures = WYRM_PLAY_FIGURES_INIT;

    for (int seed = 100; seed < 104; seed++) {
      const WyrmSceneSpec spec = { arrangement, 22, 4, 12, .speed = seed - 80 };
      g_autoptr (WyrmDocument) document = wyrm_scenes_new (seed, spec);
      g_autoptr (WyrmSceneRomFixture) fixture =
          wyrm_scene_rom_fixture_new (document, seed < 103 ? WYRM_TV_NTSC : WYRM_TV_PAL, method);

      wyrm_scene_rom_fixture_play (fixture, seed, thorough (120, 2500), &figures);
    }
    g_assert_cmpint (figures.n_hits, >, 0);
    g_assert_cmpint (figures.longest_missed, <, 4);
    if (method == WYRM_METHOD_FAIR)
      g_assert_cmpint (figures.absence_margin, >=, 0);
  }
}

/* Any art, any roles and any speed. */
static void
test_wild_play (void)
{
  WyrmPlayFigures figures = WYRM_PLAY_FIGURES_INIT;

  for (int seed = 0; seed < thorough (20, 600); seed++) {
    WyrmSceneSpec spec = varied_spec (seed, seed % 2 == 0 ? WYRM_MAX_VELOCITY : 15);

    spec.arrangement = seed / 4 % WYRM_N_ARRANGEMENTS;

    g_autoptr (WyrmDocument) document = wyrm_scenes_new (seed, spec);
    WyrmScene *scene = wyrm_document_scene (document, 0);

    /* The more foes there are, the longer a sweep may go without looking at the timer. */
    for (guint i = 2; seed % 3 == 1 && i < scene->objects->len; i++)
      wyrm_scene_object (scene, i)->role = (int) i < seed % 13 ? WYRM_ROLE_BULLET : WYRM_ROLE_ENEMY;

    g_autoptr (WyrmSceneRomFixture) fixture =
        wyrm_scene_rom_fixture_new (document, WYRM_TV_NTSC, seed / 2 % 4);

    wyrm_scene_rom_fixture_play (fixture, seed, 100, &figures);
  }
  g_assert_cmpint (figures.longest_missed, <, 4);
}

static void
test_dasm_gives_the_linkers_bytes (void)
{
  for (int seed = 0; seed < thorough (16, 200); seed++) {
    g_autoptr (WyrmDocument) document =
        seed < 4 ? wyrm_example_document ("swarm")
                 : wyrm_scenes_new (seed, seed == 4 ? (WyrmSceneSpec){ .least = 1, .most = 1 }
                                                    : varied_spec (seed, WYRM_MAX_VELOCITY));
    WyrmScene *scene = wyrm_document_scene (document, 0);
    const WyrmTv tv = (seed + seed / 4) % WYRM_N_TVS;

    g_free (scene->name);
    scene->name = g_strdup ("\"Ünï\"\n    ERR");

    g_autoptr (GBytes) linked =
        wyrm_export_first_scene (document, WYRM_FORMAT_ROM, tv, seed % WYRM_N_METHODS);
    g_autoptr (GBytes) assembled =
        wyrm_assemble_first_scene (document, tv, seed % WYRM_N_METHODS, NULL);

    g_assert_true (g_bytes_equal (linked, assembled));
  }
}

/* Stella's inputs can only be held, so the source is assembled to play from a table. */
static void
test_stella_agrees_in_play (void)
{
  for (int seed = 0; seed < thorough (4, 24) && wyrm_oracle_require_stella (); seed++) {
    const WyrmSceneSpec spec = { seed % WYRM_N_ARRANGEMENTS, 22, 4, 12, .speed = 21 };
    const WyrmTv tv = (seed + 1 + seed / 4) % WYRM_N_TVS;
    g_autoptr (WyrmDocument) document = wyrm_scenes_new (seed, spec);
    g_autofree char *define = g_strdup_printf ("INPUT_SCRIPT=%d", seed + 1);
    g_autoptr (GBytes) rom =
        wyrm_assemble_first_scene (document, tv, seed % WYRM_N_METHODS, define);

    wyrm_oracle_assert_console (rom,
                                &(WyrmOracleOptions){ wyrm_tv_info (tv)->id, 2, thorough (120, 900),
                                                      .cart = WYRM_CART_F8 });
  }
}

static void
test_stella_agrees_in_every_column (void)
{
  for (int width = 1; width <= 4 && wyrm_oracle_require_stella (); width *= 2) {
    g_autoptr (WyrmDocument) document = sweeping_document (width);
    g_autoptr (GBytes) rom =
        wyrm_export_first_scene (document, WYRM_FORMAT_ROM, WYRM_TV_NTSC, WYRM_METHOD_FAIR);

    wyrm_oracle_assert_console (rom, &(WyrmOracleOptions){ "ntsc", 3, 2 * WYRM_SCREEN_WIDTH,
                                                           .cart = WYRM_CART_F8,
                                                           .hostile = width == 2 });
  }
}

static const char *const invader[] = { "...##...", "..####..", ".######.", "##.##.##",
                                       "########", "..#..#..", ".#.##.#.", "#.#..#.#" };

enum { INVADER_SIZE = G_N_ELEMENTS (invader), INVADER_MARGIN = 3, INVADER_CANVAS = 16 };

/* The scene has one object at 60, 60, whose sprite has the invader at the left margin. Its rows are
 * stored with different left edges, which the picture does not need. */
static void
assert_shows_invader (const WyrmDocument *document)
{
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  const WyrmRow *rows = wyrm_sprite_frame (sprite, 0)->rows;
  const int left = 60 - sprite->origin_x + INVADER_MARGIN;
  const int top =
      (wyrm_tv_info (WYRM_TV_NTSC)->rows - WYRM_MAX_SCANLINES) / 2 + 60 - sprite->origin_y;
  g_autoptr (GBytes) linked =
      wyrm_export_first_scene (document, WYRM_FORMAT_ROM, WYRM_TV_NTSC, WYRM_METHOD_FAIR);
  g_autoptr (GBytes) assembled =
      wyrm_assemble_first_scene (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR, NULL);

  g_assert_cmpint (rows[0].left, !=, rows[4].left);
  g_assert_true (g_bytes_equal (linked, assembled));
  wyrm_assert_scene_as_predicted (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR, 4);

  g_autoptr (WyrmSceneRomFixture) fixture =
      wyrm_scene_rom_fixture_new (document, WYRM_TV_NTSC, WYRM_METHOD_FAIR);
  const uint8_t *screen = fixture->console.frame.pixels;

  wyrm_scene_rom_fixture_run (fixture, 0, 4);
  for (int y = 0; y < INVADER_SIZE; y++) {
    for (int x = 0; x < INVADER_SIZE; x++)
      g_assert_cmpint (screen[(top + y) * WYRM_SCREEN_WIDTH + left + x] != 0, ==,
                       invader[y][x] == '#');
  }
}

static void
test_needless_shifts (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WyrmDocument) document = wyrm_document_load (
      g_test_get_filename (G_TEST_DIST, "tests", "scene", "invader-scene.wyrm", NULL), &error);

  g_assert_no_error (error);
  assert_shows_invader (document);
}

static void
test_imported_picture (void)
{
  WyrmPixel pixels[INVADER_SIZE][INVADER_CANVAS] = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (WyrmImageSequence) images =
      wyrm_image_sequence_new ("invader.png", INVADER_CANVAS, INVADER_SIZE, 1, NULL);
  WyrmPictureOptions options;

  for (int y = 0; y < INVADER_SIZE; y++) {
    for (int x = 0; x < INVADER_SIZE; x++)
      pixels[y][INVADER_MARGIN + x] = (WyrmPixel){ 200, 80, 80, invader[y][x] == '#' ? 255 : 0 };
  }
  g_assert_true (wyrm_image_sequence_add (images, pixels[0], 0, NULL));
  wyrm_picture_options_init (&options);
  options.n_players = options.pixel_width = 1;
  options.is_for_script = true; /* which leaves the rows free to shift */

  g_autoptr (WyrmImport) import = wyrm_import_picture (images, &options, NULL, NULL, &error);

  g_assert_no_error (error);

  const WyrmSprite *sprite = wyrm_document_sprite (import->document, 0);
  const WyrmObject object = { sprite->id, wyrm_sprite_clip (sprite, 0)->id, 60, 60,
                              .role = WYRM_ROLE_SCENERY };

  g_array_append_val (wyrm_document_add_scene (import->document, wyrm_scene_new ("s"))->objects,
                      object);
  assert_shows_invader (import->document);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (WyrmMethod method = 0; method < WYRM_N_METHODS; method++) {
    g_autofree char *still = g_strconcat ("/console/still/", wyrm_method_ids[method], NULL);
    g_autofree char *play = g_strconcat ("/console/play/", wyrm_method_ids[method], NULL);

    g_test_add_data_func (still, GINT_TO_POINTER (method),
                          test_still_scenes_are_as_the_lab_predicts);
    g_test_add_data_func (play, GINT_TO_POINTER (method), test_random_play);
  }
  g_test_add_func ("/console/moving", test_moving_scenes_are_as_the_lab_predicts);
  g_test_add_func ("/console/moving-sorted", test_small_moving_scenes_are_as_the_lab_predicts);
  g_test_add_func ("/console/columns", test_every_column_at_every_width);
  g_test_add_func ("/console/wild", test_wild_play);
  g_test_add_func ("/dasm/bytes", test_dasm_gives_the_linkers_bytes);
  g_test_add_func ("/dasm/needless-shifts", test_needless_shifts);
  g_test_add_func ("/dasm/imported-picture", test_imported_picture);
  g_test_add_func ("/stella/play", test_stella_agrees_in_play);
  g_test_add_func ("/stella/columns", test_stella_agrees_in_every_column);
  return g_test_run ();
}
