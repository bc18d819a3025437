/* Every command and tool, in a seeded random order, undone and redone. */
#include "app/workspace/wyrm-clipboard-data.h"
#include "app/workspace/wyrm-rows.h"
#include "edit/wyrm-reshape.h"
#include "model/wyrm-file.h"
#include "tests/support/wyrm-random.h"
#include "tests/support/wyrm-workspace-fixture.h"

static WyrmPoint
near_canvas (GRand *rand, WyrmShape shape)
{
  const int x = g_rand_int_range (rand, -3, shape.width + 3);

  return (WyrmPoint){ x, g_rand_int_range (rand, -2, shape.height + 2) };
}

static void
use_tool (WyrmWorkspaceFixture *fixture, GRand *rand, WyrmTool tool)
{
  const WyrmShape shape = wyrm_editor_get_sprite (fixture->editor)->shape;
  const bool erase = g_rand_int_range (rand, 0, 4) == 0;
  WyrmStroke *stroke =
      wyrm_stroke_begin (fixture->workspace, tool, near_canvas (rand, shape), erase);

  for (int moves = g_rand_int_range (rand, 0, 3); moves > 0; moves--)
    wyrm_stroke_move (stroke, near_canvas (rand, shape));
  (g_rand_int_range (rand, 0, 8) == 0 ? wyrm_stroke_cancel : wyrm_stroke_end) (stroke);
}

enum { PASTE, RESIZE, HARDWARE, ORIGIN, SLANT, RAMP, N_PROMPTED };

/* The edits that the window asks about first. */
static void
edit_as_prompted (WyrmWorkspaceFixture *fixture, GRand *rand, int kind, GBytes *copied)
{
  WyrmTransaction edit = wyrm_transaction_begin (fixture->workspace, "Prompted");
  WyrmSolver *solver = wyrm_workspace_get_solver (fixture->workspace);
  const WyrmShape shape = edit.sprite->shape;
  const WyrmPoint any = near_canvas (rand, shape);
  const guint32 bits = g_rand_int (rand);

  if (kind == PASTE)
    wyrm_clipboard_data_paste (&edit, copied);
  else if (kind == RESIZE)
    wyrm_reshape_sprite (edit.sprite, solver,
                         &(WyrmReshape){ { 1 + bits % 40, 1 + bits / 40 % 12, shape.n_players,
                                           shape.n_fields, shape.kind },
                                         any.x / 2 - 5,
                                         0,
                                         any.y / 2 - 2 });
  else if (kind == HARDWARE)
    wyrm_reshape_hardware (edit.sprite, solver,
                           (WyrmHardware){ 1 + (bits & 1), 1 + (bits >> 1 & 1),
                                           1 << (bits >> 4) % 3, bits >> 2 & 1, bits >> 3 & 1 });
  else if (kind == ORIGIN)
    wyrm_reshape_origin (edit.sprite, bits % (shape.width + 1), bits % (shape.height + 1));
  else if (kind == SLANT)
    wyrm_rows_slant (&edit, (int) (bits % 21) - 10);
  else
    wyrm_rows_ramp (&edit, wyrm_document_swatch (edit.document, 0)->id, edit.cursor.ink.b);
  wyrm_transaction_finish (&edit);
}

static void
do_one (WyrmWorkspaceFixture *fixture, GRand *rand, int which, GBytes *copied)
{
  if (which < N_PROMPTED) {
    edit_as_prompted (fixture, rand, which, copied);
  } else if (which < N_PROMPTED + 3 * WYRM_N_TOOLS) {
    use_tool (fixture, rand, which % WYRM_N_TOOLS);
  } else {
    const WyrmCommand *command = wyrm_command_at (which - N_PROMPTED - 3 * WYRM_N_TOOLS);
    WyrmCursor cursor = *wyrm_editor_get_cursor (fixture->editor);

    /* In a scene, most commands would do nothing. */
    cursor.scene *= command->for_scenes;
    wyrm_editor_set_cursor (fixture->editor, cursor);
    wyrm_command_run (command, fixture->workspace, g_rand_int_range (rand, -1, 4));
  }
}

static void
assert_file (WyrmWorkspaceFixture *fixture, GBytes *expected)
{
  g_autoptr (GBytes) file = wyrm_document_to_bytes (wyrm_editor_get_document (fixture->editor));

  g_assert_true (g_bytes_equal (file, expected));
}

static void
test_random_run (gconstpointer data)
{
  const guint32 seed = GPOINTER_TO_UINT (data);
  const WyrmRandomSpec spec = { { 30, 8, 0, 1 + seed % 2, WYRM_KIND_PLAYERS },
                                .mixed_widths = seed % 3 == 0,
                                .never_flipped = seed == 4 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (WyrmWorkspaceFixture) fixture =
      wyrm_workspace_fixture_new (wyrm_random_document (seed, spec));
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  const WyrmTransaction start = wyrm_transaction_peek (fixture->workspace);
  g_autoptr (GBytes) copied = wyrm_clipboard_data_copy (&start);
  int n_kinds = N_PROMPTED + 3 * WYRM_N_TOOLS;

  for (guint i = 0; wyrm_command_at (i) != NULL; i++)
    n_kinds++;
  g_ptr_array_add (files, wyrm_document_to_bytes (start.document));
  for (int i = 0; i < 300; i++) {
    do_one (fixture, rand, g_rand_int_range (rand, 0, n_kinds), copied);

    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) file = wyrm_document_to_bytes (wyrm_editor_get_document (fixture->editor));
    g_autoptr (WyrmDocument) reopened = wyrm_document_from_bytes (file, "edited", &error);

    /* Reading checks every row. No edit may have been stopped for making an illegal one, either. */
    g_assert_no_error (error);
    g_assert_nonnull (reopened);
    g_assert_null (strstr (fixture->notice ? fixture->notice : "", ": frame "));
    if (!g_bytes_equal (file, g_ptr_array_index (files, files->len - 1)))
      g_ptr_array_add (files, g_steal_pointer (&file));
  }

  g_assert_cmpuint (files->len, >, 50);
  for (guint i = files->len - 1; i-- > 0;) {
    wyrm_editor_undo (fixture->editor);
    assert_file (fixture, g_ptr_array_index (files, i));
  }
  g_assert_null (wyrm_editor_get_undo_name (fixture->editor));
  for (guint i = 1; i < files->len; i++) {
    wyrm_editor_redo (fixture->editor);
    assert_file (fixture, g_ptr_array_index (files, i));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint seed = 1; seed <= (g_test_thorough () ? 300U : 8U); seed++) {
    g_autofree char *path = g_strdup_printf ("/random-edits/%u", seed);

    g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_random_run);
  }
  return g_test_run ();
}
