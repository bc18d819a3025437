/* When an animation changes from one step to the next, without what each step shows.
 *
 * The scene ROM has RAM to follow only a few timers, so clips share them. Any two can be merged
 * into one that changes whenever either does, at the price of more steps.
 */
#pragma once

#include "model/wyrm-playback.h"

enum { WYRM_ANIMATION_TIMER_MAX_STEPS = 255 };

typedef struct {
  int n_steps;
  int loop;                                     /* the step that follows the last */
  uint8_t hold[WYRM_ANIMATION_TIMER_MAX_STEPS]; /* TV frames */
} WyrmAnimationTimer;

/* Follows a clip and those that it leads to, and a change of field every field_frames TV frames
 * unless that is 0. Both return false if there would be too many steps. */
bool wyrm_animation_timer_of_clip (WyrmAnimationTimer *timer, const WyrmSprite *sprite, WyrmId clip,
                                   WyrmTv tv, int field_frames);
bool wyrm_animation_timer_merge (WyrmAnimationTimer *merged, const WyrmAnimationTimer *first,
                                 const WyrmAnimationTimer *second);

static inline int
wyrm_animation_timer_next (const WyrmAnimationTimer *timer, int step)
{
  return step + 1 < timer->n_steps ? step + 1 : timer->loop;
}
