/* The ball: one bar of 1 to 8 clocks. Unlike the other objects, it is drawn at once on a reset. */
#pragma once

#include "console/wyrm-tia-counter.h"

typedef struct {
  WyrmTiaCounter counter;
  bool enabled;         /* ENABL */
  bool delayed_enabled; /* ENABL as it was when GRP1 was last written */
  bool delayed;         /* VDELBL */
  int width;            /* clocks */
  int moving_width;     /* what HMOVE pulses leave of that in the bar under way */
  int pulse_position;   /* where the counter stood at the last HMOVE pulse */
} WyrmTiaBall;

/* LEAD is as for wyrm_tia_player_resp(). */
void wyrm_tia_ball_resbl (WyrmTiaBall *ball, int lead);

/* Both add the bar to MASK, whether or not it is shown. The first runs CLOCKS clocks from column
 * X; PULSED says that HMOVE is still pulsing the ball meanwhile. The second runs the extra clocks
 * that HMOVE gives in horizontal blank, as columns from 0. */
void wyrm_tia_ball_run (WyrmTiaBall *ball, int x, int clocks, bool pulsed, WyrmTiaMask *mask);
void wyrm_tia_ball_move (WyrmTiaBall *ball, int pulses, WyrmTiaMask *mask);

static inline bool
wyrm_tia_ball_is_shown (const WyrmTiaBall *ball)
{
  return ball->delayed ? ball->delayed_enabled : ball->enabled;
}
