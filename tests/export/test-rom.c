/* How the test ROM plays, how a preview keeps it running across edits, and what is refused. */
#include "model/wyrm-error.h"
#include "tests/support/wyrm-sprite-rom-fixture.h"

#include <stdlib.h>

static WyrmDocument *
small_document (int n_frames)
{
  return wyrm_random_document (
      7, (WyrmRandomSpec){ .shape = { 24, 10, 2, .n_fields = 1 }, n_frames, 1, 2 });
}

static void
assert_same_playhead (WyrmPlayhead actual, WyrmPlayhead expected)
{
  g_assert_cmpuint (actual.clip, ==, expected.clip);
  g_assert_cmpint (actual.position, ==, expected.position);
  g_assert_cmpint (actual.age, ==, expected.age);
}

/* Runs frames beside the model's own playback, relinking as a preview would. */
static void
assert_plays (WyrmSpriteRomFixture *fixture, WyrmPlayhead expected, int n_frames)
{
  for (int i = 0; i < n_frames; i++) {
    const WyrmRomState state = wyrm_sprite_rom_fixture_state (fixture);

    assert_same_playhead (state.playhead, expected);
    if (!wyrm_rom_covers (fixture->rom, &state.playhead))
      wyrm_sprite_rom_fixture_relink (fixture, fixture->document, &state);
    wyrm_sprite_rom_fixture_run (fixture, 0);
    wyrm_playhead_advance (&expected, wyrm_document_sprite (fixture->document, 0), fixture->tv);
  }
}

static void
test_power_on (void)
{
  g_autoptr (WyrmDocument) document = small_document (2);
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });
  const WyrmRomState state = wyrm_sprite_rom_fixture_state (fixture),
                     first = wyrm_rom_first_state (fixture->rom);

  /* 24 clocks in the middle of 160, and 10 rows in the middle of the 192 from row 17. */
  g_assert_cmpint (state.x - sprite->origin_x, ==, 68);
  g_assert_cmpint (state.y - sprite->origin_y, ==, 108);
  g_assert_false (state.facing_left || state.upside_down || state.paused);
  assert_same_playhead (state.playhead, (WyrmPlayhead){ .clip = wyrm_sprite_clip (sprite, 0)->id });
  g_assert_true (first.x == state.x && first.y == state.y);
}

static void
test_clip_modes (void)
{
  for (int n = 0; n < 8; n++) {
    g_autoptr (WyrmDocument) document = small_document (3);
    WyrmSprite *sprite = wyrm_document_sprite (document, 0);
    WyrmClip *clip = wyrm_sprite_clip (sprite, 0);

    clip->mode = n / 2;
    clip->next = clip->mode == WYRM_CLIP_NEXT ? wyrm_sprite_clip (sprite, 1)->id : 0;
    wyrm_clip_step (clip, 1)->hold_50hz = 5;
    wyrm_clip_step (clip, 1)->flip_h = true;
    wyrm_clip_step (clip, 2)->flip_v = true;

    g_autoptr (WyrmSpriteRomFixture) fixture = wyrm_sprite_rom_fixture_new (
        document, (WyrmRomOptions){ .tv = n % 2 ? WYRM_TV_PAL : WYRM_TV_PAL60 });

    assert_plays (fixture, (WyrmPlayhead){ .clip = clip->id }, 30);
  }
}

