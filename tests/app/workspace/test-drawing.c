#include "app/workspace/wyrm-clipboard-data.h"
#include "app/workspace/wyrm-rows.h"
#include "edit/wyrm-reshape.h"
#include "edit/wyrm-swatches.h"
#include "edit/wyrm-template.h"
#include "model/wyrm-validate.h"
#include "tests/support/wyrm-workspace-fixture.h"

static WyrmWorkspaceFixture *
single_width (int width, int height)
{
  return wyrm_workspace_fixture_new_blank ((WyrmShape){ width, height, 2, 1, WYRM_KIND_PLAYERS },
                                           1);
}

static const WyrmRow *
rows_of (WyrmWorkspaceFixture *fixture, int player)
{
  return wyrm_frame_rows (wyrm_editor_get_frame (fixture->editor), 0, player);
}

static void
test_shapes (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (7, 5);

  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_ELLIPSE, 0, 0, 6, 4);
  wyrm_assert_picture (fixture, ".11111. 1.....1 1.....1 1.....1 .11111.");
  wyrm_workspace_fixture_run (fixture, "next-swatch");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_FILL, 3, 2, 3, 2);
  wyrm_assert_picture (fixture, ".11111. 1222221 1222221 1222221 .11111.");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_ERASER, -1, 0, 3, 4);
  wyrm_assert_picture (fixture, ".11111. .222221 1.22221 12.2221 .11.11.");
  wyrm_workspace_fixture_run (fixture, "clear");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_RECTANGLE, 4, 3, 1, 1);
  wyrm_assert_picture (fixture, "....... .2222.. .2..2.. .2222.. .......");
}

static void
test_a_shape_follows_the_pointer_and_is_one_step (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (3, 3);
  WyrmStroke *stroke =
      wyrm_stroke_begin (fixture->workspace, WYRM_TOOL_LINE, (WyrmPoint){ 0, 0 }, false);

  wyrm_stroke_move (stroke, (WyrmPoint){ 2, 0 });
  wyrm_assert_picture (fixture, "111 ... ...");
  wyrm_stroke_move (stroke, (WyrmPoint){ 2, 2 });
  wyrm_stroke_end (stroke);
  wyrm_assert_picture (fixture, "1.. .1. ..1");
  g_assert_cmpstr (wyrm_editor_get_undo_name (fixture->editor), ==, "Line");
  wyrm_editor_undo (fixture->editor);
  g_assert_false (wyrm_editor_is_modified (fixture->editor));
}

static void
test_undo_in_the_middle_of_a_stroke_ends_it (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (3, 1);
  WyrmStroke *stroke =
      wyrm_stroke_begin (fixture->workspace, WYRM_TOOL_PENCIL, (WyrmPoint){ 0, 0 }, false);

  wyrm_editor_undo (fixture->editor);
  wyrm_stroke_move (stroke, (WyrmPoint){ 2, 0 });
  wyrm_stroke_end (stroke);
  wyrm_assert_picture (fixture, "...");
  wyrm_editor_redo (fixture->editor);
  wyrm_assert_picture (fixture, "1..");
}

static void
test_hidden_cells_return_when_there_is_room (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (8, 1);

  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 0, 0, 2, 0);
  wyrm_workspace_fixture_run (fixture, "next-swatch");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 3, 0, 5, 0);
  wyrm_workspace_fixture_run (fixture, "next-swatch");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 7, 0, 7, 0);
  wyrm_assert_picture (fixture, "111222..");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_ERASER, 0, 0, 2, 0);
  wyrm_assert_picture (fixture, "...222.3");
  g_assert_null (wyrm_editor_get_frame (fixture->editor)->sketch);
}

