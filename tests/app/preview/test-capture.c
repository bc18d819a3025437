#include "wyrm-preview-tests.h"

#include "app/capture/wyrm-capture.h"
#include "model/wyrm-error.h"
#include "model/wyrm-validate.h"

#include <string.h>

enum { ROWS = 228, SIZE = ROWS * WYRM_SCREEN_WIDTH };

static const WyrmRect middle = { 20, 30, 120, 170 };

/* Records the document's test ROM from power-on. */
static WyrmPlayerRecording *
images (const WyrmDocument *document, WyrmRect box, int n_frames, uint32_t inputs)
{
  g_autoptr (WyrmEditor) editor = wyrm_editor_new (wyrm_document_copy (document));
  g_autoptr (WyrmPreview) plain = wyrm_preview_new (editor);
  g_autoptr (WyrmPreview) preview = wyrm_preview_new_tracing (plain);

  wyrm_preview_hold (preview, inputs, TRUE);
  wyrm_preview_run (preview, inputs != 0 ? 5 : 0);
  return wyrm_player_recording_new (wyrm_preview_get_console (preview),
                                    wyrm_preview_get_trace (preview), box, n_frames, inputs != 0);
}

/* The first clip's TV frames by direct drawing, without the blank that comes before all of them. */
static GBytes *
draw_clip (const WyrmDocument *document, int n_frames)
{
  const WyrmSprite *sprite = wyrm_document_sprite (document, 0);
  WyrmPlayhead playhead = { .clip = wyrm_sprite_clip (sprite, 0)->id };
  g_autofree uint8_t *screens = g_malloc0 (n_frames * SIZE);
  int first = 0, last = n_frames * SIZE - 1;

  for (int i = 0; i < n_frames; i++) {
    const WyrmStep *step = wyrm_playhead_step (&playhead, sprite);

    wyrm_draw_on_screen (document, sprite, wyrm_sprite_find_frame (sprite, step->frame),
                         &(WyrmPlacement){ .x = 80, .y = ROWS / 2 }, &screens[i * SIZE], ROWS);
    wyrm_playhead_advance (&playhead, sprite, WYRM_TV_NTSC);
  }
  while (screens[first] == 0)
    first++;
  while (screens[last] == 0)
    last--;
  return g_bytes_new (&screens[first], last + 1 - first);
}

static void
assert_round_trip (const WyrmDocument *original)
{
  const WyrmSprite *source = wyrm_document_sprite (original, 0);
  const int duration = wyrm_clip_duration (wyrm_sprite_clip (source, 0), WYRM_TV_NTSC);
  g_autoptr (WyrmPlayerRecording) recording = images (original, middle, 2 * duration + 1, 0);
  g_autoptr (WyrmDocument) document = wyrm_document_new ();
  g_autoptr (GError) error = NULL;
  const WyrmSprite *sprite = wyrm_capture (document, recording, WYRM_TV_NTSC, "copy", &error);

  g_assert_no_error (error);
  wyrm_document_validate (document, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (sprite->frames->len, ==, wyrm_sprite_clip (source, 0)->steps->len);
  g_assert_cmpint (wyrm_clip_duration (wyrm_sprite_clip (sprite, 0), WYRM_TV_NTSC), ==, duration);
  g_assert_cmpint (sprite->row_scanlines, ==, source->row_scanlines);

  g_autoptr (GBytes) expected = draw_clip (original, duration);
  g_autoptr (GBytes) actual = draw_clip (document, duration);

  g_assert_true (g_bytes_equal (expected, actual));
}

static void
test_own_rom_gives_the_same_pictures (void)
{
  g_autoptr (WyrmDocument) dragon = wyrm_example_document ("dragon");

  assert_round_trip (dragon);
  for (guint32 seed = 1; seed <= 24; seed++) {
    const WyrmRandomSpec spec = { .shape = { 40, 30, 1 + seed % 2, .n_fields = 1 },
                                  .n_frames = 4,
                                  .mixed_widths = seed % 3 == 0,
                                  .never_flipped = seed % 3 == 0 };
    g_autoptr (WyrmDocument) document = wyrm_random_document (seed, spec);

    assert_round_trip (document);
  }
}

static void
test_following_finds_the_frames_of_a_moving_sprite (void)
{
  g_autoptr (WyrmDocument) dragon = wyrm_example_document ("dragon");
  g_autoptr (WyrmPlayerRecording) recording =
      images (dragon, (WyrmRect){ 50, 80, 70, 70 }, 300, WYRM_INPUT_JOY0_RIGHT);

  g_assert_cmpuint (recording->pictures->len, ==, 12);
}

static void
test_an_empty_box_is_refused (void)
{
  g_autoptr (WyrmDocument) dragon = wyrm_example_document ("dragon");
  g_autoptr (WyrmPlayerRecording) recording = images (dragon, (WyrmRect){ 10, 10, 20, 20 }, 3, 0);
  g_autoptr (GError) error = NULL;

  g_assert_null (wyrm_capture (dragon, recording, WYRM_TV_NTSC, "none", &error));
  g_assert_error (error, WYRM_ERROR, WYRM_ERROR_NOT_FOUND);
}

void
add_capture_tests (void)
{
  g_test_add_func ("/capture/own-rom", test_own_rom_gives_the_same_pictures);
  g_test_add_func ("/capture/follow", test_following_finds_the_frames_of_a_moving_sprite);
  g_test_add_func ("/capture/empty-box", test_an_empty_box_is_refused);
}
