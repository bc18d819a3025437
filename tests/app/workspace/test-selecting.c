/* Selections of any outline, rotating and scaling, symmetry, and what passes between documents. */
#include "app/workspace/wyrm-clipboard-data.h"
#include "app/workspace/wyrm-selection.h"
#include "app/workspace/wyrm-sprite-transfer.h"
#include "model/wyrm-file.h"
#include "tests/support/wyrm-random.h"
#include "tests/support/wyrm-workspace-fixture.h"

#define run wyrm_workspace_fixture_run
#define drag wyrm_workspace_fixture_drag

static WyrmWorkspaceFixture *
single_width (int width, int height)
{
  return wyrm_workspace_fixture_new_blank ((WyrmShape){ width, height, 2, 1, WYRM_KIND_PLAYERS },
                                           1);
}

static void
stroke (WyrmWorkspaceFixture *fixture, WyrmTool tool, unsigned flags, int count,
        const WyrmPoint *cells)
{
  WyrmStroke *made = wyrm_stroke_begin (fixture->workspace, tool, cells[0], flags);

  for (int i = 1; i < count; i++)
    wyrm_stroke_move (made, cells[i]);
  wyrm_stroke_end (made);
}

static void
rotate (WyrmWorkspaceFixture *fixture, WyrmSpot pivot, double degrees)
{
  WyrmTransaction edit = wyrm_transaction_begin (fixture->workspace, "Rotate");

  wyrm_selection_transform (&edit, wyrm_selection_rotation (&edit, pivot, degrees * G_PI / 180));
  g_assert_true (wyrm_transaction_finish (&edit));
}

static void
test_a_lasso_lifts_only_what_it_encloses (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (8, 4);

  run (fixture, "filled");
  drag (fixture, WYRM_TOOL_RECTANGLE, 0, 0, 3, 3);
  stroke (fixture, WYRM_TOOL_LASSO, 0, 3, (WyrmPoint[]){ { 0, 0 }, { 3, 0 }, { 3, 3 } });
  drag (fixture, WYRM_TOOL_MOVE, 0, 0, 4, 0);
  wyrm_assert_picture (fixture, "....1111 1....111 11....11 111....1");

  /* The outline goes along, comes back with undo, and holds the pen. */
  wyrm_editor_undo (fixture->editor);
  run (fixture, "next-swatch");
  drag (fixture, WYRM_TOOL_RECTANGLE, 0, 0, 7, 3);
  wyrm_assert_picture (fixture, "2222.... 1222.... 1122.... 1112....");
}

static void
test_adding_subtracting_and_colours (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (6, 2);

  drag (fixture, WYRM_TOOL_LINE, 0, 0, 5, 0);
  drag (fixture, WYRM_TOOL_LINE, 0, 1, 5, 1);
  run (fixture, "next-swatch");
  drag (fixture, WYRM_TOOL_LINE, 2, 0, 2, 1);

  drag (fixture, WYRM_TOOL_SELECT_COLOR, 0, 0, 0, 0);
  stroke (fixture, WYRM_TOOL_SELECT, WYRM_STROKE_ERASE, 2, (WyrmPoint[]){ { 4, 0 }, { 5, 1 } });
  stroke (fixture, WYRM_TOOL_SELECT, WYRM_STROKE_ADD, 1, (WyrmPoint[]){ { 5, 1 } });
  run (fixture, "clear");
  wyrm_assert_picture (fixture, "..2.11 ..2.1.");

  wyrm_editor_undo (fixture->editor);
  run (fixture, "touching");
  drag (fixture, WYRM_TOOL_SELECT_COLOR, 0, 0, 0, 0);
  run (fixture, "invert-selection clear");
  wyrm_assert_picture (fixture, "11.... 11....");
}

/* An NTSC clock is about 1.9 scanlines wide, so 4 clocks stand 8 rows tall. */
static void
test_rotating_is_clockwise_and_loses_nothing (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (6, 9);
  const char *lying = "...... .1111. .1111. ...... ...... ...... ...... ...... ......";

  drag (fixture, WYRM_TOOL_RECTANGLE, 1, 1, 4, 2);
  drag (fixture, WYRM_TOOL_SELECT, 1, 1, 4, 2);
  rotate (fixture, (WyrmSpot){ 1, 1 }, 90);
  wyrm_assert_picture (fixture, "...... 1..... 1..... 1..... 1..... 1..... 1..... 1..... 1.....");
  for (int i = 0; i < 9; i++)
    rotate (fixture, (WyrmSpot){ 1, 1 }, -10);
  wyrm_assert_picture (fixture, lying);
}

