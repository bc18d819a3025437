#include "app/capture/wyrm-capture.h"

#include "app/game/watch/wyrm-seen-sprite.h"
#include "model/wyrm-error.h"

#include <glib/gi18n.h>
#include <string.h>

/* The rows of one player, from the top of the canvas. */
static const WyrmRecordedRow *
recorded_rows (const WyrmPlayerRecording *recording, guint recorded, int player)
{
  return &((WyrmRecordedPicture *) g_ptr_array_index (recording->pictures, recorded))
              ->rows[player][recording->lit.y];
}

static bool
is_lit (const WyrmPlayerRecording *recording, int player)
{
  for (guint i = 0; i < recording->pictures->len * recording->lit.height; i++) {
    if (recorded_rows (recording, i / recording->lit.height, player)[i % recording->lit.height]
            .bits)
      return true;
  }
  return false;
}

static bool
has_rows_in_pairs (const WyrmPlayerRecording *recording)
{
  for (guint i = 0; i < 2 * recording->pictures->len; i++) {
    const WyrmRecordedRow *rows = recorded_rows (recording, i / 2, i % 2);

    for (int y = 1; y < recording->lit.height; y += 2) {
      if (memcmp (&rows[y], &rows[y - 1], sizeof *rows) != 0)
        return false;
    }
  }
  return recording->lit.height % 2 == 0;
}

/* The shortest cycle that the order repeats at least twice, or else its whole length. */
static guint
cycle_length (const guint *order, guint length)
{
  for (guint cycle = 1; 2 * cycle <= length; cycle++) {
    if (memcmp (order, order + cycle, (length - cycle) * sizeof *order) == 0)
      return cycle;
  }
  return length;
}

static void
add_clip (WyrmSeenSprite *seen, const WyrmPlayerRecording *recording)
{
  const guint *order = &g_array_index (recording->order, guint, 0);
  const guint length = cycle_length (order, recording->order->len);
  WyrmClip *clip = wyrm_seen_sprite_add_clip (seen, _ ("captured"));
  WyrmStep *step = NULL;
  guint start = length;

  /* If the recording began partway through a hold, the cycle ends with the rest of that hold. */
  while (length < recording->order->len && start > 1 && order[start - 1] == order[0])
    start--;

  for (guint i = 0; i < length; i++) {
    const WyrmId frame = order[(start + i) % length] + 1;

    if (step != NULL && step->frame == frame && step->hold < WYRM_MAX_HOLD)
      step->hold++;
    else
      step = wyrm_clip_add_step (clip, frame, 1);
  }
}

static WyrmSeenSprite *
lay_out (const WyrmPlayerRecording *recording, int row_scanlines)
{
  const int first = !is_lit (recording, 0), n_players = !first + is_lit (recording, 1);
  WyrmSeenSprite *seen = wyrm_seen_sprite_new (
      WYRM_KIND_PLAYERS, n_players, recording->lit.height / row_scanlines, row_scanlines);

  seen->width = recording->lit.width;
  seen->player = first;
  for (guint recorded = 0; recorded < recording->pictures->len; recorded++) {
    WyrmSeenPart *parts = wyrm_seen_sprite_add_frame (seen);

    for (int i = 0; i < n_players * seen->height; i++) {
      const int y = i % seen->height;
      const WyrmRecordedRow *row =
          &recorded_rows (recording, recorded, first + i / seen->height)[y * row_scanlines];

      parts[i / seen->height].rows[y] = (WyrmSeenRow){ .bits.value = row->bits,
                                                       .color.value = row->color,
                                                       .left = row->left - recording->lit.x,
                                                       .width = row->width,
                                                       .copies = row->copies };
    }
  }
  add_clip (seen, recording);
  return seen;
}

static gboolean
check_room (const WyrmDocument *document, const WyrmPlayerRecording *recording, GError **error)
{
  if (recording->lit.width == 0)
    return wyrm_fail (error, WYRM_ERROR_NOT_FOUND,
                      _ ("Neither player is lit inside the box. The playfield, the missiles and "
                         "the ball cannot be captured."));
  if (recording->lit.width > WYRM_MAX_CANVAS_WIDTH || recording->lit.height > WYRM_MAX_SCANLINES)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("A sprite is at most %d clocks by %d scanlines. Draw a smaller box."),
                      WYRM_MAX_CANVAS_WIDTH, WYRM_MAX_SCANLINES);
  if (wyrm_document_n_frames (document) + recording->pictures->len > WYRM_MAX_FRAMES)
    return wyrm_fail (error, WYRM_ERROR_LIMIT,
                      _ ("It would take the document past the limit of %d frames."),
                      WYRM_MAX_FRAMES);
  return TRUE;
}

WyrmSprite *
wyrm_capture (WyrmDocument *document, const WyrmPlayerRecording *recording, WyrmTv tv,
              const char *name, GError **error)
{
  WyrmSprite *sprite = NULL;

  if (!check_room (document, recording, error))
    return NULL;

  /* Rows of two scanlines leave half as many blank rows to move a player on, which may be too few.
   */
  for (int scanlines = 1 + has_rows_in_pairs (recording); sprite == NULL && scanlines > 0;
       scanlines--) {
    g_autoptr (WyrmSeenSprite) seen = lay_out (recording, scanlines);

    sprite = wyrm_seen_sprite_build (seen, document, tv, name, scanlines == 1 ? error : NULL);
  }
  if (sprite == NULL) {
    if (error != NULL && (*error)->code == WYRM_ERROR_IMPOSSIBLE)
      g_prefix_error (error, "%s ",
                      _ ("The box seems to hold more than one object, so draw a smaller one."));
    return NULL;
  }

  /* No game limits what may be painted in it. */
  sprite->rules = (WyrmRules){ .copies = sprite->rules.copies, .player = sprite->rules.player };
  return wyrm_document_add_sprite (document, sprite);
}

const char *
wyrm_capture_omission (const WyrmPlayerRecording *recording)
{
  if (recording->has_other_copies)
    return _ ("Copies of a player that differ from one another are left out. Open Game takes "
              "48-pixel pictures.");
  return recording->has_bars ? _ ("A missile or the ball is in the box too, and is left out.")
                             : NULL;
}
