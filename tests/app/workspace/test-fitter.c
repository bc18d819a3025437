/* Edits whose fit is too long for the main thread. */
#include "app/wyrm-fitter.h"
#include "model/wyrm-file.h"
#include "model/wyrm-validate.h"
#include "solve/fit/wyrm-fit-sprite.h"
#include "tests/support/wyrm-workspace-fixture.h"

enum { N_FRAMES = 6 };

typedef struct {
  WyrmWorkspaceFixture *at;
  WyrmFitter *fitter;
  WyrmJobKind kind; /* of the running job */
  WyrmJob *job;
  bool is_held;        /* no job starts until wait_for_fits */
  gpointer held_input; /* of the job that has been held back */
} Fixture;

static void
end_job (gpointer data, gpointer result, const GError *error)
{
  Fixture *fixture = data;

  g_clear_pointer (&fixture->job, wyrm_job_drop);
  fixture->kind.done (fixture->fitter, result, error);
}

static void
run_job (gpointer data, const char *text, const WyrmJobKind *kind, gpointer input, gpointer owner)
{
  Fixture *fixture = data;
  WyrmJobKind own = *kind;

  g_assert_null (fixture->job);
  fixture->kind = *kind;
  own.done = end_job;
  if (fixture->is_held)
    fixture->held_input = input;
  else
    fixture->job = wyrm_job_start (&own, input, fixture);
}