static void
test_direct_bits_slide_within_their_byte (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture =
      wyrm_workspace_fixture_new_blank ((WyrmShape){ 24, 1, 1, 1, WYRM_KIND_PLAYERS }, 2);

  wyrm_workspace_fixture_run (fixture, "direct");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 8, 0, 8, 0);
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 23, 0, 23, 0);
  wyrm_assert_picture (fixture, "........11............11");
  g_assert_null (fixture->notice);
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 7, 0, 7, 0);
  wyrm_assert_picture (fixture, "........11............11");
  g_assert_true (g_str_has_prefix (fixture->notice, "P0 cannot reach"));
}

static void
test_a_shift_stops_at_the_reach_of_hmove (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture =
      wyrm_workspace_fixture_new_blank ((WyrmShape){ 40, 4, 1, 1, WYRM_KIND_PLAYERS }, 1);

  wyrm_workspace_fixture_run (fixture, "direct");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_LINE, 20, 0, 20, 1);
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_SHIFT_ROW, 0, 1, 30, 1);
  g_assert_cmpint (rows_of (fixture, 0)[1].left - rows_of (fixture, 0)[0].left, ==, 7);
  wyrm_workspace_fixture_run (fixture, "shift-right");
  g_assert_nonnull (strstr (fixture->notice, "more than 7 clocks"));

  /* Blank rows follow, as late as they can. */
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_ERASER, 20, 0, 20, 0);
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_SHIFT_ROW, 0, 1, 10, 1);
  g_assert_cmpint (rows_of (fixture, 0)[1].left, ==, 33);
  g_assert_cmpint (rows_of (fixture, 0)[2].left, ==, 26);
  g_assert_cmpint (rows_of (fixture, 0)[3].left, ==, 19);
}

static void
test_a_locked_player_stays (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (6, 1);

  wyrm_workspace_fixture_run (fixture, "direct");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 0, 0, 1, 0);
  wyrm_workspace_fixture_run (fixture, "other-player");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 3, 0, 3, 0);
  wyrm_workspace_fixture_run (fixture, "direct lock-p0 nudge-right");
  wyrm_assert_picture (fixture, "11..2.");
  wyrm_workspace_fixture_run (fixture, "clear swap-players");
  wyrm_assert_picture (fixture, "11....");
  g_assert_cmphex (rows_of (fixture, 0)[0].bits, ==, 0);
}

static void
test_a_moved_selection_wears_nothing_away (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (6, 2);

  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 3, 0, 3, 1);
  wyrm_workspace_fixture_run (fixture, "next-swatch");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 0, 0, 1, 1);
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_SELECT, 0, 0, 1, 1);
  wyrm_workspace_fixture_run (fixture, "nudge-right nudge-right");
  wyrm_assert_picture (fixture, "..21.. ...2..");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_MOVE, 2, 0, 5, 0);
  wyrm_assert_picture (fixture, "...1.2 ...1..");
  wyrm_workspace_fixture_run (fixture, "nudge-left flip-h");
  wyrm_assert_picture (fixture, "...1.2 ...12.");
  wyrm_workspace_fixture_run (fixture, "deselect flip-v flip-h");
  wyrm_assert_picture (fixture, ".21... 2.1...");
}

static void
test_paste_brings_its_swatches (void)
{
  g_autoptr (WyrmWorkspaceFixture) from = single_width (8, 2);
  g_autoptr (WyrmWorkspaceFixture) to = single_width (4, 1);

  wyrm_workspace_fixture_run (from, "add-swatch add-swatch");
  wyrm_workspace_fixture_run (from, "previous-swatch");
  wyrm_workspace_fixture_drag (from, WYRM_TOOL_PENCIL, 6, 1, 6, 1);
  wyrm_workspace_fixture_run (from, "previous-swatch");
  wyrm_workspace_fixture_drag (from, WYRM_TOOL_PENCIL, 7, 1, 7, 1);
  wyrm_workspace_fixture_drag (from, WYRM_TOOL_SELECT, 6, 1, 7, 1);

  const WyrmTransaction source = wyrm_transaction_peek (from->workspace);
  g_autoptr (GBytes) copied = wyrm_clipboard_data_copy (&source);
  g_autoptr (GBytes) damaged = g_bytes_new_from_bytes (copied, 0, 9);
  WyrmTransaction edit = wyrm_transaction_begin (to->workspace, "Paste");

  wyrm_clipboard_data_paste (&edit, copied);
  g_assert_true (wyrm_transaction_finish (&edit));
  wyrm_assert_picture (to, "..54");
  g_assert_cmpstr (wyrm_document_find_swatch (wyrm_editor_get_document (to->editor), 5)->name, ==,
                   "colour 5");

  edit = wyrm_transaction_begin (to->workspace, "Paste");
  wyrm_clipboard_data_paste (&edit, damaged);
  g_assert_false (wyrm_transaction_finish (&edit));
}

