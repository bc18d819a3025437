#include "wyrm-preview-tests.h"

#include "app/preview/wyrm-rom-loader.h"
#include "model/wyrm-error.h"
#include "tests/oracle/wyrm-oracle.h"
#include "tv/wyrm-phosphor.h"

#include <string.h>

typedef struct {
  WyrmEditor *editor;
  WyrmPreview *preview;
  WyrmRomState first;
} Fixture;

/* Counts its frames in $80 and those with the fire button down in $81, and jams on RESET. */
static const char counter[] = "Frame lda #2\n sta 0\n sta 2\n sta 2\n sta 2\n lda #0\n sta 0\n"
                              " inc $80\n bit $0C\n bmi Up\n inc $81\n"
                              "Up lda $282\n lsr\n bcs Well\n .byte 2\n"
                              "Well ldx #255\nLine sta 2\n dex\n bne Line\n jmp Frame\n";

static void
set_up (Fixture *f, gconstpointer spec)
{
  f->editor = wyrm_editor_new (wyrm_random_document (7, *(const WyrmRandomSpec *) spec));
  f->preview = wyrm_preview_new (f->editor);
  f->first = wyrm_rom_first_state (wyrm_preview_get_rom (f->preview, NULL));
}

static void
tear_down (Fixture *f, gconstpointer spec)
{
  g_assert_finalize_object (f->preview);
  g_assert_finalize_object (f->editor);
}

/* Compares the picture with the model's drawing of a frame, dx clocks from the middle. */
static void
assert_shows (Fixture *f, WyrmId frame, int dx)
{
  const WyrmDocument *document = wyrm_editor_get_document (f->editor);
  const WyrmSprite *sprite = wyrm_editor_get_sprite (f->editor);
  const WyrmVideoFrame *picture = &wyrm_preview_get_console (f->preview)->frame;
  const WyrmTv tv = wyrm_preview_get_settings (f->preview).tv;
  const int rows = wyrm_tv_info (tv)->rows;
  const WyrmPlacement placement = { .tv = tv,
                                    .field = MAX (wyrm_editor_get_cursor (f->editor)->field, 0),
                                    .x = f->first.x + dx,
                                    .y = f->first.y + (rows - 228) / 2 };
  g_autofree uint8_t *expected = g_malloc0 (rows * WYRM_SCREEN_WIDTH);

  wyrm_draw_on_screen (document, sprite, wyrm_sprite_find_frame (sprite, frame), &placement,
                       expected, rows);
  g_assert_cmpmem (picture->pixels, picture->rows * WYRM_SCREEN_WIDTH, expected,
                   rows * WYRM_SCREEN_WIDTH);
}

static void
pause_preview (Fixture *f)
{
  WyrmPreviewSettings settings = wyrm_preview_get_settings (f->preview);

  settings.paused = true;
  wyrm_preview_set_settings (f->preview, settings);
}

static void
test_plays_the_clip (Fixture *f, gconstpointer spec)
{
  const WyrmSprite *sprite = wyrm_editor_get_sprite (f->editor);
  WyrmPlayhead playhead = f->first.playhead;

  for (int i = 0; i < wyrm_clip_duration (wyrm_editor_get_clip (f->editor), WYRM_TV_NTSC) + 9;
       i++) {
    assert_shows (f, wyrm_playhead_step (&playhead, sprite)->frame, 0);
    wyrm_preview_run (f->preview, 1);
    wyrm_playhead_advance (&playhead, sprite, WYRM_TV_NTSC);
  }
}

static void
test_an_edit_shows_at_once_in_the_same_place (Fixture *f, gconstpointer spec)
{
  wyrm_preview_hold (f->preview, WYRM_INPUT_JOY0_RIGHT, TRUE);
  wyrm_preview_run (f->preview, 10);
  wyrm_preview_hold (f->preview, WYRM_INPUT_JOY0_RIGHT, FALSE);
  wyrm_preview_run (f->preview, 2);
  pause_preview (f);
  g_assert_cmpfloat (wyrm_preview_get_rate (f->preview), ==, 0);

  const int dx = wyrm_rom_read_state (wyrm_preview_get_rom (f->preview, NULL),
                                      wyrm_preview_get_console (f->preview)->ram)
                     .x -
                 f->first.x;
  const WyrmId frame = wyrm_editor_get_step (f->editor)->frame;

  g_assert_cmpint (dx, >, 0);
  wyrm_editor_begin (f->editor, "Erase");
  for (int y = 0; y < 8; y++) {
    WyrmSprite *sprite = wyrm_document_sprite (wyrm_editor_get_draft (f->editor), 0);

    wyrm_frame_edit_rows (wyrm_sprite_edit_frame (sprite, 0), 0, 0)[y].bits = 0;
    wyrm_editor_update (f->editor);
    assert_shows (f, frame, dx);
  }
  wyrm_editor_cancel (f->editor);
  assert_shows (f, frame, dx);
}

static void
test_the_standard_on_view_is_not_the_documents (Fixture *f, gconstpointer spec)
{
  wyrm_preview_set_settings (f->preview,
                             (WyrmPreviewSettings){ .tv = WYRM_TV_SECAM, .slow = true });
  g_assert_cmpint (wyrm_preview_get_console (f->preview)->frame.scanlines, ==, 312);
  g_assert_cmpfloat_with_epsilon (wyrm_preview_get_rate (f->preview), 50.0 / 8, 0.02);
  assert_shows (f, wyrm_editor_get_step (f->editor)->frame, 0);
  g_assert_false (wyrm_editor_is_modified (f->editor));

  wyrm_editor_begin (f->editor, "Standard")->tv = WYRM_TV_PAL60;
  wyrm_editor_commit (f->editor);
  g_assert_cmpint (wyrm_preview_get_settings (f->preview).tv, ==, WYRM_TV_PAL60);

  wyrm_editor_undo (f->editor);
  g_assert_cmpint (wyrm_preview_get_settings (f->preview).tv, ==, WYRM_TV_NTSC);
  assert_shows (f, wyrm_editor_get_step (f->editor)->frame, 0);
}

