#include "console/wyrm-tia-missile.h"

void
wyrm_tia_missile_nusiz (WyrmTiaMissile *missile, uint8_t value)
{
  wyrm_tia_counter_set_copies (&missile->counter, value);
  missile->width = 1 << (value >> 4 & 3);
  if (missile->counter.age >= WYRM_TIA_BAR_DELAY + missile->width)
    missile->counter.drawing = false;
}

void
wyrm_tia_missile_resm (WyrmTiaMissile *missile, int lead)
{
  WyrmTiaCounter *counter = &missile->counter;
  const int drawn = counter->age - WYRM_TIA_BAR_DELAY;

  counter->position = 1 + lead;
  if (!counter->drawing)
    return;

  /* A bar is timed by the counter's four-clock phase, and the reset begins that phase again. */
  if (drawn < 0)
    counter->age = lead;
  else if (missile->width >= 4)
    counter->age = WYRM_TIA_BAR_DELAY + lead + (missile->width == 8 && drawn >= 4 ? 4 : 0);
  else if (lead > 0)
    counter->drawing = drawn >= missile->width;
  else if (missile->width == 2 && drawn == 0)
    counter->age++;
}

void
wyrm_tia_missile_run (WyrmTiaMissile *missile, int x, int clocks, bool moving, WyrmTiaMask *mask)
{
  WyrmTiaCounter *counter = &missile->counter;

  for (const int end = x + clocks; x < end;) {
    int run = end - x;

    if (!missile->locked)
      run = wyrm_tia_min (run, wyrm_tia_counter_until_start (counter));

    if (run == 0) {
      run = 1;
      wyrm_tia_mask_add (mask, x, wyrm_tia_counter_in_bar (counter));
      counter->drawing = true;
      counter->age = 0;
    } else if (counter->drawing) {
      if (counter->age < WYRM_TIA_BAR_DELAY)
        missile->moving_width = missile->width;
      wyrm_tia_counter_draw_bar (counter, moving ? missile->moving_width : missile->width, x, run,
                                 mask);
    }
    wyrm_tia_counter_add (counter, run);
    x += run;
  }
}

/* An HMOVE pulse that coincides with the bar's first clock widens the bar to the left or hides it,
 * depending on their phase. Cosmic Ark makes its stars this way. */
void
wyrm_tia_missile_run_pulsed (WyrmTiaMissile *missile, int x, int clocks, int clock,
                             WyrmTiaMask *mask)
{
  WyrmTiaCounter *counter = &missile->counter;

  for (int i = 0; i < clocks; i++) {
    if (counter->drawing && counter->age == WYRM_TIA_BAR_DELAY - 1) {
      const int phase = (clock + i) % 4;

      if (phase == 1) {
        counter->drawing = false;
      } else if (phase == 2 && missile->width < 4) {
        missile->moving_width = 2;
        counter->age++;
      }
    }
    wyrm_tia_missile_run (missile, x + i, 1, true, mask);
  }
}
