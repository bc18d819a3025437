#include "flicker/wyrm-methods.h"

#include <string.h>

void
wyrm_sort_by_top (WyrmScheduler *scheduler, const WyrmNeed *needs)
{
  uint8_t *order = scheduler->order;

  for (int i = 1; i < scheduler->n_listed; i++) {
    const uint8_t object = order[i];
    int place = i;

    for (; place > 0 && needs[order[place - 1]].top > needs[object].top; place--)
      order[place] = order[place - 1];
    order[place] = object;
  }
}

static void
step_rotate (WyrmScheduler *scheduler, const WyrmNeed *needs)
{
  const int n_players = wyrm_players_in_use (scheduler);
  int next = scheduler->next;

  for (int player = 0, tried = 0; player < n_players && tried < scheduler->n_objects; tried++) {
    const WyrmNeed *need = &needs[next];

    if (wyrm_can_ever_show (scheduler, need) && !need->left_out) {
      if (need->wide && player > 0)
        break;
      scheduler->drawn_by[next] = need->wide ? WYRM_BY_BOTH : 1 << player;
      player += 1 + need->wide;
    }
    next = (next + 1) % scheduler->n_objects;
  }
  /* Otherwise those that were left out would lose their turn. */
  if (!scheduler->contested)
    scheduler->next = next;
}

static void
run_method (WyrmScheduler *scheduler, const WyrmNeed *needs)
{
  static void (*const methods[WYRM_N_METHODS]) (WyrmScheduler *, const WyrmNeed *) = {
    step_rotate, wyrm_step_flickersort, wyrm_step_repossess, wyrm_step_fair
  };

  memset (scheduler->drawn_by, 0, sizeof scheduler->drawn_by);
  methods[scheduler->options.method](scheduler, needs);
}

static bool
is_beside (const WyrmNeed *need, const WyrmNeed *large)
{
  return need != large && wyrm_needs_overlap (need, large);
}

/* 6502/scene-rom/large.asm has the same rules. */
static void
run_method_around_large (WyrmScheduler *scheduler, WyrmNeed *needs)
{
  WyrmNeed *large = &needs[scheduler->large];
  int n_beside = 0, n_shown = 0;

  for (int i = 0; i < scheduler->n_objects; i++)
    n_beside += is_beside (&needs[i], large);

  const int cost = scheduler->favored ? 1 : n_beside;

  large->is_large = true;
  scheduler->contested = n_beside > 0 && scheduler->credit >= cost;
  for (int i = 0; i < scheduler->n_objects; i++)
    needs[i].left_out = scheduler->contested && is_beside (&needs[i], large);
  run_method (scheduler, needs);
  for (int i = 0; i < scheduler->n_objects; i++)
    n_shown += scheduler->drawn_by[i] != 0 && is_beside (&needs[i], large);

  if (scheduler->contested || n_beside == 0)
    scheduler->drawn_by[scheduler->large] = WYRM_BY_BOTH;
  /* More than 1 left over would let it hide the others once a crowd has passed. With at least 1
   * earned, it does not wait for objects that the method starves. */
  if (scheduler->contested)
    scheduler->credit = MIN (scheduler->credit - cost, 1);
  else if (n_beside > 0)
    scheduler->credit += scheduler->favored ? WYRM_FAVORED_TURNS : MAX (n_shown, 1);
}

void
wyrm_scheduler_init (WyrmScheduler *scheduler, const WyrmFlickerOptions *options, int n_objects)
{
  g_return_if_fail (options->method < WYRM_N_METHODS);
  g_return_if_fail (n_objects >= 0 && n_objects <= WYRM_MAX_OBJECTS);

  *scheduler = (WyrmScheduler){
    .options = *options, .n_objects = n_objects, .n_listed = n_objects, .large = WYRM_NO_OBJECT
  };
  for (int i = 0; i < n_objects; i++)
    scheduler->order[i] = i;
}

void
wyrm_scheduler_set_large (WyrmScheduler *scheduler, int object, bool favored)
{
  g_return_if_fail (object >= 0 && object < scheduler->n_objects && scheduler->frame == 0);

  scheduler->large = object;
  scheduler->favored = favored;
  scheduler->n_listed = scheduler->n_objects - 1;
  for (int i = object; i < scheduler->n_listed; i++)
    scheduler->order[i] = i + 1;
  scheduler->order[scheduler->n_listed] = object;
}

void
wyrm_scheduler_step (WyrmScheduler *scheduler, const WyrmSpan *spans, WyrmDrawnBy *drawn_by)
{
  if (!scheduler->options.two_frames || scheduler->frame % 2 == 0) {
    const int gap = wyrm_flicker_gap (&scheduler->options);
    WyrmNeed needs[WYRM_MAX_OBJECTS];

    for (int i = 0; i < scheduler->n_objects; i++)
      needs[i] = (WyrmNeed){ spans[i].top, spans[i].top + spans[i].height + gap,
                             .wide = spans[i].n_players > 1 };
    if (scheduler->large != WYRM_NO_OBJECT)
      run_method_around_large (scheduler, needs);
    else
      run_method (scheduler, needs);
  }
  for (int i = 0; i < scheduler->n_objects; i++)
    drawn_by[i] = scheduler->drawn_by[i];
  scheduler->frame++;
}