static void
test_scaling_by_a_corner (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (5, 4);

  drag (fixture, WYRM_TOOL_LINE, 0, 0, 1, 1);
  drag (fixture, WYRM_TOOL_SELECT, 0, 0, 1, 1);
  stroke (fixture, WYRM_TOOL_SCALE, 0, 3, (WyrmPoint[]){ { 2, 2 }, { 1, 1 }, { 4, 4 } });
  wyrm_assert_picture (fixture, "11... 11... ..11. ..11.");
}

static void
test_symmetry (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (6, 4);

  run (fixture, "symmetry-h");
  drag (fixture, WYRM_TOOL_LINE, 0, 0, 1, 1);
  wyrm_assert_picture (fixture, "1....1 .1..1. ...... ......");
  run (fixture, "symmetry-v");
  drag (fixture, WYRM_TOOL_PENCIL, 2, 0, 2, 0);
  wyrm_assert_picture (fixture, "1.11.1 .1..1. ...... ..11..");
}

static WyrmSprite *
sprite_named (WyrmDocument *document, const char *name)
{
  guint i = 0;

  while (!g_str_equal (wyrm_document_sprite (document, i)->name, name))
    i++;
  return wyrm_document_sprite (document, i);
}

/* Whole pixels move, the other half follows, and the sky stays. */
static void
test_moving_on_a_mirrored_playfield (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture =
      wyrm_workspace_fixture_new_blank ((WyrmShape){ 160, 2, 1, 1, WYRM_KIND_PLAYFIELD }, 4);
  WyrmTransaction edit = wyrm_transaction_begin (fixture->workspace, "Set Up");

  edit.sprite->rules.halves = WYRM_HALVES_MIRROR;
  wyrm_frame_set_background (wyrm_sprite_edit_frame (edit.sprite, 0), 0, 3);
  g_assert_true (wyrm_transaction_finish (&edit));
  drag (fixture, WYRM_TOOL_PENCIL, 1, 0, 1, 0);
  stroke (fixture, WYRM_TOOL_LASSO, 0, 2, (WyrmPoint[]){ { 1, 0 }, { 6, 0 } });
  run (fixture, "nudge-right nudge-down");

  const WyrmFrame *frame = wyrm_editor_get_frame (fixture->editor);

  g_assert_cmphex (wyrm_frame_pixels (frame, 0), ==, 0);
  g_assert_cmphex (wyrm_frame_pixels (frame, 1), ==, 0x4000000002);
  g_assert_cmpint (wyrm_frame_background (frame, 0), ==, 3);
  g_assert_cmpint (wyrm_frame_background (frame, 1), ==, 0);
}

static void
test_a_paste_that_would_be_cropped_makes_room (void)
{
  g_autoptr (WyrmWorkspaceFixture) large = single_width (8, 3);
  g_autoptr (WyrmWorkspaceFixture) small = single_width (4, 3);
  WyrmShape wanted;

  for (int right = 6; right >= 2; right -= 4) {
    drag (large, WYRM_TOOL_LINE, 7, 1, right, 1);

    const WyrmTransaction from = wyrm_transaction_peek (large->workspace);
    g_autoptr (GBytes) copied = wyrm_clipboard_data_copy (&from);
    WyrmTransaction edit = wyrm_transaction_begin (small->workspace, "Paste");

    /* Only the lit cells need to fit. */
    g_assert_cmpint (wyrm_clipboard_data_overflows (&edit, copied, &wanted), ==, right == 2);
    wyrm_clipboard_data_make_room (&edit, copied);
    wyrm_clipboard_data_paste (&edit, copied);
    g_assert_true (wyrm_transaction_finish (&edit));
    wyrm_assert_picture (small, right == 2 ? "........ ..111111 ........" : ".... .11. ....");
  }
}

