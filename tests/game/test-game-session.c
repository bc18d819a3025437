/* The running game, as a window drives it, and Capture. */
#include "app/capture/wyrm-capture.h"
#include "app/game/wyrm-game.h"
#include "app/workspace/wyrm-transaction.h"
#include "export/wyrm-export.h"
#include "model/wyrm-io.h"
#include "tests/support/wyrm-random.h"

#include <glib/gstdio.h>

enum { MOTH_X = 46, MOTH_ROW = 106, TOP_COLOR = 0x64 };

typedef struct {
  char *folder, *source, *art;
  WyrmEditor *editor;
  WyrmGame *game;
} Fixture;

static char *
copy_example (const char *folder, const char *name)
{
  g_autofree char *from = g_test_build_filename (G_TEST_DIST, "data/examples/moth", name, NULL);
  g_autoptr (GBytes) contents = wyrm_io_read (from, NULL);
  char *path = g_build_filename (folder, name, NULL);

  g_assert_true (wyrm_io_write (path, contents, NULL));
  return path;
}

static void
wait_for (WyrmGame *game, WyrmGameState state)
{
  while (wyrm_game_get_state (game) != state)
    g_main_context_iteration (NULL, TRUE);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = g_dir_make_tmp ("wyrm-test-XXXXXX", NULL);
  fixture->source = copy_example (fixture->folder, "moth.asm");
  fixture->art = copy_example (fixture->folder, "art.asm");
  fixture->editor = wyrm_editor_new (wyrm_example_document ("dolphin"));
  fixture->game = wyrm_game_new (fixture->editor);
  wyrm_game_open (fixture->game, fixture->source);
  wait_for (fixture->game, WYRM_GAME_READY);
  wyrm_preview_run (wyrm_game_get_preview (fixture->game), 19);
  g_assert_true (wyrm_game_take_at (fixture->game, MOTH_X, MOTH_ROW, NULL));
  g_assert_cmpstr (wyrm_editor_get_sprite (fixture->editor)->name, ==, "MothUp");
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  wait_for (fixture->game, WYRM_GAME_READY);
  g_object_unref (fixture->game);
  g_object_unref (fixture->editor);
  g_remove (fixture->source);
  g_remove (fixture->art);
  g_assert_cmpint (g_rmdir (fixture->folder), ==, 0);
  g_free (fixture->source);
  g_free (fixture->art);
  g_free (fixture->folder);
}

static void
paint_top_row (Fixture *fixture, uint8_t bits)
{
  WyrmTransaction edit = wyrm_transaction_begin_for_editor (fixture->editor, "Paint");

  wyrm_sprite_edit_frame (edit.sprite, 0)->rows[0].bits = bits;
  g_assert_true (wyrm_transaction_finish (&edit));
}

/* The pixels of a colour on the first row of the picture that has any. */
static int
count_first_row (Fixture *fixture, uint8_t color)
{
  const uint8_t *pixels =
      wyrm_preview_get_console (wyrm_game_get_preview (fixture->game))->frame.pixels;
  const uint8_t *first = memchr (pixels, color, WYRM_VIDEO_WIDTH * WYRM_VIDEO_MAX_ROWS);
  int count = 0;

  for (int i = 0; first != NULL && i < WYRM_VIDEO_WIDTH / 2; i++)
    count += first[i] == color;
  return count;
}

static bool
art_has (Fixture *fixture, const char *text)
{
  g_autofree char *art = NULL;

  g_assert_true (g_file_get_contents (fixture->art, &art, NULL, NULL));
  return strstr (art, text) != NULL;
}

static void
edit_art (Fixture *fixture, const char *old, const char *new)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (fixture->art, &text, NULL, NULL));

  g_autoptr (GString) art = g_string_new (text);

  g_assert_cmpuint (g_string_replace (art, old, new, 1), ==, 1);
  g_assert_true (g_file_set_contents (fixture->art, art->str, -1, NULL));
  wait_for (fixture->game, WYRM_GAME_BUILDING);
}

static void
write_back (Fixture *fixture)
{
  g_autoptr (WyrmWriteBack) write = wyrm_game_begin_write_back (fixture->game);
  g_autoptr (GError) error = NULL;

  if (wyrm_write_back_prepare (write, NULL, &error))
    wyrm_write_back_apply (write, NULL, &error);
  g_assert_no_error (error);
  wyrm_game_finish_write_back (fixture->game, write);
  wait_for (fixture->game, WYRM_GAME_READY);
}