static void
test_longest_clip_and_most_clips (void)
{
  g_autoptr (WyrmDocument) document = small_document (5);
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  WyrmClip *clip = wyrm_sprite_clip (sprite, 0);

  while (clip->steps->len < WYRM_MAX_STEPS)
    wyrm_clip_add_step (clip, wyrm_sprite_frame (sprite, clip->steps->len % 5)->id, 1);
  while (sprite->clips->len < WYRM_MAX_CLIPS)
    wyrm_clip_add_step (wyrm_sprite_add_clip (sprite, "more"), wyrm_sprite_frame (sprite, 0)->id,
                        9);

  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });
  WyrmRomState state = wyrm_sprite_rom_fixture_state (fixture);

  state.playhead.position = WYRM_MAX_STEPS - 100;
  wyrm_rom_write_state (fixture->rom, &state, fixture->console.ram);
  assert_plays (fixture, state.playhead, 120);

  state.playhead = (WyrmPlayhead){ .clip = wyrm_sprite_clip (sprite, WYRM_MAX_CLIPS - 2)->id };
  wyrm_sprite_rom_fixture_show (fixture, &state);
  wyrm_sprite_rom_fixture_run (fixture, WYRM_INPUT_SELECT);
  wyrm_sprite_rom_fixture_run (fixture, WYRM_INPUT_SELECT);
  assert_same_playhead (
      wyrm_sprite_rom_fixture_state (fixture).playhead,
      (WyrmPlayhead){ .clip = wyrm_sprite_clip (sprite, WYRM_MAX_CLIPS - 1)->id, 0, 1 });
  wyrm_sprite_rom_fixture_run (fixture, 0);
  wyrm_sprite_rom_fixture_run (fixture, WYRM_INPUT_SELECT);
  assert_same_playhead (wyrm_sprite_rom_fixture_state (fixture).playhead,
                        (WyrmPlayhead){ .clip = clip->id });
}

static WyrmRomState
hold (WyrmSpriteRomFixture *fixture, uint32_t inputs, int n_frames)
{
  for (int i = 0; i < n_frames; i++)
    wyrm_sprite_rom_fixture_run (fixture, inputs);
  return wyrm_sprite_rom_fixture_state (fixture);
}

static int
top_row (const WyrmSpriteRomFixture *fixture, WyrmRomState state)
{
  WyrmPlacement placement;

  wyrm_rom_placement (fixture->rom, &state, &placement);
  return placement.y - wyrm_document_sprite (fixture->document, 0)->origin_y;
}

static void
test_controls (void)
{
  g_autoptr (WyrmDocument) document = small_document (2);
  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });
  const WyrmRomState first = wyrm_sprite_rom_fixture_state (fixture);
  WyrmRomState state = hold (fixture, WYRM_INPUT_JOY0_LEFT | WYRM_INPUT_JOY0_UP, 110);

  g_assert_cmpint (state.x, ==, first.x - 110 + 160);
  g_assert_cmpint (top_row (fixture, state), ==, 17);
  g_assert_true (hold (fixture, 0, 1).facing_left);

  state = hold (fixture, WYRM_INPUT_JOY0_RIGHT | WYRM_INPUT_JOY0_DOWN, 190);
  g_assert_cmpint (state.x, ==, (first.x + 80) % 160);
  g_assert_cmpint (top_row (fixture, state) + 10, ==, 17 + 192);
  g_assert_false (state.facing_left);

  g_assert_true (hold (fixture, WYRM_INPUT_LEFT_A, 2).upside_down);
  g_assert_false (hold (fixture, 0, 2).upside_down);
  state = hold (fixture, WYRM_INPUT_RESET, 1);
  g_assert_true (state.x == first.x && state.y == first.y);
}

static void
test_any_inputs_keep_the_frame (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (WyrmTv tv = 0; tv < WYRM_N_TVS; tv++) {
    g_autoptr (WyrmDocument) document = wyrm_sprite_rom_fixture_widths_document (
        tv, (WyrmRandomSpec){ .shape = { 40, 90, 2, .n_fields = 2 }, 1, 1 + (int) tv / 2 });
    g_autoptr (WyrmSpriteRomFixture) fixture =
        wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ .tv = tv });

    for (int i = 0; i < 40; i++)
      wyrm_sprite_rom_fixture_run (fixture, g_rand_int (rand));
  }
}

