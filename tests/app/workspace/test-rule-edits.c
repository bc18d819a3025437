/* Editing under a sprite's rules, and in each kind. The swatches are 1 red, 2 yellow, 3 green. */
#include "app/workspace/wyrm-clipboard-data.h"
#include "app/workspace/wyrm-status-text.h"
#include "edit/wyrm-loss.h"
#include "edit/wyrm-sprite-settings.h"
#include "edit/wyrm-template.h"
#include "export/wyrm-export.h"
#include "tests/support/wyrm-workspace-fixture.h"

#define run wyrm_workspace_fixture_run
#define drag wyrm_workspace_fixture_drag

static void
dot (WyrmWorkspaceFixture *fixture, int x, int y)
{
  drag (fixture, WYRM_TOOL_PENCIL, x, y, x, y);
}

static WyrmSpriteSettings
settings_of (WyrmWorkspaceFixture *fixture)
{
  return wyrm_sprite_settings_get (wyrm_editor_get_sprite (fixture->editor));
}

static gboolean
apply (WyrmWorkspaceFixture *fixture, WyrmSpriteSettings settings, bool keeps_size)
{
  WyrmTransaction edit = wyrm_transaction_begin (fixture->workspace, "Settings");

  wyrm_sprite_settings_apply (edit.sprite, settings, keeps_size, NULL, NULL, &edit.error);
  return wyrm_transaction_finish (&edit);
}

static void
set_rules (WyrmWorkspaceFixture *fixture, const char *rules)
{
  WyrmSpriteSettings settings = settings_of (fixture);
  unsigned given = 0;

  g_assert_true (wyrm_rules_parse (&settings.rules, &given, rules, NULL));
  g_assert_true (apply (fixture, settings, false));
}

static WyrmWorkspaceFixture *
blank (WyrmKind kind, int width, int height, int n_players, int pixel_width, const char *rules)
{
  WyrmWorkspaceFixture *fixture = wyrm_workspace_fixture_new_blank (
      (WyrmShape){ width, height, n_players, 1, kind }, pixel_width);

  set_rules (fixture, rules);
  return fixture;
}

static WyrmWorkspaceFixture *
plain (int pixel_width, int height)
{
  return blank (WYRM_KIND_PLAYERS, 8 * pixel_width, height, 1, pixel_width,
                "shifts=none,widths=one");
}

static const WyrmFrame *
frame_of (WyrmWorkspaceFixture *fixture)
{
  return wyrm_editor_get_frame (fixture->editor);
}

static const WyrmRow *
rows_of (WyrmWorkspaceFixture *fixture, int player)
{
  return wyrm_frame_rows (frame_of (fixture), 0, player);
}

