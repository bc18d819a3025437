/* Private to this folder: one step of each method, which fills scheduler->drawn_by.
 *
 * export/6502/scene-rom/ has a file for each with the same rules. Change the two together.
 */
#pragma once

#include "flicker/wyrm-scheduler.h"

typedef struct {
  int top, end;  /* end is the first scanline on which its player can draw something else */
  bool wide;     /* it takes both players */
  bool is_large; /* the scheduler shows it, and the method does not */
  bool left_out; /* it is beside the large object in a contested step */
} WyrmNeed;

static inline bool
wyrm_needs_overlap (const WyrmNeed *first, const WyrmNeed *second)
{
  return first->top < second->end && second->top < first->end;
}

/* Earlier than any object's top. */
#define WYRM_LONG_AGO G_MININT

/* Puts scheduler->order from top to bottom. Equal tops keep their order. */
void wyrm_sort_by_top (WyrmScheduler *scheduler, const WyrmNeed *needs);

static inline int
wyrm_players_in_use (const WyrmScheduler *scheduler)
{
  return scheduler->options.one_player ? 1 : 2;
}

static inline bool
wyrm_can_ever_show (const WyrmScheduler *scheduler, const WyrmNeed *need)
{
  return !need->is_large && !(need->wide && scheduler->options.one_player);
}

void wyrm_step_flickersort (WyrmScheduler *scheduler, const WyrmNeed *needs);
void wyrm_step_repossess (WyrmScheduler *scheduler, const WyrmNeed *needs);
void wyrm_step_fair (WyrmScheduler *scheduler, const WyrmNeed *needs);
