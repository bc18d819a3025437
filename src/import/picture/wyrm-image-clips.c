#include "import/picture/wyrm-image-clips.h"

#include "model/wyrm-error.h"

#include <glib/gi18n.h>

enum { DEFAULT_MILLISECONDS = WYRM_DEFAULT_HOLD * 1000 / 60 };

typedef struct {
  gint64 milliseconds;
  gint64 shown_60hz, shown_50hz; /* TV frames so far; holds are rounded against this total */
} Clock;

static gint64
frames_due (const Clock *clock, int rate, gint64 shown)
{
  return MAX ((clock->milliseconds * rate + 500) / 1000 - shown, 1);
}

/* Adds steps that show a frame until the clock's time. That takes several steps if it is longer
 * than the longest hold. */
static void
add_steps (WyrmClip *clip, WyrmId frame, Clock *clock)
{
  gint64 left = frames_due (clock, 60, clock->shown_60hz);
  gint64 left_50hz = frames_due (clock, 50, clock->shown_50hz);

  for (gint64 n = (left + WYRM_MAX_HOLD - 1) / WYRM_MAX_HOLD;
       n > 0 && clip->steps->len <= WYRM_MAX_STEPS; n--) {
    WyrmStep *step = wyrm_clip_add_step (clip, frame, (int) (left / n));
    const int hold_50hz = (int) CLAMP (left_50hz / n, 1, WYRM_MAX_HOLD);

    step->hold_50hz = hold_50hz == step->hold ? 0 : hold_50hz;
    left -= step->hold;
    left_50hz -= hold_50hz;
    clock->shown_60hz += step->hold;
    clock->shown_50hz += hold_50hz;
  }
}

static void
add_range (WyrmClip *clip, const GArray *timeline, int first, int last, const WyrmSprite *sprite,
           Clock *clock, GPtrArray *notes)
{
  const int direction = last >= first ? 1 : -1;

  for (int i = first; i != last + direction; i += direction) {
    const WyrmTimedFrame *timed = &g_array_index (timeline, WyrmTimedFrame, i);

    if (timed->milliseconds == 0 && timeline->len > 1)
      wyrm_note (notes, _ ("Frames that the file gives no time are held for a tenth of a second."));
    clock->milliseconds += timed->milliseconds > 0 ? timed->milliseconds : DEFAULT_MILLISECONDS;
    if (i == last || timed[direction].frame != timed->frame)
      add_steps (clip, wyrm_sprite_frame (sprite, timed->frame)->id, clock);
  }
}

/* A tag that plays several times is written out. A ping-pong shows each end once as it turns. */
static void
add_clip (const GArray *timeline, const WyrmImageTag *tag, WyrmSprite *sprite, GPtrArray *notes)
{
  WyrmClip *clip = wyrm_sprite_add_clip (sprite, tag->name);
  const int forward = (tag->last > tag->first) - (tag->last < tag->first);
  Clock clock = { 0 };

  clip->mode = tag->repeats > 0 ? WYRM_CLIP_ONCE
               : tag->ping_pong ? WYRM_CLIP_PING_PONG
                                : WYRM_CLIP_LOOP;
  for (int n = 0; n < MAX (tag->repeats, 1) && clip->steps->len <= WYRM_MAX_STEPS; n++) {
    if (tag->ping_pong && n % 2 == 1)
      add_range (clip, timeline, tag->last - forward, tag->first, sprite, &clock, notes);
    else
      add_range (clip, timeline, tag->first + (tag->ping_pong && n > 0) * forward, tag->last,
                 sprite, &clock, notes);
  }
}

gboolean
wyrm_image_clips_add (const GArray *timeline, const WyrmImageSequence *images, WyrmSprite *sprite,
                      GPtrArray *notes, GError **error)
{
  const int each = (int) (timeline->len / images->frames->len);
  g_autofree bool *tagged = g_new0 (bool, timeline->len);

  for (guint i = 0; i < images->tags->len; i++) {
    WyrmImageTag range = g_array_index (images->tags, WyrmImageTag, i);
    const int low = MIN (range.first, range.last) * each;
    const int high = (MAX (range.first, range.last) + 1) * each - 1;
    const bool forward = range.first <= range.last;

    range.first = forward ? low : high;
    range.last = forward ? high : low;
    memset (tagged + low, true, high - low + 1);
    add_clip (timeline, &range, sprite, notes);
  }
  if (memchr (tagged, false, timeline->len) != NULL)
    add_clip (timeline, &(WyrmImageTag){ "all", .last = (int) timeline->len - 1 }, sprite, notes);

  for (guint i = 0; i < sprite->clips->len; i++) {
    if (wyrm_sprite_clip (sprite, i)->steps->len > WYRM_MAX_STEPS)
      return wyrm_fail (error, WYRM_ERROR_LIMIT,
                        _ ("%s: the animation passes the limit of %d steps in a clip; shorten it"),
                        images->path, WYRM_MAX_STEPS);
  }
  return TRUE;
}