static void
test_rows_come_and_go_in_every_frame (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (3, 3);

  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_LINE, 0, 0, 2, 2);
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_LAUNCH_POINT, 2, 2, 2, 2);
  wyrm_workspace_fixture_run (fixture, "duplicate-frame");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PICKER, 1, 1, 1, 1);
  wyrm_workspace_fixture_run (fixture, "insert-rows previous-frame");
  wyrm_assert_picture (fixture, "1.. ... .1. ..1");
  g_assert_cmpint (wyrm_editor_get_sprite (fixture->editor)->origin_y +
                       wyrm_editor_get_step (fixture->editor)->launch_y,
                   ==, 3);
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_SELECT, 0, 0, 0, 1);
  wyrm_workspace_fixture_run (fixture, "delete-rows");
  wyrm_assert_picture (fixture, ".1. ..1");

  WyrmTransaction edit = wyrm_transaction_begin (fixture->workspace, "Resize");

  wyrm_reshape_sprite (
      edit.sprite, &(WyrmReshape){ { 4, 3, 2, 1, WYRM_KIND_PLAYERS }, .dx = 2, .added_rows = 1 });
  g_assert_true (wyrm_transaction_finish (&edit));
  wyrm_assert_picture (fixture, ".... ...1 ....");
}

static void
test_slant_and_ramp (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture =
      wyrm_workspace_fixture_new_blank ((WyrmShape){ 5, 3, 1, 1, WYRM_KIND_PLAYERS }, 1);

  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_LINE, 0, 0, 0, 2);
  wyrm_workspace_fixture_run (fixture, "add-swatch select-all");

  WyrmTransaction edit = wyrm_transaction_begin (fixture->workspace, "Both");

  wyrm_rows_slant (&edit, 4);
  wyrm_rows_ramp (&edit, 1, 5); /* $44 to $40 */
  g_assert_true (wyrm_transaction_finish (&edit));
  wyrm_assert_picture (fixture, "....1 ..6.. 5....");
  g_assert_cmphex (
      wyrm_document_find_swatch (wyrm_editor_get_document (fixture->editor), 6)->color.value[0], ==,
      0x42);

  wyrm_workspace_fixture_run (fixture, "next-swatch delete-swatch");
  g_assert_null (wyrm_document_find_swatch (wyrm_editor_get_document (fixture->editor), 6));
  g_assert_true (rows_of (fixture, 0)[1].swatch == 1 || rows_of (fixture, 0)[1].swatch == 5);
}

static void
test_a_hidden_player_survives_the_eraser (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (6, 1);

  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 0, 0, 2, 0);
  wyrm_workspace_fixture_run (fixture, "hide-p0");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_ERASER, 0, 0, 2, 0);
  wyrm_workspace_fixture_run (fixture, "hide-p0");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 5, 0, 5, 0);
  wyrm_assert_picture (fixture, "111..1");
}

