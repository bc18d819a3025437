/* Colours each cluster's interval graph with k colours, and shows colours 2f and 2f + 1 mod k on
 * step f. That meets both bounds in a still scene.
 *
 * The colours are never stored. Going down the screen and giving each object the first colour that
 * is free uses exactly k, and can be done two colours at a time: each player takes every object
 * that fits and has not had its turn in this round. When nobody in a cluster waits, a new round
 * begins. So a 6507 needs one pass and three bits an object, and objects may move at any time.
 *
 * An object that has had its turn is a filler: it takes spare room until a waiting one claims it.
 *
 * When clusters join, an object may still wait as a new round begins around it. On each step, two
 * such objects may displace others, so that they do not wait a second round. That never happens in
 * a still scene.
 */
#include "flicker/wyrm-methods.h"

/* What a cluster's first object remembers for the next step. */
typedef enum {
  ROUND_GOES_ON,
  ROUND_ENDS, /* one colour waits: P1 shows it, and P0 begins the next round */
  ROUND_IS_OVER,
} Round;

typedef struct {
  int free;      /* for anybody */
  int claimable; /* for an object whose turn it is; earlier than free while a filler is last */
  int last;
} Player;

typedef struct {
  WyrmScheduler *scheduler;
  const WyrmNeed *needs;
  Player players[2];
  int n_players;
  Round round, next_round;
  int waiting_end;
  int n_ousted;
} Pass;

static void
take (Pass *pass, int object, WyrmDrawnBy wanted, bool its_turn)
{
  const WyrmNeed *need = &pass->needs[object];

  for (int i = 0; i < pass->n_players; i++) {
    Player *player = &pass->players[i];

    if (!(wanted & 1 << i))
      continue;
    if (need->top < player->free)
      pass->scheduler->drawn_by[player->last] = 0;
    *player = (Player){ need->end, its_turn ? need->end : player->free, object };
  }
  pass->scheduler->drawn_by[object] = wanted;

  /* A wide filler that gave up one player gives up the other. */
  for (int i = 0; i < pass->n_players; i++) {
    if (pass->players[i].last >= 0 && pass->scheduler->drawn_by[pass->players[i].last] == 0)
      pass->players[i].free = pass->players[i].claimable;
  }
}

/* Takes one player, or both for a wide object, if there is room. */
static bool
try_player (Pass *pass, int object, int player, bool its_turn)
{
  const WyrmNeed *need = &pass->needs[object];
  const WyrmDrawnBy wanted = need->wide ? WYRM_BY_BOTH : 1 << player;

  if (player >= pass->n_players)
    return false;
  for (int i = 0; i < pass->n_players; i++) {
    if (wanted & 1 << i &&
        need->top < (its_turn ? pass->players[i].claimable : pass->players[i].free))
      return false;
  }
  take (pass, object, wanted, its_turn);
  return true;
}

/* The later colour has fewer objects, so a filler is safer on P1. */
static void
fill (Pass *pass, int object)
{
  if (!try_player (pass, object, 1, false))
    try_player (pass, object, 0, false);
}

/* The first to do so in a step takes P0, and the second P1. */
static bool
oust (Pass *pass, int object)
{
  const int player = pass->n_ousted;

  if (player >= pass->n_players || pass->needs[object].wide || pass->players[player].last < 0 ||
      pass->needs[pass->players[player].last].wide)
    return false;
  pass->scheduler->had_turn[pass->players[player].last] = false;
  pass->next_round = ROUND_GOES_ON;
  pass->n_ousted++;
  take (pass, object, 1 << player, true);
  return true;
}

static void
keep_waiting (Pass *pass, const WyrmNeed *need)
{
  if (need->top < pass->waiting_end || need->wide || pass->n_players == 1)
    pass->next_round = ROUND_GOES_ON;
  else if (pass->next_round == ROUND_IS_OVER)
    pass->next_round = ROUND_ENDS;
  pass->waiting_end = need->end;
}

static void
offer (Pass *pass, int object)
{
  bool *had_turn = &pass->scheduler->had_turn[object];
  const bool is_overdue = !*had_turn && pass->round != ROUND_GOES_ON;

  if (pass->needs[object].left_out) {
    *had_turn &= pass->round == ROUND_GOES_ON;
    if (!*had_turn)
      keep_waiting (pass, &pass->needs[object]);
  } else if (pass->round == ROUND_ENDS) {
    if (!*had_turn && try_player (pass, object, 1, true))
      return;
    *had_turn = (!pass->needs[object].wide && try_player (pass, object, 0, true)) ||
                (is_overdue && oust (pass, object));
    if (!*had_turn)
      fill (pass, object);
  } else if (pass->round == ROUND_GOES_ON && *had_turn) {
    fill (pass, object);
  } else {
    *had_turn = try_player (pass, object, 0, true) || try_player (pass, object, 1, true) ||
                (is_overdue && oust (pass, object));
    if (!*had_turn)
      keep_waiting (pass, &pass->needs[object]);
  }
}

void
wyrm_step_fair (WyrmScheduler *scheduler, const WyrmNeed *needs)
{
  const Player idle = { WYRM_LONG_AGO, WYRM_LONG_AGO, -1 };
  Pass pass = { scheduler, needs, { idle, idle }, .n_players = wyrm_players_in_use (scheduler) };
  int first = 0, cluster_end = WYRM_LONG_AGO;

  wyrm_sort_by_top (scheduler, needs);
  for (int i = 0; i < scheduler->n_objects; i++) {
    const int object = scheduler->order[i];

    if (!wyrm_can_ever_show (scheduler, &needs[object]))
      continue;
    if (needs[object].top >= cluster_end) {
      first = object;
      pass.round = scheduler->round[first];
      /* Those that wait may be left out, so P1 cannot be relied on to end the round. */
      if (scheduler->contested && pass.round == ROUND_ENDS)
        pass.round = ROUND_GOES_ON;
      pass.next_round = pass.round == ROUND_ENDS ? ROUND_GOES_ON : ROUND_IS_OVER;
      pass.waiting_end = WYRM_LONG_AGO;
    }
    cluster_end = MAX (cluster_end, needs[object].end);
    offer (&pass, object);
    scheduler->round[object] = ROUND_GOES_ON;
    scheduler->round[first] = pass.next_round;
  }
}