static void
test_pause_holds_the_step_but_not_the_field (void)
{
  g_autoptr (WyrmDocument) document =
      wyrm_random_document (3, (WyrmRandomSpec){ .shape = { 30, 9, 2, .n_fields = 2 } });
  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });
  WyrmRomState state = wyrm_sprite_rom_fixture_state (fixture);

  state.paused = true;
  wyrm_sprite_rom_fixture_show (fixture, &state);
  assert_same_playhead (hold (fixture, 0, 6).playhead, state.playhead);
  g_assert_cmpint (wyrm_sprite_rom_fixture_state (fixture).field, !=, state.field);
}

static void
test_relink_across_kernels_and_cartridges (void)
{
  g_autoptr (GPtrArray) documents =
      g_ptr_array_new_with_free_func ((GDestroyNotify) wyrm_document_free);

  for (int n = 0; n < 16; n++) {
    const WyrmRandomSpec spec = { .shape = { 40, 40, 1 + n / 2 % 2, .n_fields = 1 },
                                  n % 3 ? 2 : 12,
                                  1 + n / 4 % 2 };

    g_ptr_array_add (documents, (n + n / 8) % 2 ? wyrm_sprite_rom_fixture_widths_document (n, spec)
                                                : wyrm_random_document (n, spec));
  }

  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (documents->pdata[0], (WyrmRomOptions){ 0 });
  const int first_x = wyrm_sprite_rom_fixture_state (fixture).x;

  for (int n = 1; n <= 32; n++) {
    const WyrmRomState state = wyrm_sprite_rom_fixture_state (fixture);

    wyrm_sprite_rom_fixture_relink (fixture, documents->pdata[n * 3 % 16], &state);
    g_assert_cmpint (hold (fixture, WYRM_INPUT_JOY0_RIGHT, 2).x, ==, (first_x + 2 * n) % 160);
  }
}

static int
bytes_too_many (const WyrmDocument *document)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (wyrm_export (document, &(WyrmExportOptions){ .format = WYRM_FORMAT_ROM }, &error));
  g_assert_error (error, WYRM_ERROR, WYRM_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, " bytes too many"));
  return (int) strtol (strpbrk (error->message, "0123456789"), NULL, 10);
}

static void
test_beyond_32k (void)
{
  g_autoptr (WyrmDocument) document =
      wyrm_random_document (5, (WyrmRandomSpec){ .shape = { 48, 44, 2, .n_fields = 1 }, 100, 1 });
  g_autoptr (WyrmDocument) larger =
      wyrm_random_document (5, (WyrmRandomSpec){ .shape = { 48, 44, 2, .n_fields = 1 }, 110, 1 });
  const int more = bytes_too_many (larger) - bytes_too_many (document);

  /* Ten frames of 352 bytes, with a record of 27 and a step of 4, less what overlaps or fits gaps.
   */
  g_assert_cmpint (more, >, 3300);
  g_assert_cmpint (more, <, 3900);
}

static void
test_preview_of_a_sprite_beyond_32k (void)
{
  const WyrmRandomSpec largest = { .shape = { 160, 192, 2, .n_fields = 2 }, 4, 1 };
  WyrmDocument *documents[] = {
    wyrm_random_document (
        5, (WyrmRandomSpec){ .shape = { 16, 8, 2, .n_fields = 1 }, WYRM_MAX_FRAMES, 1 }),
    wyrm_sprite_rom_fixture_widths_document (5, largest),
  };

  for (int i = 0; i < 2; i++) {
    g_autoptr (WyrmDocument) document = documents[i];
    const WyrmClip *clip = wyrm_sprite_clip (wyrm_document_sprite (document, 0), 0);
    const WyrmPlayhead around = { .clip = clip->id, MAX ((int) clip->steps->len - 20, 0) };
    g_autoptr (WyrmSpriteRomFixture) fixture =
        wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ .around = &around });

    g_assert_error (fixture->rom->shortfall, WYRM_ERROR, WYRM_ERROR_LIMIT);
    g_assert_cmpint (bytes_too_many (document), >, 0);
    wyrm_rom_write_state (fixture->rom, &(WyrmRomState){ .playhead = around },
                          fixture->console.ram);
    assert_plays (fixture, around, i == 0 ? 150 : 10);
  }
}