static void
test_a_bar_that_one_player_can_hold_takes_one (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture =
      wyrm_workspace_fixture_new_blank ((WyrmShape){ 40, 1, 2, 1, WYRM_KIND_PLAYERS }, 2);
  WyrmStroke *stroke =
      wyrm_stroke_begin (fixture->workspace, WYRM_TOOL_PENCIL, (WyrmPoint){ 10, 0 }, false);

  for (int x = 12; x <= 24; x += 2)
    wyrm_stroke_move (stroke, (WyrmPoint){ x, 0 });
  wyrm_stroke_end (stroke);
  g_assert_cmphex (rows_of (fixture, 0)[0].bits, ==, 0xFF);
  g_assert_cmphex (rows_of (fixture, 1)[0].bits, ==, 0);
}

static void
test_a_row_widens_about_its_middle (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (12, 1);

  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 5, 0, 6, 0);
  wyrm_workspace_fixture_run (fixture, "row-width=2");
  wyrm_assert_picture (fixture, "..11111111..");
  wyrm_workspace_fixture_run (fixture, "row-width=1");
  wyrm_assert_picture (fixture, "....1111....");
}

static void
test_undo_brings_back_what_floated (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (6, 1);

  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 2, 0, 2, 0);
  wyrm_workspace_fixture_run (fixture, "next-swatch");
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_PENCIL, 0, 0, 1, 0);
  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_SELECT, 0, 0, 1, 0);
  wyrm_workspace_fixture_run (fixture, "nudge-right nudge-right nudge-right");
  wyrm_editor_undo (fixture->editor);
  wyrm_assert_picture (fixture, "..22..");
  wyrm_workspace_fixture_run (fixture, "nudge-right nudge-right");
  wyrm_assert_picture (fixture, "..1.22");
  for (int i = 0; i < 4; i++)
    wyrm_editor_undo (fixture->editor);
  g_assert_cmpint (wyrm_workspace_get_view (fixture->workspace)->selection.x, ==, 0);
}

static void
test_a_launch_point_goes_with_its_cells (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (8, 2);

  wyrm_workspace_fixture_drag (fixture, WYRM_TOOL_LAUNCH_POINT, 1, 0, 1, 0);
  wyrm_workspace_fixture_run (fixture, "nudge-right nudge-down flip-h");

  const WyrmSprite *sprite = wyrm_editor_get_sprite (fixture->editor);

  g_assert_cmpint (sprite->origin_x + wyrm_editor_get_step (fixture->editor)->launch_x, ==, 5);
  g_assert_cmpint (sprite->origin_y + wyrm_editor_get_step (fixture->editor)->launch_y, ==, 1);
}

static void
test_several_frames_paste_as_frames (void)
{
  g_autoptr (WyrmWorkspaceFixture) from = single_width (2, 1);
  g_autoptr (WyrmWorkspaceFixture) to = single_width (3, 1);

  wyrm_workspace_fixture_drag (from, WYRM_TOOL_PENCIL, 0, 0, 0, 0);
  wyrm_workspace_fixture_run (from, "add-frame hold-longer");
  wyrm_workspace_fixture_drag (from, WYRM_TOOL_PENCIL, 1, 0, 1, 0);
  wyrm_workspace_select_step (from->workspace, 0, TRUE);

  const WyrmTransaction source = wyrm_transaction_peek (from->workspace);
  g_autoptr (GBytes) copied = wyrm_clipboard_data_copy (&source);
  WyrmTransaction edit = wyrm_transaction_begin (to->workspace, "Paste");

  wyrm_clipboard_data_paste (&edit, copied);
  g_assert_true (wyrm_transaction_finish (&edit));
  wyrm_assert_picture (to, "1..");
  wyrm_workspace_fixture_run (to, "next-frame");
  wyrm_assert_picture (to, ".1.");
  g_assert_cmpint (wyrm_editor_get_step (to->editor)->hold, ==, 7);
  wyrm_workspace_fixture_run (to, "next-frame");
  wyrm_assert_picture (to, "...");
}

