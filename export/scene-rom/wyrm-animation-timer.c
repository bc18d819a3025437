#include "export/scene-rom/wyrm-animation-timer.h"

/* Appends a step that begins in some state. If an earlier step began in the same state, or there
 * is no room, it ends the timer instead and returns false; loop is then -1 for lack of room. */
static bool
add_step (WyrmAnimationTimer *timer, gint64 *states, gint64 state, int hold)
{
  for (timer->loop = timer->n_steps - 1; timer->loop >= 0; timer->loop--) {
    if (states[timer->loop] == state)
      return false;
  }
  if (timer->n_steps == WYRM_ANIMATION_TIMER_MAX_STEPS)
    return false;
  states[timer->n_steps] = state;
  timer->hold[timer->n_steps++] = hold;
  return true;
}

bool
wyrm_animation_timer_of_clip (WyrmAnimationTimer *timer, const WyrmSprite *sprite, WyrmId clip,
                              WyrmTv tv, int field_frames)
{
  gint64 states[WYRM_ANIMATION_TIMER_MAX_STEPS];
  WyrmPlayhead playhead = { .clip = clip };
  WyrmAnimationTimer steps = { 0 };
  int hold = wyrm_step_hold (wyrm_playhead_step (&playhead, sprite), tv);

  while (add_step (&steps, states, (gint64) playhead.clip << 32 | playhead.position, hold)) {
    playhead.age = hold - 1;
    wyrm_playhead_advance (&playhead, sprite, tv);
    hold = wyrm_step_hold (wyrm_playhead_step (&playhead, sprite), tv);
  }
  if (steps.loop < 0)
    return false;
  if (field_frames > 0)
    return wyrm_animation_timer_merge (
        timer, &steps,
        &(WyrmAnimationTimer){ .n_steps = 2, .hold = { field_frames, field_frames } });
  *timer = steps;
  return true;
}

typedef struct {
  const WyrmAnimationTimer *timer;
  int step, left;
} Countdown;

/* A last step that follows itself never changes, whatever its hold. */
static bool
is_at_rest (const Countdown *countdown)
{
  return wyrm_animation_timer_next (countdown->timer, countdown->step) == countdown->step;
}

static void
start_step (Countdown *countdown, int step)
{
  countdown->step = step;
  countdown->left = is_at_rest (countdown) ? WYRM_MAX_HOLD : countdown->timer->hold[step];
}

static void
pass_time (Countdown *countdown, int frames)
{
  countdown->left -= frames;
  if (countdown->left == 0 || is_at_rest (countdown))
    start_step (countdown, wyrm_animation_timer_next (countdown->timer, countdown->step));
}

bool
wyrm_animation_timer_merge (WyrmAnimationTimer *merged, const WyrmAnimationTimer *first,
                            const WyrmAnimationTimer *second)
{
  gint64 states[WYRM_ANIMATION_TIMER_MAX_STEPS];
  Countdown a = { .timer = first }, b = { .timer = second };

  *merged = (WyrmAnimationTimer){ 0 };
  start_step (&a, 0);
  start_step (&b, 0);
  while (add_step (merged, states, (gint64) a.step << 24 | a.left << 16 | b.step << 8 | b.left,
                   MIN (a.left, b.left))) {
    pass_time (&a, merged->hold[merged->n_steps - 1]);
    pass_time (&b, merged->hold[merged->n_steps - 1]);
  }
  return merged->loop >= 0;
}
