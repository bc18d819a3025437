/* One bubble pass a frame stirs the objects that overlap, and the players go down the list in turn.
 *
 * That alone can miss an object for ever. So once one has been absent for as many steps as there
 * are objects, the last player is kept free for it on the next.
 */
#include "flicker/wyrm-methods.h"

enum { NOBODY = -1 };

static bool
overlap (const WyrmNeed *first, const WyrmNeed *second)
{
  return first->top < second->end && second->top < first->end;
}

static void
bubble (WyrmScheduler *scheduler, const WyrmNeed *needs)
{
  uint8_t *order = scheduler->order;

  for (int i = 0; i + 1 < scheduler->n_objects; i++) {
    const uint8_t object = order[i];
    const WyrmNeed *next = &needs[order[i + 1]];

    if (next->top == needs[object].top || next->end <= needs[object].top ||
        (i > 0 && overlap (&needs[order[i - 1]], next))) {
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

  if (rescued != NOBODY)
    kept = needs[rescued].wide ? WYRM_BY_BOTH : 1 << last;
  for (int i = 0; i < scheduler->n_objects; i++) {
    const int object = scheduler->order[i];
    const WyrmNeed *need = &needs[object];

    if (object == rescued) {
      player = last;
      kept = 0;
    }

    const WyrmDrawnBy wanted = need->wide ? WYRM_BY_BOTH : 1 << player;

    if (!wyrm_can_ever_show (scheduler, need) ||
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

/* Counts absences, and returns the object that most needs rescuing. */
static int
find_starving (WyrmScheduler *scheduler, const WyrmNeed *needs)
{
  int starving = NOBODY, longest = scheduler->n_objects - 1;

  for (int i = 0; i < scheduler->n_objects; i++) {
    const int object = scheduler->order[i];

    if (scheduler->drawn_by[object] != 0 || !wyrm_can_ever_show (scheduler, &needs[object])) {
      scheduler->absence[object] = 0;
    } else if (++scheduler->absence[object] > longest) {
      longest = scheduler->absence[object];
      starving = object;
    }
  }
  return starving;
}

void
wyrm_step_flickersort (WyrmScheduler *scheduler, const WyrmNeed *needs)
{
  if (scheduler->frame == 0) {
    wyrm_sort_by_top (scheduler, needs);
    scheduler->next = NOBODY;
  } else {
    bubble (scheduler, needs);
  }
  hand_out (scheduler, needs, scheduler->next);
  scheduler->next = find_starving (scheduler, needs);
}
