#include "export/scene-rom/wyrm-animation-timer.h"

/* Appends a step that begins in some state. If an earlier step began in the same state, or there
 * is no room, it ends the rhythm instead and returns false; loop is then -1 for lack of room. */
static bool
add_step (WyrmRhythm *rhythm, gint64 *states, gint64 state, int hold)
{
  for (rhythm->loop = rhythm->n_steps - 1; rhythm->loop >= 0; rhythm->loop--) {
    if (states[rhythm->loop] == state)
      return false;
  }
  if (rhythm->n_steps == WYRM_RHYTHM_MAX_STEPS)
    return false;
  states[rhythm->n_steps] = state;
  rhythm->hold[rhythm->n_steps++] = hold;
  return true;
}

bool
wyrm_rhythm_of_clip (WyrmRhythm *rhythm, const WyrmSprite *sprite, WyrmId clip, WyrmTv tv)
{
  gint64 states[WYRM_RHYTHM_MAX_STEPS];
  WyrmPlayhead playhead = { .clip = clip };
  WyrmRhythm steps = { 0 };
  int hold = wyrm_step_hold (wyrm_playhead_step (&playhead, sprite), tv);

  while (add_step (&steps, states, (gint64) playhead.clip << 32 | playhead.position, hold)) {
    playhead.age = hold - 1;
    wyrm_playhead_advance (&playhead, sprite, tv);
    hold = wyrm_step_hold (wyrm_playhead_step (&playhead, sprite), tv);
  }
  if (steps.loop < 0)
    return false;
  if (sprite->shape.n_fields > 1)
    return wyrm_rhythm_merge (rhythm, &steps, &(WyrmRhythm){ .n_steps = 2, .hold = { 1, 1 } });
  *rhythm = steps;
  return true;
}

typedef struct {
  const WyrmRhythm *rhythm;
  int step, left;
} Beat;

/* A last step that follows itself never changes, whatever its hold. */
static bool
is_at_rest (const Beat *beat)
{
  return wyrm_rhythm_next (beat->rhythm, beat->step) == beat->step;
}

static void
start_step (Beat *beat, int step)
{
  beat->step = step;
  beat->left = is_at_rest (beat) ? WYRM_MAX_HOLD : beat->rhythm->hold[step];
}

static void
pass_time (Beat *beat, int frames)
{
  beat->left -= frames;
  if (beat->left == 0 || is_at_rest (beat))
    start_step (beat, wyrm_rhythm_next (beat->rhythm, beat->step));
}

bool
wyrm_rhythm_merge (WyrmRhythm *merged, const WyrmRhythm *first, const WyrmRhythm *second)
{
  gint64 states[WYRM_RHYTHM_MAX_STEPS];
  Beat a = { .rhythm = first }, b = { .rhythm = second };

  *merged = (WyrmRhythm){ 0 };
  start_step (&a, 0);
  start_step (&b, 0);
  while (add_step (merged, states, (gint64) a.step << 24 | a.left << 16 | b.step << 8 | b.left,
                   MIN (a.left, b.left))) {
    pass_time (&a, merged->hold[merged->n_steps - 1]);
    pass_time (&b, merged->hold[merged->n_steps - 1]);
  }
  return merged->loop >= 0;
}
