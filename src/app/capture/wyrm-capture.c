#include "app/capture/wyrm-capture.h"

#include "model/wyrm-error.h"
#include "model/wyrm-validate.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  const WyrmPlayerRecording *recording;
  WyrmSwatchId swatches[256]; /* by TIA value */
  WyrmSwatchId any_swatch;
  int first_player, n_players;
  int n_rows_of_width[5];
  bool rows_come_in_pairs;
} Survey;

/* The rows of one player, from the top of the canvas. */
static const WyrmRecordedRow *
recorded_rows (const WyrmPlayerRecording *recording, guint recorded, int player)
{
  return &((WyrmRecordedPicture *) g_ptr_array_index (recording->pictures, recorded))
              ->rows[player][recording->lit.y];
}

static gboolean
take_survey (Survey *survey, WyrmDocument *document, WyrmTv tv, GError **error)
{
  const WyrmPlayerRecording *recording = survey->recording;
  bool seen[2] = { false, false };

  survey->rows_come_in_pairs = recording->lit.height % 2 == 0;
  for (guint i = 0; i < 2 * recording->pictures->len; i++) {
    const WyrmRecordedRow *rows = recorded_rows (recording, i / 2, i % 2);

    for (int y = 0; y < recording->lit.height; y++) {
      WyrmSwatchId *swatch = &survey->swatches[rows[y].color];

      if (y % 2 == 1 && memcmp (&rows[y], &rows[y - 1], sizeof *rows) != 0)
        survey->rows_come_in_pairs = false;
      if (rows[y].bits == 0)
        continue;
      if (*swatch == 0)
        *swatch = wyrm_document_ensure_swatch (document, tv, rows[y].color);
      if (*swatch == 0)
        return wyrm_fail (error, WYRM_ERROR_LIMIT,
                          _ ("Its colours would take the document past the limit of %d swatches."),
                          WYRM_MAX_SWATCHES);
      survey->any_swatch = *swatch;
      survey->n_rows_of_width[rows[y].width]++;
      seen[i % 2] = true;
    }
  }
  survey->first_player = seen[0] ? 0 : 1;
  survey->n_players = seen[0] + seen[1];
  return TRUE;
}

/* Gives the blank rows between two lit ones a straight path. above may be -1, and below height. */
static void
bridge (WyrmRow *rows, int above, int below, int height)
{
  const WyrmRow from = rows[above >= 0 ? above : below];
  const int travel = above >= 0 && below < height
                         ? wyrm_row_position (&rows[below]) - wyrm_row_position (&from)
                         : 0;

  for (int y = above + 1; y < below; y++) {
    rows[y] = from;
    rows[y].bits = 0;
    rows[y].left += travel * (y - above) / (below - above);
  }
}

static WyrmFrame *
make_frame (const Survey *survey, const WyrmSprite *sprite, guint recorded)
{
  WyrmFrame *frame = wyrm_frame_new (sprite->shape, sprite->pixel_width, survey->any_swatch);
  const int height = sprite->shape.height;

  for (int player = 0; player < survey->n_players; player++) {
    const WyrmRecordedRow *seen =
        recorded_rows (survey->recording, recorded, survey->first_player + player);
    WyrmRow *rows = wyrm_frame_edit_rows (frame, 0, player);
    int above = -1;

    for (int y = 0; y < height; y++, seen += sprite->row_scanlines) {
      if (seen->bits == 0)
        continue;
      rows[y] = (WyrmRow){ .left = seen->left - survey->recording->lit.x,
                           .bits = seen->bits,
                           .width = seen->width,
                           .swatch = survey->swatches[seen->color] };
      bridge (rows, above, y, height);
      above = y;
    }
    if (above >= 0)
      bridge (rows, above, height, height);
  }
  return frame;
}

static WyrmSprite *
make_sprite (const Survey *survey, const char *name, int row_scanlines, GError **error)
{
  const WyrmRect *lit = &survey->recording->lit;
  const WyrmShape shape = { lit->width, lit->height / row_scanlines, survey->n_players, 1,
                            WYRM_KIND_PLAYERS };
  g_autoptr (WyrmSprite) sprite = wyrm_sprite_new (name, shape);
  const int *counts = survey->n_rows_of_width;

  sprite->row_scanlines = row_scanlines;
  sprite->pixel_width = counts[1] >= MAX (counts[2], counts[4]) ? 1
                        : counts[2] >= counts[4]                ? 2
                                                                : 4;
  sprite->free_widths = counts[sprite->pixel_width] < counts[1] + counts[2] + counts[4];

  for (guint recorded = 0; recorded < survey->recording->pictures->len; recorded++) {
    WyrmFrame *frame = make_frame (survey, sprite, recorded);

    wyrm_sprite_add_frame (sprite, frame);
    if (!wyrm_frame_validate (frame, WYRM_MAX_STEP, NULL))
      sprite->never_flipped = true;
    if (!wyrm_frame_validate (frame, WYRM_MAX_STEP_UNFLIPPED, error)) {
      g_prefix_error (error,
                      _ ("The box seems to hold more than one object, so draw a smaller "
                         "one. In captured frame %u: "),
                      recorded + 1);
      return NULL;
    }
  }
  return g_steal_pointer (&sprite);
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
add_clip (WyrmSprite *sprite, const WyrmPlayerRecording *recording)
{
  const guint *order = &g_array_index (recording->order, guint, 0);
  const guint length = cycle_length (order, recording->order->len);
  WyrmClip *clip = wyrm_sprite_add_clip (sprite, _ ("captured"));
  WyrmStep *step = NULL;
  guint start = length;

  /* If the recording began partway through a hold, the cycle ends with the rest of that hold. */
  while (length < recording->order->len && start > 1 && order[start - 1] == order[0])
    start--;

  for (guint i = 0; i < length; i++) {
    const WyrmId frame = wyrm_sprite_frame (sprite, order[(start + i) % length])->id;

    if (step != NULL && step->frame == frame && step->hold < WYRM_MAX_HOLD)
      step->hold++;
    else
      step = wyrm_clip_add_step (clip, frame, 1);
  }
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
  Survey survey = { .recording = recording };

  if (!check_room (document, recording, error) || !take_survey (&survey, document, tv, error))
    return NULL;

  /* Rows of two scanlines leave half as many blank rows to move a player on, which may be too few.
   */
  WyrmSprite *sprite = survey.rows_come_in_pairs ? make_sprite (&survey, name, 2, NULL) : NULL;

  if (sprite == NULL)
    sprite = make_sprite (&survey, name, 1, error);
  if (sprite == NULL)
    return NULL;
  add_clip (sprite, recording);
  return wyrm_document_add_sprite (document, sprite);
}
