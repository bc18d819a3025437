/* A scene in the preview and in Check. */
#include "app/check/wyrm-check.h"
#include "app/preview/wyrm-preview.h"
#include "export/rom/wyrm-backdrop-screen.h"
#include "export/scene-rom/wyrm-scene-rom.h"
#include "flicker/wyrm-composition.h"
#include "tests/support/wyrm-random-scenes.h"
#include "tests/support/wyrm-random.h"

static void
go_to_scene (WyrmEditor *editor, gboolean in_scene)
{
  WyrmCursor cursor = *wyrm_editor_get_cursor (editor);

  cursor.scene = in_scene ? wyrm_document_scene (wyrm_editor_get_document (editor), 0)->id : 0;
  wyrm_editor_set_cursor (editor, cursor);
}

static void
test_flicker_waits_for_the_player (void)
{
  g_autoptr (WyrmEditor) editor = wyrm_editor_new (wyrm_example_document ("swarm"));
  g_autoptr (WyrmPreview) preview = wyrm_preview_new (editor);
  const WyrmDocument *document = wyrm_editor_get_document (editor);
  g_autoptr (WyrmSceneRom) rom = wyrm_scene_rom_export (
      document, &(WyrmExportOptions){ .scene = wyrm_document_scene (document, 0)->id }, NULL);

  go_to_scene (editor, FALSE);
  g_assert_cmpfloat (wyrm_preview_get_rate (preview), >, 0);
  go_to_scene (editor, TRUE);
  g_assert_cmpfloat (wyrm_preview_get_rate (preview), ==, 0);

  const uint8_t *ram = wyrm_preview_get_console (preview)->ram;
  const int x = wyrm_scene_rom_object (rom, ram, 0).x;

  wyrm_preview_hold (preview, WYRM_INPUT_JOY0_LEFT, TRUE);
  g_assert_cmpfloat (wyrm_preview_get_rate (preview), >, 0);
  wyrm_preview_run (preview, 10);
  g_assert_cmpint (wyrm_scene_rom_object (rom, ram, 0).x, ==, x - 10);

  go_to_scene (editor, FALSE);
  go_to_scene (editor, TRUE);
  g_assert_cmpfloat (wyrm_preview_get_rate (preview), >, 0);
}

static void
test_a_steady_scene_runs_until_an_edit_crowds_it (void)
{
  g_autoptr (WyrmEditor) editor =
      wyrm_editor_new (wyrm_scenes_new (1, (WyrmSceneSpec){ WYRM_SPREAD_OUT, 2, 8, .most = 8 }));
  g_autoptr (WyrmPreview) preview = wyrm_preview_new (editor);

  go_to_scene (editor, TRUE);
  g_assert_cmpfloat (wyrm_preview_get_rate (preview), >, 0);

  WyrmScene *scene = wyrm_document_scene (wyrm_editor_begin (editor, "Duplicate"), 0);
  const WyrmObject third = *wyrm_scene_object (scene, 0);

  g_array_append_val (scene->objects, third);
  wyrm_editor_commit (editor);
  g_assert_cmpfloat (wyrm_preview_get_rate (preview), ==, 0);
  wyrm_editor_undo (editor);
  g_assert_cmpfloat (wyrm_preview_get_rate (preview), >, 0);
}

static void
test_a_scene_with_no_rom_plays_the_labs_picture (void)
{
  static uint8_t expected[WYRM_MAX_SCREEN_PIXELS];
  const WyrmSceneSpec spec = { WYRM_SPREAD_OUT, 23, 8, 8, .speed = 30 };
  g_autoptr (WyrmEditor) editor = wyrm_editor_new (wyrm_scenes_new (1, spec));
  g_autoptr (WyrmPreview) preview = wyrm_preview_new (editor);
  const WyrmDocument *document = wyrm_editor_get_document (editor);
  const WyrmScene *scene = wyrm_document_scene (document, 0);
  const gsize size = (gsize) wyrm_tv_info (document->tv)->rows * WYRM_SCREEN_WIDTH;
  const GError *problem;
  WyrmSceneMotion motion;

  wyrm_scene_motion_init (&motion, document, scene);

  g_autofree WyrmAnalysis *analysis =
      wyrm_analyse (&motion, &(WyrmFlickerOptions){ scene->method, .gap = scene->gap }, 20);
  const WyrmPrediction prediction = { document, scene, &motion, analysis, document->tv };

  go_to_scene (editor, TRUE);
  wyrm_preview_get_rom (preview, &problem);
  g_assert_true (g_pattern_match_simple ("*lab’s picture*object 22 *delete 1.", problem->message));
  g_assert_true (wyrm_preview_is_waiting (preview));
  wyrm_preview_hold (preview, WYRM_INPUT_JOY0_LEFT, TRUE);
  g_assert_cmpfloat (wyrm_preview_get_rate (preview), >, 0);
  wyrm_preview_run (preview, 10);
  wyrm_preview_step (preview, FALSE);
  wyrm_prediction_draw (&prediction, 10, expected);
  g_assert_cmpmem (wyrm_preview_get_pixels (preview), size, expected, size);

  g_array_remove_index (wyrm_document_scene (wyrm_editor_begin (editor, "Delete"), 0)->objects, 22);
  wyrm_editor_commit (editor);
  wyrm_preview_get_rom (preview, &problem);
  g_assert_null (problem);
  g_assert_nonnull (wyrm_preview_get_console (preview));
}

static void
test_check_passes_a_game_and_warns_of_a_scene_for_the_lab (void)
{
  g_autoptr (WyrmDocument) document = wyrm_example_document ("swarm");
  WyrmScene *scene = wyrm_document_scene (document, 0);
  const WyrmCheckOptions options = { .tv = WYRM_TV_PAL, .scene = scene->id };
  g_autoptr (WyrmCheckReport) sound = wyrm_check (document, &options, NULL, NULL);

  g_assert_cmpint (sound->n_pictures, ==, 120);
  g_assert_cmpint (sound->findings->len, ==, 0);

  scene->gap = 1;

  g_autoptr (WyrmCheckReport) too_close = wyrm_check (document, &options, NULL, NULL);
  const WyrmFinding *found = too_close->findings->pdata[0];

  g_assert_cmpint (too_close->n_warnings, ==, 1);
  g_assert_cmpint (too_close->n_failures, ==, 0);
  g_assert_cmpint (found->kind, ==, WYRM_FINDING_LAB);
  g_assert_cmpint (found->scene, ==, scene->id);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/preview/waits", test_flicker_waits_for_the_player);
  g_test_add_func ("/preview/steady", test_a_steady_scene_runs_until_an_edit_crowds_it);
  g_test_add_func ("/preview/lab", test_a_scene_with_no_rom_plays_the_labs_picture);
  g_test_add_func ("/check/scene", test_check_passes_a_game_and_warns_of_a_scene_for_the_lab);
  return g_test_run ();
}