static void
test_frame_that_cannot_be_mirrored (void)
{
  g_autoptr (WyrmDocument) document =
      wyrm_random_document (1, (WyrmRandomSpec){ .shape = { 48, 2, 1, .n_fields = 1 }, 1, 1 });
  WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  WyrmRow *rows = wyrm_frame_edit_rows (wyrm_sprite_edit_frame (sprite, 0), 0, 0);
  g_autoptr (GError) error = NULL;

  rows[0] = (WyrmRow){ .left = 8, .bits = 0xFF, .width = 1, .swatch = 1 };
  rows[1] = (WyrmRow){ .left = 8, .bits = 0xFF, .width = 4, .swatch = 1 };
  g_assert_null (wyrm_rom_link (document, sprite, &(WyrmRomOptions){ 0 }, &error));
  g_assert_error (error, WYRM_ERROR, WYRM_ERROR_IMPOSSIBLE);
  g_assert_nonnull (strstr (error->message, "frame 1: row 2 of P0"));

  g_autoptr (WyrmSpriteRomFixture) fixture =
      wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ .around = &(WyrmPlayhead){ 0 } });

  g_assert_false (fixture->rom->flips);
  g_assert_cmpstr (fixture->rom->shortfall->message, ==, error->message);
  hold (fixture, WYRM_INPUT_JOY0_LEFT, 3);
}

/* The figure in the status bar is the cycle on which the busiest line reaches its WSYNC. */
static void
test_cycles_per_line (void)
{
  g_autofree WyrmTrace *trace = g_new (WyrmTrace, 1);

  for (int n = 0; n < 3; n++) {
    const WyrmRandomSpec spec = { .shape = { 40, 20, 1 + n % 2, .n_fields = 1 }, 1, 1 };
    g_autoptr (WyrmDocument) document =
        n == 2 ? wyrm_sprite_rom_fixture_widths_document (1, spec) : wyrm_random_document (1, spec);
    g_autoptr (WyrmSpriteRomFixture) fixture =
        wyrm_sprite_rom_fixture_new (document, (WyrmRomOptions){ 0 });
    int busiest = 0;

    hold (fixture, WYRM_INPUT_LEFT_A, 1);
    wyrm_console_run_frame (&fixture->console, trace);
    for (int i = 0; i < trace->n_writes; i++) {
      const WyrmTraceWrite write = trace->writes[i];

      if (write.reg == 0x02 && write.scanline > 130 && write.scanline < 140)
        busiest = MAX (busiest, write.cycle);
    }
    g_assert_cmpint (busiest, ==, fixture->rom->cycles_per_line);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rom/power-on", test_power_on);
  g_test_add_func ("/rom/clip-modes", test_clip_modes);
  g_test_add_func ("/rom/longest-clip-and-most-clips", test_longest_clip_and_most_clips);
  g_test_add_func ("/rom/controls", test_controls);
  g_test_add_func ("/rom/any-inputs", test_any_inputs_keep_the_frame);
  g_test_add_func ("/rom/pause", test_pause_holds_the_step_but_not_the_field);
  g_test_add_func ("/rom/relink", test_relink_across_kernels_and_cartridges);
  g_test_add_func ("/rom/beyond-32k", test_beyond_32k);
  g_test_add_func ("/rom/preview-beyond-32k", test_preview_of_a_sprite_beyond_32k);
  g_test_add_func ("/rom/no-mirror", test_frame_that_cannot_be_mirrored);
  g_test_add_func ("/rom/cycles-per-line", test_cycles_per_line);
  return g_test_run ();
}