static void
assert_status (WyrmWorkspaceFixture *fixture, int x, int y, const char *expected)
{
  wyrm_workspace_set_pointer (fixture->workspace, &(WyrmPoint){ x, y });

  g_autofree char *text = wyrm_status_text_on_pointer (fixture->workspace);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_tools_work_in_whole_pixels (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = plain (2, 3);

  run (fixture, "narrower-nib");
  drag (fixture, WYRM_TOOL_LINE, 1, 0, 4, 2);
  wyrm_assert_picture (fixture, "11.............. ..11............ ....11..........");
  run (fixture, "nudge-right");
  wyrm_assert_picture (fixture, "..11............ ....11.......... ......11........");
  drag (fixture, WYRM_TOOL_SELECT, 3, 0, 4, 1);
  run (fixture, "nudge-left deselect flip-h");
  wyrm_assert_picture (fixture, "..............11 ............11.. ........11......");
  g_assert_null (frame_of (fixture)->sketch);
  g_assert_cmphex (rows_of (fixture, 0)[2].bits, ==, 0x08);

  drag (fixture, WYRM_TOOL_SHIFT_ROW, 8, 2, 6, 2);
  g_assert_nonnull (strstr (fixture->notice, "do not shift"));
}

static void
test_a_row_takes_the_ink (void)
{
  for (int direct = 0; direct < 2; direct++) {
    g_autoptr (WyrmWorkspaceFixture) fixture = plain (1, 2);

    run (fixture, direct ? "direct" : "grid");
    drag (fixture, WYRM_TOOL_RECTANGLE, 0, 0, 3, 1);
    run (fixture, "next-swatch");
    assert_status (
        fixture, 6, 1,
        "Pixel 7, row 2 · P0 $F0 · A row has one colour, so painting makes all of it “yellow”.");
    dot (fixture, 6, 1);
    wyrm_assert_picture (fixture, "1111.... 2222..2.");
    g_assert_null (frame_of (fixture)->sketch);

    set_rules (fixture, "colors=player");
    run (fixture, "next-swatch");
    dot (fixture, 7, 0);
    wyrm_assert_picture (fixture, "3333...3 3333..3.");
  }
}

static void
test_players_are_layers (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = blank (WYRM_KIND_PLAYERS, 8, 2, 2, 1, "colors=player");

  run (fixture, "next-swatch next-swatch");
  drag (fixture, WYRM_TOOL_RECTANGLE, 0, 0, 5, 1);
  run (fixture, "player=0");
  drag (fixture, WYRM_TOOL_PENCIL, 2, 0, 3, 0);
  wyrm_assert_picture (fixture, "331133.. 333333..");
  g_assert_cmpint (rows_of (fixture, 0)[1].bits, ==, 0);

  /* The body is whole under the wing, and can be changed there. */
  run (fixture, "into-player player=1");
  drag (fixture, WYRM_TOOL_ERASER, 3, 0, 4, 0);
  wyrm_assert_picture (fixture, "3311.3.. 333333..");
  run (fixture, "player=0");
  drag (fixture, WYRM_TOOL_ERASER, 0, 0, 7, 0);
  wyrm_assert_picture (fixture, "333..3.. 333333..");

  run (fixture, "player=1 next-swatch color-player lock-p1");
  dot (fixture, 7, 0);
  wyrm_assert_picture (fixture, "444..4.. 444444..");
  g_assert_cmpstr (fixture->notice, ==, "P1 is locked");
}

static void
test_pixel_width_keeps_the_bytes (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = plain (1, 1);
  WyrmSpriteSettings settings = settings_of (fixture);

  dot (fixture, 0, 0);
  drag (fixture, WYRM_TOOL_PENCIL, 6, 0, 7, 0);
  settings.pixel_width = 4;
  g_assert_true (apply (fixture, settings, false));
  wyrm_assert_picture (fixture, "1111....................11111111");
  g_assert_cmpint (wyrm_editor_get_sprite (fixture->editor)->origin_x, ==, 16);

  settings.rules.copies = WYRM_COPIES_TWO_CLOSE;
  g_assert_false (apply (fixture, settings, false));
  settings.pixel_width = 1;
  g_assert_true (apply (fixture, settings, false));
  wyrm_assert_picture (fixture, "1.....11........1.....11");

  settings.rules.copies = WYRM_COPIES_ONE;
  settings.pixel_width = 2;
  g_assert_true (apply (fixture, settings, false));
  wyrm_assert_picture (fixture, "11..........1111");
  g_assert_cmphex (rows_of (fixture, 0)->bits, ==, 0x83);
}

static void
test_a_tighter_rule_keeps_what_it_loses (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = blank (WYRM_KIND_PLAYERS, 12, 2, 1, 1, "");
  int counts[WYRM_N_LOSSES];

  drag (fixture, WYRM_TOOL_PENCIL, 0, 0, 4, 0);
  run (fixture, "next-swatch");
  drag (fixture, WYRM_TOOL_PENCIL, 6, 1, 9, 1);
  set_rules (fixture, "shifts=none");
  g_assert_cmpint (wyrm_loss_count (frame_of (fixture), counts), ==, 2);
  g_assert_cmpint (counts[WYRM_LOSS_MISSING], ==, 2);
  set_rules (fixture, "shifts=rows");
  wyrm_assert_picture (fixture, "11111....... ......2222..");
}

static void
test_losses_are_told_apart (void)
{
  g_autoptr (WyrmFrame) frame = wyrm_frame_new ((WyrmShape){ 4, 1, 1, 1, WYRM_KIND_PLAYERS }, 1, 1);
  const WyrmCell sketch[] = { { 1, 1 }, { 0, 0 }, { 2, 2 }, { 1, 1 } };
  const WyrmLoss expected[] = { WYRM_LOSS_NONE, WYRM_LOSS_EXTRA, WYRM_LOSS_MISCOLORED,
                                WYRM_LOSS_MISSING };
  WyrmLoss losses[4];
  WyrmCell shown[4];

  frame->rows[0].bits = 0xE0;
  frame->sketch = g_memdup2 (sketch, sizeof sketch);
  wyrm_loss_of_row (frame, 0, losses, shown);
  g_assert_cmpmem (losses, sizeof losses, expected, sizeof expected);
}

static void
test_straightening_loses_no_pixel (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = blank (WYRM_KIND_PLAYERS, 12, 3, 1, 1, "");

  drag (fixture, WYRM_TOOL_RECTANGLE, 0, 0, 7, 1);
  drag (fixture, WYRM_TOOL_PENCIL, 8, 2, 9, 2);
  run (fixture, "straighten");
  wyrm_assert_picture (fixture, "11111111.... 11111111.... ......11....");
  for (int y = 0; y < 3; y++)
    g_assert_cmpint (rows_of (fixture, 0)[y].left, ==, 0);
}

static void
test_a_protected_cell_comes_first (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = blank (WYRM_KIND_PLAYERS, 12, 1, 1, 1, "");

  drag (fixture, WYRM_TOOL_PENCIL, 0, 0, 2, 0);
  dot (fixture, 11, 0);
  wyrm_assert_picture (fixture, "111.........");
  drag (fixture, WYRM_TOOL_PROTECT, 11, 0, 11, 0);
  wyrm_assert_picture (fixture, "...........1");
  run (fixture, "flip-h insert-rows");
  wyrm_assert_picture (fixture, "............ 1...........");
  run (fixture, "unprotect");
  wyrm_assert_picture (fixture, "............ .........111");
  g_assert_null (frame_of (fixture)->protection);
}

static void
test_painting_one_copy_paints_all (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture = plain (1, 2);

  set_rules (fixture, "copies=three-close");
  dot (fixture, 17, 0);
  wyrm_assert_picture (fixture, ".1...............1...............1...... "
                                "........................................");
  set_rules (fixture, "copies=rows");
  dot (fixture, 39, 1);
  run (fixture, "row-copies=2");
  drag (fixture, WYRM_TOOL_ERASER, 33, 0, 33, 0);
  dot (fixture, 32, 1);
  wyrm_assert_picture (fixture, "........................................ "
                                "1......1........................1......1");
  g_assert_null (frame_of (fixture)->sketch);
}

static void
assert_row (WyrmWorkspaceFixture *fixture, int y, uint64_t pixels, int swatch, int background)
{
  g_assert_cmphex (wyrm_frame_pixels (frame_of (fixture), y), ==, pixels);
  g_assert_true (pixels == 0 || rows_of (fixture, 0)[y].swatch == swatch);
  if (frame_of (fixture)->shape.kind == WYRM_KIND_PLAYFIELD)
    g_assert_cmpint (wyrm_frame_background (frame_of (fixture), y), ==, background);
}

static void
test_a_playfield_has_two_layers (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture =
      blank (WYRM_KIND_PLAYFIELD, 160, 2, 1, 4, "halves=mirror");

  dot (fixture, 6, 1);
  assert_row (fixture, 1, 0x4000000002, 1, 0);
  run (fixture, "next-swatch");
  drag (fixture, WYRM_TOOL_FILL, 80, 0, 80, 0);
  assert_row (fixture, 0, 0, 0, 2);
  assert_row (fixture, 1, 0x4000000002, 1, 2);

  run (fixture, "next-swatch");
  dot (fixture, 159, 1);
  assert_row (fixture, 1, 0xC000000003, 3, 2);
  drag (fixture, WYRM_TOOL_ERASER, 4, 1, 4, 1);
  assert_row (fixture, 1, 0x8000000001, 3, 2);

  run (fixture, "next-swatch player=1");
  dot (fixture, 50, 0);
  run (fixture, "player=0 nudge-up");
  assert_row (fixture, 0, 0x8000000001, 3, 4);
  assert_row (fixture, 1, 0, 0, 2);
  run (fixture, "add-frame");
  assert_row (fixture, 0, 0, 0, 4);
  g_assert_null (frame_of (fixture)->sketch);
}

static void
test_a_playfield_changes_its_rows_and_halves (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture =
      wyrm_workspace_fixture_new (wyrm_template_new_empty (WYRM_TEMPLATE_LANDSCAPE));
  WyrmSpriteSettings settings = settings_of (fixture);

  dot (fixture, 16, 1);
  settings.row_scanlines = 16;
  g_assert_false (apply (fixture, settings, false));
  settings.row_scanlines = 4;
  g_assert_true (apply (fixture, settings, true));
  g_assert_cmpint (frame_of (fixture)->shape.height, ==, 48);
  for (int y = 1; y <= 4; y++)
    assert_row (fixture, y, y == 2 || y == 3 ? 0x0800000000 : 0, 1, 0);

  set_rules (fixture, "halves=repeat");
  g_assert_cmpint (wyrm_loss_count (frame_of (fixture), NULL), ==, 2 * 4);

  g_autofree char *left = wyrm_status_text_on_cell (fixture->workspace, (WyrmPoint){ 16, 2 });
  g_autofree char *right = wyrm_status_text_on_cell (fixture->workspace, (WyrmPoint){ 96, 2 });

  g_assert_nonnull (strstr (left ? left : right, "half"));
  dot (fixture, 96, 2);
  assert_row (fixture, 2, 0x0800008000, 1, 0);
}

static void
test_a_fonts_digits_share_their_colors (void)
{
  g_autoptr (WyrmWorkspaceFixture) fixture =
      wyrm_workspace_fixture_new (wyrm_template_new_empty (WYRM_TEMPLATE_FONT));

  run (fixture, "last-frame");
  dot (fixture, 0, 0);
  run (fixture, "first-frame");
  assert_row (fixture, 0, 0x3C, 1, 0);
  assert_row (fixture, 1, 0x66, 4, 0);
}

static void
test_templates_suit_batari_basic (void)
{
  for (WyrmTemplate kind = 0; kind < WYRM_N_TEMPLATES; kind++) {
    g_autoptr (WyrmDocument) document = wyrm_template_new (kind);
    g_autoptr (GError) error = NULL;

    if ((kind < WYRM_TEMPLATE_PLAIN || kind > WYRM_TEMPLATE_COPIES) &&
        !g_str_has_prefix (wyrm_template_name (kind), "batari Basic"))
      continue;

    g_autoptr (GBytes) text =
        wyrm_export (document, &(WyrmExportOptions){ .format = WYRM_FORMAT_BASIC }, &error);

    g_assert_no_error (error);
    g_assert_nonnull (text);
  }
}

static void
test_a_playfields_background_stays_behind (void)
{
  g_autoptr (WyrmWorkspaceFixture) from =
      wyrm_workspace_fixture_new (wyrm_template_new (WYRM_TEMPLATE_LANDSCAPE));
  g_autoptr (WyrmWorkspaceFixture) to =
      wyrm_workspace_fixture_new (wyrm_template_new_empty (WYRM_TEMPLATE_LANDSCAPE));
  const WyrmTransaction source = wyrm_transaction_peek (from->workspace);
  g_autoptr (GBytes) copied = wyrm_clipboard_data_copy (&source);
  WyrmTransaction edit = wyrm_transaction_begin (to->workspace, "Paste");

  wyrm_clipboard_data_paste (&edit, copied);
  g_assert_true (wyrm_transaction_finish (&edit));
  for (int y = 0; y < frame_of (to)->shape.height; y++)
    assert_row (to, y, wyrm_frame_pixels (frame_of (from), y), rows_of (from, 0)[y].swatch, 0);

  /* Moving the hills leaves no hole in the sky. */
  run (from, "nudge-right nudge-right");
  g_assert_null (frame_of (from)->sketch);
  for (int y = 0; y < 20; y++)
    g_assert_cmpint (wyrm_frame_background (frame_of (from), y), ==, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rule-edits/whole-pixels", test_tools_work_in_whole_pixels);
  g_test_add_func ("/rule-edits/ink", test_a_row_takes_the_ink);
  g_test_add_func ("/rule-edits/layers", test_players_are_layers);
  g_test_add_func ("/rule-edits/pixel-width", test_pixel_width_keeps_the_bytes);
  g_test_add_func ("/rule-edits/tighten", test_a_tighter_rule_keeps_what_it_loses);
  g_test_add_func ("/rule-edits/losses", test_losses_are_told_apart);
  g_test_add_func ("/rule-edits/straighten", test_straightening_loses_no_pixel);
  g_test_add_func ("/rule-edits/protect", test_a_protected_cell_comes_first);
  g_test_add_func ("/rule-edits/copies", test_painting_one_copy_paints_all);
  g_test_add_func ("/rule-edits/playfield-layers", test_a_playfield_has_two_layers);
  g_test_add_func ("/rule-edits/playfield-rows", test_a_playfield_changes_its_rows_and_halves);
  g_test_add_func ("/rule-edits/font", test_a_fonts_digits_share_their_colors);
  g_test_add_func ("/rule-edits/playfield-paste", test_a_playfields_background_stays_behind);
  g_test_add_func ("/rule-edits/batari-basic", test_templates_suit_batari_basic);
  return g_test_run ();
}
