/* One bubble pass a frame stirs the objects that overlap, and the players go down the list in turn.
 *
 * That alone can miss an object for ever. So each step checks on one object, in the scene's order:
 * if it has not been seen since its last check, the last player is kept free for it. The checks
 * pause in a contested step.
 */
#include "flicker/wyrm-methods.h"

static void
bubble (WyrmScheduler *scheduler, const WyrmNeed *needs)
{
  uint8_t *order = scheduler->order;

  for (int i = 0; i + 1 < scheduler->n_listed; i++) {
    const uint8_t object = order[i];
    const WyrmNeed *next = &needs[order[i + 1]];

    if (next->top == needs[object].top || next->end <= needs[object].top ||
        (i > 0 && wyrm_needs_overlap (&needs[order[i - 1]], next))) {
      order[i] = order[i + 1];
      order[i + 1] = object;
    }
  }
}

static void
hand_out (WyrmScheduler *scheduler, const WyrmNeed *needs, int rescued)
{
  const int last = wyrm_players_in_use (scheduler) - 1;
  int free[2] = { WYRM_LONG_AGO, WYRM_LONG_AGO };
  int player = 0;
  WyrmDrawnBy kept = 0;

  if (rescued != WYRM_NO_OBJECT)
    kept = needs[rescued].wide ? WYRM_BY_BOTH : 1 << last;
  for (int i = 0; i < scheduler->n_objects; i++) {
    const int object = scheduler->order[i];
    const WyrmNeed *need = &needs[object];

    if (object == rescued) {
      player = last;
      kept = 0;
    }

    const WyrmDrawnBy wanted = need->wide ? WYRM_BY_BOTH : 1 << player;

    if (!wyrm_can_ever_show (scheduler, need) || need->left_out ||
        need->top < (need->wide ? MAX (free[0], free[1]) : free[player]) ||
        (wanted & kept && need->end > needs[rescued].top))
      continue;
    scheduler->drawn_by[object] = wanted;
    free[player] = need->end;
    if (need->wide)
      free[1 - player] = need->end;
    else
      player = last - player;
  }
}

void
wyrm_step_flickersort (WyrmScheduler *scheduler, const WyrmNeed *needs)
{
  const int checked = scheduler->next;

  if (scheduler->n_objects == 0)
    return;
  if (scheduler->frame == 0)
    wyrm_sort_by_top (scheduler, needs);

  const bool rescues = !scheduler->contested && scheduler->unseen[checked] &&
                       wyrm_can_ever_show (scheduler, &needs[checked]);

  hand_out (scheduler, needs, rescues ? checked : WYRM_NO_OBJECT);
  bubble (scheduler, needs);
  for (int i = 0; i < scheduler->n_objects; i++)
    scheduler->unseen[i] &= scheduler->drawn_by[i] == 0;
  if (scheduler->contested)
    return;
  scheduler->unseen[checked] = true;
  scheduler->next = (checked + 1) % scheduler->n_objects;
}