static void
test_paint_write_back_and_undo (Fixture *fixture, gconstpointer data)
{
  WyrmPreview *preview = wyrm_game_get_preview (fixture->game);

  g_assert_cmpint (count_first_row (fixture, TOP_COLOR), ==, 4);
  paint_top_row (fixture, 0xF8);
  wyrm_preview_step (preview, TRUE);
  g_assert_cmpint (count_first_row (fixture, TOP_COLOR), ==, 10);

  const uint32_t number = wyrm_preview_get_console (preview)->frame.number;

  /* While it is paused, the same frame is drawn again. */
  paint_top_row (fixture, 0xFC);
  g_assert_cmpint (count_first_row (fixture, TOP_COLOR), ==, 12);
  write_back (fixture);
  g_assert_true (art_has (fixture, "%11111100 ; |XXXXXX  |\n\nMothLevel"));
  g_assert_cmpuint (wyrm_preview_get_console (preview)->frame.number, ==, number);

  for (int i = 0; i < 3; i++)
    wyrm_editor_undo (fixture->editor);
  g_assert_cmpint (count_first_row (fixture, TOP_COLOR), ==, 4);
  write_back (fixture);
  g_assert_true (art_has (fixture, "%11000000 ; |XX      |\n\nMothLevel"));
}

static void
test_the_source_changes (Fixture *fixture, gconstpointer data)
{
  edit_art (fixture, "%11000000", "%11000000 +");
  wait_for (fixture->game, WYRM_GAME_FAILED);
  g_assert_nonnull (strstr (wyrm_game_get_problem (fixture->game)->message, "art.asm:19: "));
  g_assert_null (wyrm_game_begin_write_back (fixture->game));

  edit_art (fixture, "%11000000 +", "%11100000");
  wait_for (fixture->game, WYRM_GAME_READY);
  g_assert_cmphex (wyrm_editor_get_frame (fixture->editor)->rows[0].bits, ==, 0xE0);

  paint_top_row (fixture, 0x18);
  edit_art (fixture, "%11100000", "%10000001");
  wait_for (fixture->game, WYRM_GAME_READY);
  g_assert_cmpuint (wyrm_game_get_patch (fixture->game)->conflicts->len, ==, 1);
  wyrm_game_resolve (fixture->game, WYRM_KEEP_DOCUMENT);
  g_assert_cmpuint (wyrm_game_get_patch (fixture->game)->conflicts->len, ==, 0);
  g_assert_cmpint (wyrm_game_get_patch (fixture->game)->n_bytes, ==, 1);
}

/* The game sets its background once, as it starts. */
static void
test_a_colour_in_the_tia_follows (Fixture *fixture, gconstpointer data)
{
  const GPtrArray *finds = wyrm_game_get_finds (fixture->game);

  g_assert_cmpuint (finds->len, ==, 3);
  g_assert_true (wyrm_game_take (fixture->game, finds->pdata[2], NULL));

  WyrmTransaction edit = wyrm_transaction_begin_for_editor (fixture->editor, "Recolour");
  const WyrmSwatchId id = wyrm_frame_background (wyrm_sprite_frame (edit.sprite, 0), 0);

  wyrm_document_find_swatch (edit.document, id)->color.value[WYRM_ENCODING_NTSC] = 0x52;
  g_assert_true (wyrm_transaction_finish (&edit));
  wyrm_preview_run (wyrm_game_get_preview (fixture->game), 1);
  g_assert_cmpint (count_first_row (fixture, 0x52), >, 0);
  g_assert_cmpint (count_first_row (fixture, 0x90), ==, 0);
}

static void
test_sharers_and_second_click (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GArray) sharers = wyrm_game_list_sharers (fixture->game);

  /* The moth's other three frames take the same colours. */
  g_assert_cmpuint (sharers->len, ==, 3);
  g_assert_true (g_array_index (sharers, WyrmSharer, 0).shares_colors);
  g_assert_false (g_array_index (sharers, WyrmSharer, 0).shares_pixels);
  g_assert_true (wyrm_game_take_at (fixture->game, MOTH_X, MOTH_ROW, NULL));
  g_assert_cmpuint (wyrm_editor_get_document (fixture->editor)->sprites->len, ==, 2);
  g_assert_false (wyrm_game_take_at (fixture->game, 80, 30, NULL));
}