static void
test_a_stroke_stays_in_its_frame (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = single_width (3, 1);

  wyrm_workspace_fixture_run (fixture, "add-frame");

  WyrmStroke *stroke =
      wyrm_stroke_begin (fixture->workspace, WYRM_TOOL_PENCIL, (WyrmPoint){ 0, 0 }, false);

  wyrm_workspace_select_step (fixture->workspace, 0, FALSE);
  wyrm_stroke_move (stroke, (WyrmPoint){ 2, 0 });
  wyrm_assert_picture (fixture, "...");
  wyrm_stroke_end (stroke);
}

static void
test_clashes_are_named (void)
{
  g_autoptr (WyrmDocument) document = wyrm_template_new (WYRM_TEMPLATE_BLANK);
  WyrmSwatch *red = wyrm_document_swatch (document, 0);

  for (WyrmEncoding encoding = 0; encoding < WYRM_N_ENCODINGS; encoding++)
    g_assert_null (wyrm_swatches_describe_clash (document, red, encoding));

  /* PAL's hues 0, 1, E and F are the same greys. */
  wyrm_color_set (&red->color, WYRM_ENCODING_PAL, 0xFE);
  wyrm_color_set (&red->color, WYRM_ENCODING_SECAM, 0x40);

  g_autofree char *pal = wyrm_swatches_describe_clash (document, red, WYRM_ENCODING_PAL);
  g_autofree char *secam = wyrm_swatches_describe_clash (document, red, WYRM_ENCODING_SECAM);

  g_assert_cmpstr (pal, ==, "In PAL it looks the same as “white”.");
  g_assert_cmpstr (secam, ==, "In SECAM it looks the same as the background.");
}

static void
test_templates_are_legal (void)
{
  for (WyrmTemplate kind = 0; kind < WYRM_N_TEMPLATES; kind++) {
    g_autoptr (WyrmDocument) document = wyrm_template_new (kind);
    g_autoptr (GError) error = NULL;

    wyrm_document_validate (document, NULL, &error);
    g_assert_no_error (error);

    /* A sketch is kept only where the rows fall short of it, as in a flicker sprite's dim cells. */
    const WyrmFrame *frame = wyrm_sprite_frame (wyrm_document_sprite (document, 0), 0);

    g_assert_true (frame->sketch == NULL || frame->shape.n_fields > 1);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drawing/shapes", test_shapes);
  g_test_add_func ("/drawing/one-step", test_a_shape_follows_the_pointer_and_is_one_step);
  g_test_add_func ("/drawing/undo-mid-stroke", test_undo_in_the_middle_of_a_stroke_ends_it);
  g_test_add_func ("/drawing/sketch-is-kept", test_hidden_cells_return_when_there_is_room);
  g_test_add_func ("/drawing/direct-bits", test_direct_bits_slide_within_their_byte);
  g_test_add_func ("/drawing/shift", test_a_shift_stops_at_the_reach_of_hmove);
  g_test_add_func ("/drawing/lock", test_a_locked_player_stays);
  g_test_add_func ("/drawing/selection", test_a_moved_selection_wears_nothing_away);
  g_test_add_func ("/drawing/paste", test_paste_brings_its_swatches);
  g_test_add_func ("/drawing/rows", test_rows_come_and_go_in_every_frame);
  g_test_add_func ("/drawing/slant-and-ramp", test_slant_and_ramp);
  g_test_add_func ("/drawing/hidden-player", test_a_hidden_player_survives_the_eraser);
  g_test_add_func ("/drawing/one-player", test_a_bar_that_one_player_can_hold_takes_one);
  g_test_add_func ("/drawing/widen", test_a_row_widens_about_its_middle);
  g_test_add_func ("/drawing/undo-floats", test_undo_brings_back_what_floated);
  g_test_add_func ("/drawing/launch-point", test_a_launch_point_goes_with_its_cells);
  g_test_add_func ("/drawing/paste-frames", test_several_frames_paste_as_frames);
  g_test_add_func ("/drawing/stroke-stays", test_a_stroke_stays_in_its_frame);
  g_test_add_func ("/drawing/clashes", test_clashes_are_named);
  g_test_add_func ("/drawing/templates", test_templates_are_legal);
  return g_test_run ();
}
