#include "flicker/wyrm-advice.h"

enum {
  LINES = WYRM_MAX_SCANLINES + WYRM_MAX_GAP,
  N_SAMPLES = 25, /* of a moving scene's frames */
  N_TRIED = 3,
};

/* The players that are needed on each scanline, on frames spread over the lab's. */
typedef struct {
  const WyrmSceneMotion *motion;
  int gap, n_players, n_samples;
  WyrmSpan spans[N_SAMPLES][WYRM_MAX_OBJECTS];
  uint8_t demand[N_SAMPLES][LINES];
} Crowd;

static Crowd *
crowd_new (const WyrmSceneMotion *motion, const WyrmFlickerOptions *options)
{
  Crowd *crowd = g_new0 (Crowd, 1);

  crowd->motion = motion;
  crowd->gap = wyrm_flicker_gap (options);
  crowd->n_players = options->one_player ? 1 : WYRM_MAX_PLAYERS;
  crowd->n_samples = wyrm_scene_motion_is_still (motion) ? 1 : N_SAMPLES;
  for (int sample = 0; sample < crowd->n_samples; sample++) {
    wyrm_scene_motion_spans (motion, sample * WYRM_LAB_FRAMES / N_SAMPLES, crowd->spans[sample]);
    for (int i = 0; i < motion->n_objects; i++) {
      const WyrmSpan *span = &crowd->spans[sample][i];

      for (int line = span->top; line < MIN (span->top + span->height + crowd->gap, LINES); line++)
        crowd->demand[sample][line] += span->n_players;
    }
  }
  return crowd;
}

/* Returns the best move for an object, and in *gain how many lacking players it saves, summed over
 * scanlines and samples. */
static int
estimate (const Crowd *crowd, int object, int *gain)
{
  const WyrmSpan *start = &crowd->motion->objects[object].span;
  const int reach = start->height + crowd->gap, n_tops = WYRM_MAX_SCANLINES + 1 - start->height;
  int costs[WYRM_MAX_SCANLINES + 1] = { 0 }, above[LINES + 1] = { 0 };
  int best = MIN (start->top, n_tops - 1);

  for (int sample = 0; sample < crowd->n_samples; sample++) {
    const int own = crowd->spans[sample][object].top;

    /* above[line] is the players that would be lacking above it, if the object were everywhere. */
    for (int line = 0; line < LINES; line++) {
      const int more = line >= own && line < own + reach ? 0 : start->n_players;

      above[line + 1] =
          above[line] + MAX (crowd->demand[sample][line] + more - crowd->n_players, 0);
    }
    for (int top = 0; top < n_tops; top++) {
      const int then = (top + own - start->top + n_tops) % n_tops;

      costs[top] += above[then + reach] - above[then];
    }
  }
  *gain = costs[best];
  for (int top = 0; top < n_tops; top++) {
    if (costs[top] < costs[best] ||
        (costs[top] == costs[best] && ABS (top - start->top) < ABS (best - start->top)))
      best = top;
  }
  *gain -= costs[best];
  return best - start->top;
}

int
wyrm_least_crowded (const WyrmSceneMotion *motion, const WyrmFlickerOptions *options, int object)
{
  g_autofree Crowd *crowd = crowd_new (motion, options);
  int gain;

  return estimate (crowd, object, &gain);
}

int
wyrm_analysis_n_hidden (const WyrmAnalysis *analysis)
{
  int n_hidden = 0;

  for (int i = 0; i < analysis->n_objects; i++)
    n_hidden += analysis->n_frames - analysis->objects[i].n_shown;
  return n_hidden;
}

WyrmMove
wyrm_best_move (const WyrmSceneMotion *motion, const WyrmFlickerOptions *options,
                const WyrmAnalysis *analysis)
{
  g_autofree Crowd *crowd = crowd_new (motion, options);
  WyrmMove best = { WYRM_NO_OBJECT, .n_hidden = wyrm_analysis_n_hidden (analysis) };
  int lines[WYRM_MAX_OBJECTS] = { 0 }, gains[WYRM_MAX_OBJECTS] = { 0 };

  for (int i = 0; i < motion->n_objects; i++)
    lines[i] = estimate (crowd, i, &gains[i]);
  for (int tried = 0; tried < N_TRIED; tried++) {
    WyrmSceneMotion moved = *motion;
    int object = 0;

    for (int i = 1; i < motion->n_objects; i++)
      object = gains[i] > gains[object] ? i : object;
    if (gains[object] == 0)
      break;
    gains[object] = 0;
    moved.objects[object].span.top += lines[object];

    g_autofree WyrmAnalysis *after = wyrm_analyse (&moved, options, analysis->n_frames);

    if (wyrm_analysis_n_hidden (after) < best.n_hidden)
      best = (WyrmMove){ object, lines[object], wyrm_analysis_n_hidden (after) };
  }
  return best;
}