static void
test_paused_it_stays_with_the_cursor (Fixture *f, gconstpointer spec)
{
  WyrmCursor cursor = *wyrm_editor_get_cursor (f->editor);

  /* Raw flicker waits to be asked for. */
  g_assert_true (wyrm_preview_get_settings (f->preview).phosphor);
  pause_preview (f);
  cursor.step = 2;
  cursor.field = 1;
  wyrm_editor_set_cursor (f->editor, cursor);
  assert_shows (f, wyrm_editor_get_step (f->editor)->frame, 0);

  wyrm_preview_step (f->preview, FALSE);
  g_assert_cmpint (wyrm_editor_get_cursor (f->editor)->step, ==, 1);
  g_assert_cmpint (wyrm_editor_get_cursor (f->editor)->field, ==, 0);
  for (int i = 0; i < 40; i++) {
    assert_shows (f, wyrm_editor_get_step (f->editor)->frame, 0);
    wyrm_preview_step (f->preview, i >= 20);
  }
  g_assert_cmpint (wyrm_editor_get_cursor (f->editor)->step, ==, 1);
}

/* Assembles a 4K program that starts at its first line and, if it runs, opens it as a game. */
static gboolean
open_program (Fixture *f, const char *program, GError **error)
{
  g_autofree char *source =
      g_strconcat (" processor 6502\n org $F000\n", program, " org $FFFC\n .word $F000, 0\n", NULL);
  g_autoptr (GBytes) rom = wyrm_oracle_assemble (source, NULL, error);
  WyrmTv tv;

  g_assert_nonnull (rom);
  if (!wyrm_rom_loader_probe (rom, "game.bin", WYRM_CART_AUTO, &tv, error))
    return FALSE;
  g_assert_finalize_object (f->preview);
  f->preview = wyrm_preview_new_for_game (f->editor);
  wyrm_preview_open_game (f->preview, rom, "game.bin", WYRM_CART_AUTO, tv);
  return TRUE;
}

static void
test_a_rom_rewinds_through_its_inputs (Fixture *f, gconstpointer spec)
{
  g_assert_true (open_program (f, counter, NULL));

  const uint8_t *ram = wyrm_preview_get_console (f->preview)->ram;

  wyrm_preview_run (f->preview, 50);

  const int start = ram[0];

  wyrm_preview_hold (f->preview, WYRM_INPUT_JOY0_FIRE, TRUE);
  wyrm_preview_run (f->preview, 20);
  wyrm_preview_hold (f->preview, WYRM_INPUT_JOY0_FIRE, FALSE);
  for (int left = 19; left >= 0; left--) {
    wyrm_preview_step (f->preview, FALSE);
    g_assert_cmpint (ram[0], ==, start + left);
    g_assert_cmpint (ram[1], ==, left);
  }
}

static void
test_bad_roms_are_named (Fixture *f, gconstpointer spec)
{
  const char *const programs[][2] = { { " .byte 2\n", "jams" }, { "Spin jmp Spin\n", "VSYNC" } };
  const GError *problem;

  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (open_program (f, programs[i][0], &error));
    g_assert_true (g_str_has_prefix (error->message, "game.bin: "));
    g_assert_nonnull (strstr (error->message, programs[i][1]));
  }

  g_assert_true (open_program (f, counter, NULL));
  wyrm_preview_tap (f->preview, WYRM_INPUT_RESET);
  wyrm_preview_get_rom (f->preview, &problem);
  g_assert_error (problem, WYRM_ERROR, WYRM_ERROR_MALFORMED);
  g_assert_cmpfloat (wyrm_preview_get_rate (f->preview), ==, 0);
}

void
add_driver_tests (void)
{
  static const WyrmRandomSpec small = { .shape = { 32, 16, 2, 1, WYRM_KIND_PLAYERS },
                                        .n_frames = 4 };
  static const WyrmRandomSpec flickering = { .shape = { 32, 16, 2, 2, WYRM_KIND_PLAYERS },
                                             .n_frames = 4 };
  static const WyrmRandomSpec over_32k = { .shape = { 40, 96, 2, 1, WYRM_KIND_PLAYERS },
                                           .n_frames = 100 };
  static const struct {
    const char *path;
    const WyrmRandomSpec *spec;
    void (*test) (Fixture *, gconstpointer);
  } tests[] = {
    { "/preview/plays", &small, test_plays_the_clip },
    { "/preview/plays-beyond-32k", &over_32k, test_plays_the_clip },
    { "/preview/edit", &small, test_an_edit_shows_at_once_in_the_same_place },
    { "/preview/standard", &small, test_the_standard_on_view_is_not_the_documents },
    { "/preview/paused", &flickering, test_paused_it_stays_with_the_cursor },
    { "/preview/rewind", &small, test_a_rom_rewinds_through_its_inputs },
    { "/preview/bad-roms", &small, test_bad_roms_are_named },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, tests[i].spec, set_up, tests[i].test, tear_down);
}
