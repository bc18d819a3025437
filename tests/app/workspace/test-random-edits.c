/* Every command and tool, in a seeded random order, undone and redone, on every kind of sprite and
 * under changing rules. */
#include "app/workspace/wyrm-clipboard-data.h"
#include "app/workspace/wyrm-rows.h"
#include "edit/wyrm-reshape.h"
#include "edit/wyrm-sprite-settings.h"
#include "edit/wyrm-template.h"
#include "export/wyrm-export.h"
#include "model/wyrm-file.h"
#include "solve/fit/wyrm-fit-sprite.h"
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

enum { PASTE, RESIZE, SETTINGS, MORE_SETTINGS, ORIGIN, SLANT, RAMP, N_PROMPTED };

static void
resize (WyrmSprite *sprite, guint32 bits, WyrmPoint any)
{
  const int *widths = wyrm_kinds[sprite->shape.kind].canvas_widths;
  WyrmReshape reshape = { sprite->shape, any.x / 2 - 5, .added_rows = any.y / 2 - 2 };

  reshape.shape.height = 1 + bits / 40 % 12;
  if (sprite->shape.kind != WYRM_KIND_WIDE)
    reshape.shape.width = widths[0] != 0 ? widths[bits % 2] : 1 + (int) (bits % 40);
  wyrm_reshape_sprite (sprite, &reshape);
}

/* Changes about a third of the settings that the sprite's kind has. */
static void
change_settings (WyrmTransaction *edit, GRand *rand)
{
  const WyrmKind kind = edit->sprite->shape.kind;
  WyrmSpriteSettings settings = wyrm_sprite_settings_get (edit->sprite);
  const guint32 bits = g_rand_int (rand);

  for (WyrmRule rule = 0; rule < WYRM_N_RULES; rule++) {
    const int n_values = (int) g_strv_length ((char **) wyrm_rules[rule].values);

    if (wyrm_kind_has_rule (kind, rule) && g_rand_int_range (rand, 0, 3) == 0)
      wyrm_rules_set (&settings.rules, rule, g_rand_int_range (rand, 0, n_values));
  }
  if (g_rand_int_range (rand, 0, 3) == 0)
    settings.row_scanlines =
        g_rand_int_range (rand, 1, MIN (wyrm_kinds[kind].max_row_scanlines, 16) + 1);
  if (kind == WYRM_KIND_PLAYERS && g_rand_int_range (rand, 0, 3) == 0) {
    settings.n_players = 1 + (bits & 1);
    settings.n_fields = 1 + (bits >> 1 & 1);
    settings.free_widths = bits >> 2 & 1;
    settings.never_flipped = bits >> 3 & 1;
    settings.pixel_width = 1 << (bits >> 5) % 3;
  }
  wyrm_sprite_settings_apply (edit->sprite, settings, bits >> 4 & 1, NULL, NULL, &edit->error);
}

/* The edits that the window asks about first. */
static void
edit_as_prompted (WyrmWorkspaceFixture *fixture, GRand *rand, int kind, GBytes *copied)
{
  WyrmTransaction edit = wyrm_transaction_begin (fixture->workspace, "Prompted");
  const WyrmShape shape = edit.sprite->shape;
  const WyrmPoint any = near_canvas (rand, shape);
  const guint32 bits = g_rand_int (rand);

  if (kind == PASTE)
    wyrm_clipboard_data_paste (&edit, copied);
  else if (kind == RESIZE)
    resize (edit.sprite, bits, any);
  else if (kind == SETTINGS || kind == MORE_SETTINGS)
    change_settings (&edit, rand);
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
assert_exports (WyrmWorkspaceFixture *fixture)
{
  static const WyrmFormat formats[] = { WYRM_FORMAT_DASM, WYRM_FORMAT_ROM };

  for (size_t i = 0; i < G_N_ELEMENTS (formats); i++) {
    const WyrmExportOptions options = { .format = formats[i],
                                        .sprite = wyrm_editor_get_sprite (fixture->editor)->id };
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) exported =
        wyrm_export (wyrm_editor_get_document (fixture->editor), &options, &error);

    if (error != NULL)
      g_test_message ("after “%s”", wyrm_editor_get_undo_name (fixture->editor));
    g_assert_no_error (error);
    g_assert_nonnull (exported);
  }
}

enum { N_RANDOM_STARTS = 8, N_STARTS = N_RANDOM_STARTS + WYRM_N_TEMPLATES };

static WyrmDocument *
first_document (guint32 seed)
{
  const WyrmRandomSpec spec = { { 30, 8, 0, 1 + seed % 2, WYRM_KIND_PLAYERS },
                                .mixed_widths = seed % 3 == 0,
                                .never_flipped = seed == 4 };
  const int start = (seed - 1) % N_STARTS;

  if (start >= N_RANDOM_STARTS)
    return wyrm_template_new (start - N_RANDOM_STARTS);

  WyrmDocument *document = wyrm_random_document (seed, spec);

  /* Random widths may have no mirror image, which the solver mends. */
  if (spec.mixed_widths)
    wyrm_fit_sprite (wyrm_document_sprite (document, 0), NULL, NULL, NULL);
  return document;
}

/* The whole first frame of a document. */
static GBytes *
copy_from (WyrmDocument *document)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = wyrm_workspace_fixture_new (document);
  const WyrmTransaction at = wyrm_transaction_peek (fixture->workspace);

  return wyrm_clipboard_data_copy (&at);
}

static void
test_random_run (gconstpointer data)
{
  const guint32 seed = GPOINTER_TO_UINT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (WyrmWorkspaceFixture) fixture = wyrm_workspace_fixture_new (first_document (seed));
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GBytes) own = copy_from (first_document (seed));
  g_autoptr (GBytes) foreign = copy_from (first_document (seed + N_STARTS / 2));
  int n_kinds = N_PROMPTED + 3 * WYRM_N_TOOLS;

  for (guint i = 0; wyrm_command_at (i) != NULL; i++)
    n_kinds++;
  g_ptr_array_add (files, wyrm_document_to_bytes (wyrm_editor_get_document (fixture->editor)));
  for (int i = 0; i < 300 || (i < 600 && files->len <= 50); i++) {
    do_one (fixture, rand, g_rand_int_range (rand, 0, n_kinds), i % 2 ? own : foreign);

    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) file = wyrm_document_to_bytes (wyrm_editor_get_document (fixture->editor));
    g_autoptr (WyrmDocument) reopened = wyrm_document_from_bytes (file, "edited", &error);

    /* Reading checks every row and rule. No edit may have been stopped for making an illegal one,
     * either. */
    g_assert_no_error (error);
    g_assert_nonnull (reopened);
    g_assert_null (strstr (fixture->notice ? fixture->notice : "", ": frame "));
    if (!g_bytes_equal (file, g_ptr_array_index (files, files->len - 1))) {
      assert_exports (fixture);
      g_ptr_array_add (files, g_steal_pointer (&file));
    }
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
  for (guint seed = 1; seed <= (g_test_thorough () ? 300U : N_STARTS); seed++) {
    g_autofree char *path = g_strdup_printf ("/random-edits/%u", seed);

    g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_random_run);
  }
  return g_test_run ();
}