static void
test_tracking_changes_nothing (void)
{
  g_autoptr (WyrmDocument) dragon = wyrm_example_document ("dragon");
  g_autoptr (GBytes) rom =
      wyrm_export (dragon, &(WyrmExportOptions){ .format = WYRM_FORMAT_ROM }, NULL);
  g_autofree WyrmConsole *consoles = g_new (WyrmConsole, 2);
  g_autofree WyrmTrace *trace = g_new0 (WyrmTrace, 1);

  for (int i = 0; i < 2; i++) {
    wyrm_console_load (&consoles[i], g_bytes_get_data (rom, NULL), g_bytes_get_size (rom),
                       &(WyrmConsoleOptions){ .tracking = i });
    consoles[i].inputs = WYRM_INPUT_JOY0_LEFT | WYRM_INPUT_JOY0_FIRE;
    for (int frame = 0; frame < 60; frame++)
      wyrm_console_run_frame (&consoles[i], i ? trace : NULL);
  }
  g_assert_cmpmem (&consoles[0], offsetof (WyrmConsole, cpu), &consoles[1],
                   offsetof (WyrmConsole, cpu));
}

static WyrmSprite *
capture (WyrmDocument *document, const char *name, WyrmRect box, bool follows,
         const char **omission)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "tests/game/roms", name, NULL);
  g_autoptr (WyrmBuild) build = wyrm_build_new (path, &(WyrmGameSetup){ 0 }, NULL, NULL, NULL);
  g_autofree WyrmConsole *console = g_new (WyrmConsole, 1);
  g_autofree WyrmTrace *trace = g_new0 (WyrmTrace, 1);

  wyrm_console_load (console, g_bytes_get_data (build->image, NULL),
                     g_bytes_get_size (build->image), NULL);
  for (int frame = 0; frame < 4; frame++)
    wyrm_console_run_frame (console, trace);

  g_autoptr (WyrmPlayerRecording) recording =
      wyrm_player_recording_new (console, trace, box, 24, follows);
  g_autoptr (GError) error = NULL;
  WyrmSprite *sprite = wyrm_capture (document, recording, WYRM_TV_NTSC, name, &error);

  g_assert_no_error (error);
  g_bytes_unref (wyrm_export (
      document, &(WyrmExportOptions){ .format = WYRM_FORMAT_ROM, .sprite = sprite->id }, &error));
  g_assert_no_error (error);
  *omission = wyrm_capture_omission (recording);
  return sprite;
}

static void
test_capture (void)
{
  const WyrmRect box = { 45, 70, 70, 20 };
  g_autoptr (WyrmDocument) document = wyrm_document_new ();
  const char *omission;
  const WyrmSprite *sprite = capture (document, "copies.asm", box, false, &omission);

  g_assert_cmpint (sprite->shape.width, ==, 48);
  g_assert_cmpint (sprite->rules.copies, ==, WYRM_COPIES_THREE_CLOSE);
  g_assert_null (omission);
  capture (document, "missile-part.asm", box, false, &omission);
  g_assert_nonnull (strstr (omission, "missile"));
  g_assert_true (capture (document, "width-change.asm", box, false, &omission)->free_widths);

  sprite = capture (document, "follow-bob.asm", (WyrmRect){ 45, 66, 30, 36 }, true, &omission);
  g_assert_cmpuint (sprite->frames->len, ==, 2);
  g_assert_cmphex (wyrm_sprite_frame (sprite, 0)->rows[0].bits, ==, 0xFF);
  g_assert_cmphex (wyrm_sprite_frame (sprite, 1)->rows[0].bits, ==, 0xFF);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/game/paint", Fixture, NULL, set_up, test_paint_write_back_and_undo, tear_down);
  g_test_add ("/game/source-changes", Fixture, NULL, set_up, test_the_source_changes, tear_down);
  g_test_add ("/game/tia-follows", Fixture, NULL, set_up, test_a_colour_in_the_tia_follows,
              tear_down);
  g_test_add ("/game/sharers", Fixture, NULL, set_up, test_sharers_and_second_click, tear_down);
  g_test_add_func ("/game/tracking", test_tracking_changes_nothing);
  g_test_add_func ("/game/capture", test_capture);
  return g_test_run ();
}