static void
assert_same_look (const WyrmDocument *first, const WyrmSprite *sprite, const WyrmDocument *second,
                  const WyrmSprite *copy)
{
  g_assert_cmpmem (&sprite->rules, sizeof (WyrmRules), &copy->rules, sizeof (WyrmRules));
  g_assert_cmpuint (sprite->clips->len, ==, copy->clips->len);
  g_assert_cmpuint (sprite->frames->len, ==, copy->frames->len);
  for (guint f = 0; f < sprite->frames->len; f++) {
    for (int i = 0; i < wyrm_frame_n_rows (wyrm_sprite_frame (sprite, f)); i++) {
      const WyrmRow *row = &wyrm_sprite_frame (sprite, f)->rows[i];
      const WyrmRow *other = &wyrm_sprite_frame (copy, f)->rows[i];

      g_assert_cmpint (row->bits, ==, other->bits);
      g_assert_cmpint (row->left, ==, other->left);
      g_assert_cmpmem (
          wyrm_document_find_swatch (first, row->swatch)->color.value, WYRM_N_ENCODINGS,
          wyrm_document_find_swatch (second, other->swatch)->color.value, WYRM_N_ENCODINGS);
    }
  }
}

static void
test_whole_sprites_pass_between_documents (gconstpointer example)
{
  g_autoptr (WyrmDocument) from = wyrm_example_document (example);

  for (guint i = 0; i <= from->sprites->len; i++) {
    const WyrmSprite *one = i < from->sprites->len ? wyrm_document_sprite (from, i) : NULL;
    g_autoptr (WyrmWorkspaceFixture) into = single_width (4, 3);
    g_autoptr (WyrmDocument) extract = wyrm_sprite_transfer_extract (from, one);
    g_autoptr (GBytes) bytes = wyrm_document_to_bytes (extract);
    WyrmTransaction edit = wyrm_transaction_begin (into->workspace, "Paste");
    g_autoptr (WyrmDocument) read = wyrm_document_from_bytes (bytes, "clipboard", &edit.error);

    g_assert_no_error (edit.error);
    wyrm_sprite_transfer_add (&edit, read);
    g_assert_no_error (edit.error);
    for (guint s = 0; s < extract->sprites->len; s++) {
      const WyrmSprite *sprite = wyrm_document_sprite (from, i < from->sprites->len ? i : s);
      const WyrmSprite *copy = sprite_named (edit.document, sprite->name);

      assert_same_look (from, sprite, edit.document, copy);
      if (i == from->sprites->len && sprite->backdrop.kind == WYRM_BACKDROP_PLAYFIELD)
        g_assert_cmpstr (wyrm_document_find_sprite (edit.document, copy->backdrop.playfield)->name,
                         ==, wyrm_document_find_sprite (from, sprite->backdrop.playfield)->name);
    }
    g_assert_true (wyrm_transaction_finish (&edit));
  }
}

/* An edit is checked only where it may have gone wrong, which includes frames that it left alone.
 */
static void
test_an_edit_that_spoils_an_untouched_frame_is_refused (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture =
      wyrm_workspace_fixture_new (wyrm_example_document ("dragon"));

  for (int spoil = 0; spoil < 2; spoil++) {
    WyrmTransaction edit = wyrm_transaction_begin (fixture->workspace, "Spoil");

    if (spoil == 0)
      edit.sprite->rules.shifts = WYRM_FIXED;
    else
      g_ptr_array_remove_index (edit.document->swatches, 0);
    g_assert_false (wyrm_transaction_finish (&edit));
  }
}

int
main (int argc, char **argv)
{
  static const char *const examples[] = { "dragon-flicker", "dragon-layers", "castle", "font" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/selecting/lasso", test_a_lasso_lifts_only_what_it_encloses);
  g_test_add_func ("/selecting/add-subtract-colours", test_adding_subtracting_and_colours);
  g_test_add_func ("/selecting/rotate", test_rotating_is_clockwise_and_loses_nothing);
  g_test_add_func ("/selecting/scale", test_scaling_by_a_corner);
  g_test_add_func ("/selecting/symmetry", test_symmetry);
  g_test_add_func ("/selecting/playfield", test_moving_on_a_mirrored_playfield);
  g_test_add_func ("/selecting/paste-makes-room", test_a_paste_that_would_be_cropped_makes_room);
  g_test_add_func ("/selecting/spoiled-frame",
                   test_an_edit_that_spoils_an_untouched_frame_is_refused);
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_autofree char *path = g_strconcat ("/selecting/transfer/", examples[i], NULL);

    g_test_add_data_func (path, examples[i], test_whole_sprites_pass_between_documents);
  }
  return g_test_run ();
}
