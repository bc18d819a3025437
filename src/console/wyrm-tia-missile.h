/* A missile: a bar of 1 to 8 clocks, with as many copies as its player. */
#pragma once

#include "console/wyrm-tia-counter.h"

typedef struct {
  WyrmTiaCounter counter;
  bool enabled;     /* ENAMx */
  bool locked;      /* RESMPx: hidden, and centered on the player when released */
  int width;        /* clocks */
  int moving_width; /* what HMOVE pulses leave of that in the copy under way */
} WyrmTiaMissile;

void wyrm_tia_missile_nusiz (WyrmTiaMissile *missile, uint8_t value);

/* LEAD is as for wyrm_tia_player_resp(). */
void wyrm_tia_missile_resm (WyrmTiaMissile *missile, int lead);

/* Both add the bar to MASK, whether or not it is shown. The first runs CLOCKS clocks from column
 * X. The second is for visible columns while HMOVE is still pulsing the missile; CLOCK is the
 * beam's at X. */
void wyrm_tia_missile_run (WyrmTiaMissile *missile, int x, int clocks, bool moving,
                           WyrmTiaMask *mask);
void wyrm_tia_missile_run_pulsed (WyrmTiaMissile *missile, int x, int clocks, int clock,
                                  WyrmTiaMask *mask);

static inline bool
wyrm_tia_missile_is_shown (const WyrmTiaMissile *missile)
{
  return missile->enabled && !missile->locked;
}
