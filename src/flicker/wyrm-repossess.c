/* An object that has not been shown recently may take a player from one that has. It can starve an
 * object, and is kept that way so that the lab can show it. */
#include "flicker/wyrm-methods.h"

typedef struct {
  int player, holder, top, free;
  bool evictable;
} Slot;

typedef struct {
  WyrmScheduler *scheduler;
  Slot upper, lower; /* upper comes free first; with one player they are the same */
} Slots;

static void
evict (Slots *slots, const Slot *slot)
{
  const int holder = slot->holder;

  slots->scheduler->drawn_by[holder] = 0;
  if (slots->upper.holder == holder)
    slots->upper.free = WYRM_LONG_AGO;
  if (slots->lower.holder == holder)
    slots->lower.free = WYRM_LONG_AGO;
}

static void
swap (Slots *slots)
{
  const Slot upper = slots->upper;

  slots->upper = slots->lower;
  slots->lower = upper;
}

/* Before the upper slot's holder is evicted, the lower's takes over its player if it began no
 * earlier. With equal heights it always did, so the players take the shown objects alternately. */
static void
move_up (Slots *slots)
{
  if (slots->lower.top >= slots->upper.top) {
    slots->lower.player ^= 1;
    slots->upper.player ^= 1;
    slots->scheduler->drawn_by[slots->lower.holder] = 1 << slots->lower.player;
  }
  swap (slots);
}

/* Frees the lower slot, or both for a wide object. Returns whether the rules allow that. */
static bool
make_room (Slots *slots, const WyrmNeed *need, bool recent)
{
  const bool upper_busy = need->top < slots->upper.free, lower_busy = need->top < slots->lower.free;

  if (!(need->wide ? lower_busy : upper_busy)) {
    swap (slots);
    return true;
  }
  if (recent)
    return false;
  if (need->wide) {
    if (!slots->lower.evictable || (upper_busy && !slots->upper.evictable))
      return false;
    if (upper_busy)
      evict (slots, &slots->upper);
  } else if (!slots->lower.evictable) {
    if (!slots->upper.evictable)
      return false;
    move_up (slots);
  }
  evict (slots, &slots->lower);
  return true;
}

static void
offer (Slots *slots, int object, const WyrmNeed *need)
{
  WyrmScheduler *scheduler = slots->scheduler;
  const bool recent = scheduler->had_turn[object];

  if (!wyrm_can_ever_show (scheduler, need) || need->left_out || !make_room (slots, need, recent))
    return;

  slots->lower = (Slot){ slots->lower.player, object, need->top, need->end, recent };
  scheduler->drawn_by[object] = need->wide ? WYRM_BY_BOTH : 1 << slots->lower.player;
  scheduler->had_turn[object] = true;
  if (need->wide || scheduler->options.one_player)
    slots->upper = (Slot){ slots->upper.player, object, need->top, need->end, recent };
  if (slots->lower.free < slots->upper.free)
    swap (slots);
}

void
wyrm_step_repossess (WyrmScheduler *scheduler, const WyrmNeed *needs)
{
  Slots slots = {
    scheduler,
    .upper = { .player = 0, .holder = -1, .free = WYRM_LONG_AGO },
    .lower = { .player = wyrm_players_in_use (scheduler) - 1, .holder = -1, .free = WYRM_LONG_AGO },
  };
  bool below_first = false;

  wyrm_sort_by_top (scheduler, needs);
  for (int i = 0; i < scheduler->n_objects; i++)
    offer (&slots, scheduler->order[i], &needs[scheduler->order[i]]);

  for (int i = 0; i < scheduler->n_objects; i++) {
    const int object = scheduler->order[i];

    /* An object that is left out keeps its flag, and while recent it counts as shown. */
    if (scheduler->drawn_by[object] != 0 || (needs[object].left_out && scheduler->had_turn[object]))
      below_first = true;
    else if (below_first)
      scheduler->had_turn[object] = false;
  }
}
