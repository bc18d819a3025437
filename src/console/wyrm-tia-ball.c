#include "console/wyrm-tia-ball.h"

void
wyrm_tia_ball_resbl (WyrmTiaBall *ball, int lead)
{
  ball->counter.position = 1 + lead;
  ball->counter.drawing = true;
  ball->counter.age = lead;
}

/* As with a missile, HMOVE pulses in the visible line widen the bar to the left or hide it. */
static void
start (WyrmTiaBall *ball, bool pulsed)
{
  const int phase = (WYRM_VIDEO_WIDTH - ball->pulse_position) % 4;
  const bool widened = phase == 3 && ball->width < 4;

  ball->counter.drawing = true;
  ball->counter.age = widened && pulsed;
  ball->moving_width = widened ? 2 : phase == 2 ? 0 : ball->width;
}

void
wyrm_tia_ball_run (WyrmTiaBall *ball, int x, int clocks, bool pulsed, WyrmTiaMask *mask)
{
  WyrmTiaCounter *counter = &ball->counter;

  for (const int end = x + clocks; x < end;) {
    int run = wyrm_tia_min (end - x, wyrm_tia_counter_until_start (counter));

    if (run == 0) {
      run = 1;
      wyrm_tia_mask_add (mask, x, wyrm_tia_counter_in_bar (counter));
      start (ball, pulsed);
    } else if (counter->drawing) {
      wyrm_tia_counter_draw_bar (counter, pulsed ? ball->moving_width : ball->width, x, run, mask);
    }
    wyrm_tia_counter_add (counter, run);
    x += run;
  }
}

void
wyrm_tia_ball_move (WyrmTiaBall *ball, int pulses, WyrmTiaMask *mask)
{
  /* Here every clock is a pulse, so a start is in phase with one. */
  ball->pulse_position = 0;
  wyrm_tia_ball_run (ball, 0, pulses, false, mask);
}
