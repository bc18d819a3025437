#include "flicker/wyrm-methods.h"

#include <string.h>

void
wyrm_sort_by_top (WyrmScheduler *scheduler, const WyrmNeed *needs)
{
  uint8_t *order = scheduler->order;

  for (int i = 1; i < scheduler->n_objects; i++) {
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

  for (int player = 0, tried = 0; player < n_players && tried < scheduler->n_objects; tried++) {
    const WyrmNeed *need = &needs[scheduler->next];

    if (need->wide && player > 0)
      return;
    if (wyrm_can_ever_show (scheduler, need)) {
      scheduler->drawn_by[scheduler->next] = need->wide ? WYRM_BY_BOTH : 1 << player;
      player += 1 + need->wide;
    }
    scheduler->next = (scheduler->next + 1) % scheduler->n_objects;
  }
}

void
wyrm_scheduler_init (WyrmScheduler *scheduler, const WyrmFlickerOptions *options, int n_objects)
{
  g_return_if_fail (options->method < WYRM_N_METHODS);
  g_return_if_fail (n_objects >= 0 && n_objects <= WYRM_MAX_OBJECTS);

  *scheduler = (WyrmScheduler){ .options = *options, .n_objects = n_objects };
  for (int i = 0; i < n_objects; i++)
    scheduler->order[i] = i;
}

void
wyrm_scheduler_step (WyrmScheduler *scheduler, const WyrmSpan *spans, WyrmDrawnBy *drawn_by)
{
  static void (*const methods[WYRM_N_METHODS]) (WyrmScheduler *, const WyrmNeed *) = {
    step_rotate, wyrm_step_flickersort, wyrm_step_repossess, wyrm_step_fair
  };

  if (!scheduler->options.two_frames || scheduler->frame % 2 == 0) {
    const int gap = wyrm_flicker_gap (&scheduler->options);
    WyrmNeed needs[WYRM_MAX_OBJECTS];

    for (int i = 0; i < scheduler->n_objects; i++)
      needs[i] =
          (WyrmNeed){ spans[i].top, spans[i].top + spans[i].height + gap, spans[i].n_players > 1 };
    memset (scheduler->drawn_by, 0, sizeof scheduler->drawn_by);
    methods[scheduler->options.method](scheduler, needs);
  }
  for (int i = 0; i < scheduler->n_objects; i++)
    drawn_by[i] = scheduler->drawn_by[i];
  scheduler->frame++;
}