static void
wait_for_fits (Fixture *fixture)
{
  fixture->is_held = false;
  if (fixture->held_input != NULL)
    run_job (fixture, NULL, &fixture->kind, g_steal_pointer (&fixture->held_input), NULL);
  while (fixture->job != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->at =
      wyrm_workspace_fixture_new_blank ((WyrmShape){ 96, 40, 2, 2, WYRM_KIND_PLAYERS }, 2);
  for (int i = 1; i < N_FRAMES; i++)
    wyrm_workspace_fixture_run (fixture->at, "add-frame");
  wyrm_workspace_select_step (fixture->at->workspace, 0, TRUE);
  fixture->fitter = wyrm_fitter_new (fixture->at->editor, run_job, fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  wait_for_fits (fixture);
  wyrm_fitter_free (fixture->fitter);
  wyrm_workspace_fixture_free (fixture->at);
}

static const WyrmDocument *
document_of (const Fixture *fixture)
{
  return wyrm_editor_get_document (fixture->at->editor);
}

/* The frames whose rows light a cell. */
static int
count_showing (const WyrmDocument *document, int x, int y)
{
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  int count = 0;

  g_assert_true (wyrm_document_validate (document, NULL, NULL));
  for (guint i = 0; i < sprite->frames->len; i++) {
    g_autofree WyrmCell *cells = wyrm_draw_cells (wyrm_sprite_frame (sprite, i));

    count += cells[y * sprite->shape.width + x].b != 0;
  }
  return count;
}

static void
draw_row (Fixture *fixture, int y)
{
  wyrm_workspace_fixture_drag (fixture->at, WYRM_TOOL_PENCIL, 10, y, 20, y);
}

static void
test_pen_shows_before_the_fit (Fixture *fixture, gconstpointer data)
{
  draw_row (fixture, 5);

  const WyrmFrame *frame = wyrm_editor_get_frame (fixture->at->editor);

  g_assert_true (frame->unfitted.is_due);
  g_assert_cmpint (frame->sketch[5 * 96 + 14].b, !=, 0);
  g_assert_cmpint (count_showing (document_of (fixture), 14, 5), ==, 0);
  wait_for_fits (fixture);
  g_assert_cmpint (count_showing (document_of (fixture), 14, 5), ==, N_FRAMES);
  g_assert_cmpint (wyrm_fit_effort_due (document_of (fixture)), ==, 0);
}

static void
test_each_stroke_is_one_step (Fixture *fixture, gconstpointer data)
{
  WyrmEditor *editor = fixture->at->editor;

  draw_row (fixture, 5);
  draw_row (fixture, 9);
  wait_for_fits (fixture);
  g_assert_cmpint (count_showing (document_of (fixture), 14, 9), ==, N_FRAMES);

  wyrm_editor_undo (editor);
  wait_for_fits (fixture);
  g_assert_cmpint (count_showing (document_of (fixture), 14, 5), ==, N_FRAMES);
  g_assert_cmpint (count_showing (document_of (fixture), 14, 9), ==, 0);
  wyrm_editor_undo (editor);
  g_assert_cmpint (count_showing (document_of (fixture), 14, 5), ==, 0);
  wyrm_editor_redo (editor);
  wyrm_editor_redo (editor);
  g_assert_cmpint (count_showing (document_of (fixture), 14, 9), ==, N_FRAMES);
}

static void
test_a_saved_copy_equals_the_editor (Fixture *fixture, gconstpointer data)
{
  draw_row (fixture, 5);

  g_autoptr (WyrmDocument) copy = wyrm_document_copy (document_of (fixture));

  wyrm_editor_mark_saved (fixture->at->editor, TRUE);
  g_assert_true (wyrm_fit_document (copy, NULL, NULL));
  g_assert_cmpint (count_showing (copy, 14, 5), ==, N_FRAMES);
  wait_for_fits (fixture);
  g_assert_true (wyrm_document_equal (copy, document_of (fixture)));
  g_assert_false (wyrm_editor_is_modified (fixture->at->editor));
}

static void
test_stopping_undoes_the_edit (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, "stopped");

  draw_row (fixture, 5);
  wait_for_fits (fixture);

  g_autoptr (WyrmDocument) before = wyrm_document_copy (document_of (fixture));

  draw_row (fixture, 9);
  end_job (fixture, NULL, error);
  g_assert_null (fixture->job);
  g_assert_true (wyrm_document_equal (before, document_of (fixture)));
  g_assert_nonnull (strstr (fixture->at->notice, "undone"));

  wyrm_editor_redo (fixture->at->editor);
  wait_for_fits (fixture);
  g_assert_cmpint (count_showing (document_of (fixture), 14, 9), ==, N_FRAMES);
}

/* Any commands, and then the tool if there is one, at the row that was painted. */
typedef struct {
  const char *name, *commands;
  int tool;
} RowEdit;

static void
edit_row (Fixture *fixture, const RowEdit *edit)
{
  g_clear_pointer (&fixture->at->notice, g_free);
  if (edit->commands != NULL)
    wyrm_workspace_fixture_run (fixture->at, edit->commands);
  if (edit->tool >= 0)
    wyrm_workspace_fixture_drag (fixture->at, edit->tool, 30, 5, 31, 5);
}

static void
test_row_edit_keeps_pending_paint (Fixture *fixture, gconstpointer edit)
{
  fixture->is_held = true;
  draw_row (fixture, 5);
  edit_row (fixture, edit);
  g_assert_cmpstr (fixture->at->notice, ==,
                   "The picture is still being fitted. Try again when that has finished.");
  wait_for_fits (fixture);
  g_assert_cmpint (count_showing (document_of (fixture), 14, 5), ==, N_FRAMES);
}

static void
test_row_edit_takes_an_answer_that_is_ready (Fixture *fixture, gconstpointer data)
{
  draw_row (fixture, 5);

  g_autoptr (WyrmDocument) copy = wyrm_document_copy (document_of (fixture));

  g_assert_true (wyrm_fit_document (copy, NULL, NULL));
  g_assert_true (wyrm_editor_get_frame (fixture->at->editor)->unfitted.is_due);
  wyrm_workspace_fixture_run (fixture->at, "forget-sketch");
  g_assert_null (fixture->at->notice);
  g_assert_cmpint (count_showing (document_of (fixture), 14, 5), ==, N_FRAMES);
}

int
main (int argc, char **argv)
{
  static const RowEdit row_edits[] = {
    { "/fitter/pending/forget", "forget-sketch", -1 },
    { "/fitter/pending/shift", "shift-right", -1 },
    { "/fitter/pending/shift-player", "shift-player-left", -1 },
    { "/fitter/pending/straighten", "straighten", -1 },
    { "/fitter/pending/width", "row-width=0", -1 },
    { "/fitter/pending/pin", "pin", -1 },
    { "/fitter/pending/direct-pen", "direct", WYRM_TOOL_PENCIL },
    { "/fitter/pending/shift-tool", NULL, WYRM_TOOL_SHIFT_ROW },
    { "/fitter/pending/color-tool", NULL, WYRM_TOOL_COLOR_ROW },
  };

  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (row_edits); i++)
    g_test_add (row_edits[i].name, Fixture, &row_edits[i], set_up,
                test_row_edit_keeps_pending_paint, tear_down);
  g_test_add ("/fitter/pending/ready", Fixture, NULL, set_up,
              test_row_edit_takes_an_answer_that_is_ready, tear_down);
  g_test_add ("/fitter/stop", Fixture, NULL, set_up, test_stopping_undoes_the_edit, tear_down);
  g_test_add ("/fitter/pen", Fixture, NULL, set_up, test_pen_shows_before_the_fit, tear_down);
  g_test_add ("/fitter/steps", Fixture, NULL, set_up, test_each_stroke_is_one_step, tear_down);
  g_test_add ("/fitter/save", Fixture, NULL, set_up, test_a_saved_copy_equals_the_editor,
              tear_down);
  return g_test_run ();
}
