#include "edit/wyrm-history.h"
#include "model/wyrm-playback.h"
#include "tests/support/wyrm-workspace-fixture.h"

static WyrmWorkspaceFixture *
new_fixture (void)
{
  return wyrm_workspace_fixture_new_blank ((WyrmShape){ 2, 1, 1, 1, WYRM_KIND_PLAYERS }, 1);
}

/* The frames' ids in the clip's order, with the cursor's in brackets. */
static void
assert_steps (WyrmWorkspaceFixture *fixture, const char *expected)
{
  const WyrmClip *clip = wyrm_editor_get_clip (fixture->editor);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < (int) clip->steps->len; i++)
    g_string_append_printf (text,
                            i == wyrm_editor_get_cursor (fixture->editor)->step ? "[%u]" : "%u",
                            wyrm_clip_step (clip, i)->frame);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_steps_are_added_moved_and_deleted (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = new_fixture ();

  wyrm_workspace_fixture_run (fixture, "add-frame duplicate-frame repeat-frame");
  assert_steps (fixture, "123[3]");
  wyrm_workspace_fixture_run (fixture,
                              "first-frame select-next-frame move-frame-later reverse-frames");
  assert_steps (fixture, "32[1]3");
  wyrm_workspace_fixture_run (fixture, "last-frame unlink-frame");
  assert_steps (fixture, "321[4]");
  wyrm_workspace_fixture_run (fixture, "select-previous-frame delete-frame");
  assert_steps (fixture, "3[2]");
  g_assert_cmpuint (wyrm_editor_get_sprite (fixture->editor)->frames->len, ==, 2);
  wyrm_editor_undo (fixture->editor);
  assert_steps (fixture, "32[1]4");
}

static void
test_a_frame_lasts_while_any_clip_shows_it (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = new_fixture ();

  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 0, 0, 0, 0);
  wyrm_workspace_fixture_run (fixture, "add-linked-clip delete-frame");
  wyrm_assert_picture (fixture, "..");
  wyrm_workspace_fixture_run (fixture, "delete-clip");
  wyrm_assert_picture (fixture, "1.");
  g_assert_cmpuint (wyrm_editor_get_sprite (fixture->editor)->frames->len, ==, 1);
}

static void
test_a_stroke_reaches_every_selected_frame (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = new_fixture ();

  wyrm_workspace_fixture_run (fixture, "add-frame add-frame select-previous-frame");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 1, 0, 1, 0);
  wyrm_assert_picture (fixture, ".1");
  wyrm_workspace_fixture_run (fixture, "last-frame");
  wyrm_assert_picture (fixture, ".1");
  wyrm_workspace_fixture_run (fixture, "first-frame");
  wyrm_assert_picture (fixture, "..");
}

static void
test_matched_pace_takes_as_long_at_50hz (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = new_fixture ();

  wyrm_workspace_fixture_run (fixture, "hold-shorter hold-shorter add-frame add-frame match-pace");
  g_assert_cmpint (wyrm_clip_duration (wyrm_editor_get_clip (fixture->editor), WYRM_TV_NTSC), ==,
                   12);
  g_assert_cmpint (wyrm_clip_duration (wyrm_editor_get_clip (fixture->editor), WYRM_TV_PAL), ==,
                   10);
}

static void
test_saved_is_a_place_in_the_history (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = new_fixture ();

  wyrm_workspace_fixture_run (fixture, "hold-longer");
  wyrm_editor_mark_saved (fixture->editor, TRUE);
  wyrm_editor_undo (fixture->editor);
  g_assert_true (wyrm_editor_is_modified (fixture->editor));
  wyrm_editor_redo (fixture->editor);
  g_assert_false (wyrm_editor_is_modified (fixture->editor));
  wyrm_editor_undo (fixture->editor);
  wyrm_workspace_fixture_run (fixture, "hold-shorter");
  g_assert_true (wyrm_editor_is_modified (fixture->editor));
  g_assert_null (wyrm_editor_get_redo_name (fixture->editor));
}

static void
test_old_steps_are_forgotten (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = new_fixture ();
  int undone = 0;

  for (int i = 0; i < WYRM_MAX_UNDO_STEPS + 1; i++)
    wyrm_workspace_fixture_run (fixture, "step-flip-h");
  for (; wyrm_editor_get_undo_name (fixture->editor) != NULL; undone++)
    wyrm_editor_undo (fixture->editor);
  g_assert_cmpint (undone, ==, WYRM_MAX_UNDO_STEPS);
  g_assert_true (wyrm_editor_is_modified (fixture->editor));
}

static void
test_the_frame_limit_is_named (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = new_fixture ();

  for (int i = 0; i < 13; i++)
    wyrm_workspace_fixture_run (fixture, "select-all-frames duplicate-frame");
  g_assert_cmpuint (wyrm_editor_get_sprite (fixture->editor)->frames->len, ==, 4096);
  g_assert_nonnull (strstr (fixture->notice, "the limit is 4096"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/timeline/steps", test_steps_are_added_moved_and_deleted);
  g_test_add_func ("/timeline/shared-frames", test_a_frame_lasts_while_any_clip_shows_it);
  g_test_add_func ("/timeline/several-frames", test_a_stroke_reaches_every_selected_frame);
  g_test_add_func ("/timeline/pace", test_matched_pace_takes_as_long_at_50hz);
  g_test_add_func ("/timeline/frame-limit", test_the_frame_limit_is_named);
  g_test_add_func ("/history/saved", test_saved_is_a_place_in_the_history);
  g_test_add_func ("/history/length", test_old_steps_are_forgotten);
  return g_test_run ();
}
