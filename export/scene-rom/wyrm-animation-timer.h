/* The moments at which an animation changes, apart from what it shows.
 *
 * The scene ROM has RAM to follow only a few rhythms, so clips share them. Any two can be merged
 * into one that changes whenever either does, at the price of more steps.
 */
#pragma once

#include "model/wyrm-playback.h"

enum { WYRM_RHYTHM_MAX_STEPS = 255 };

typedef struct {
  int n_steps;
  int loop;                            /* the step that follows the last */
  uint8_t hold[WYRM_RHYTHM_MAX_STEPS]; /* TV frames */
} WyrmRhythm;

/* Follows a clip and those that it leads to, and the sprite's fields. Both return false if there
 * would be too many steps. */
bool wyrm_rhythm_of_clip (WyrmRhythm *rhythm, const WyrmSprite *sprite, WyrmId clip, WyrmTv tv);
bool wyrm_rhythm_merge (WyrmRhythm *merged, const WyrmRhythm *first, const WyrmRhythm *second);

static inline int
wyrm_rhythm_next (const WyrmRhythm *rhythm, int step)
{
  return step + 1 < rhythm->n_steps ? step + 1 : rhythm->loop;
}
