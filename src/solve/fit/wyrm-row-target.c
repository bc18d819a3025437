#include "solve/fit/wyrm-row-target.h"

#include "model/wyrm-draw.h"

typedef int Tally[WYRM_MAX_SWATCHES + 1];

/* The commonest swatch other than the excluded one, or 0 if there is none. */
static WyrmSwatchId
commonest (const Tally tally, WyrmSwatchId except)
{
  int best = 0, most = 0;

  for (int swatch = 1; swatch <= WYRM_MAX_SWATCHES; swatch++) {
    if (swatch != except && tally[swatch] > most) {
      most = tally[swatch];
      best = swatch;
    }
  }
  return best;
}

/* A player's own colour is that of most of its lit rows. One with none takes the commonest colour
 * of the sketch that the other does not have. */
static void
find_own_colors (const WyrmFrame *frame, int field, const WyrmCell *sketch, WyrmSwatchId *own)
{
  const WyrmShape shape = frame->shape;
  Tally painted = { 0 };

  for (int player = 0; player < shape.n_players; player++) {
    const WyrmRow *rows = wyrm_frame_rows (frame, field, player);
    Tally lit = { 0 };

    for (int y = 0; y < shape.height; y++)
      lit[rows[y].swatch] += rows[y].bits != 0;
    own[player] = commonest (lit, 0);
  }
  if (own[0] != 0 && own[shape.n_players - 1] != 0)
    return;

  for (int i = 0; i < shape.width * shape.height; i++) {
    if (sketch[i].b != 0)
      painted[sketch[i].b]++;
  }
  for (int player = 0; player < shape.n_players; player++) {
    if (own[player] == 0)
      own[player] = commonest (painted, own[1 - player]);
  }
}

/* Where the players would end if they stood side by side from the first painted cell. */
static int
end_of_first_stretch (const WyrmRowTarget *target, int n_players)
{
  int x = 0;

  while (x < target->width && target->wanted[x].b == 0)
    x++;
  for (int player = 0; player < n_players; player++)
    x += WYRM_PLAYER_BITS * target->before[player].width;
  return x;
}

void
wyrm_row_targets_init (WyrmRowTarget *targets, const WyrmFrame *before, const WyrmFrame *other,
                       int field, const WyrmCell *sketch, WyrmGoal goal)
{
  const WyrmShape shape = before->shape;
  WyrmSwatchId own[WYRM_MAX_PLAYERS] = { 0 };

  find_own_colors (before, field, sketch, own);
  for (int y = 0; y < shape.height; y++) {
    WyrmRowTarget *target = &targets[y];

    *target = (WyrmRowTarget){ .before[1] = { .width = 1, .pinned = true },
                               .goal = goal,
                               .width = shape.width };
    memcpy (target->wanted, &sketch[y * shape.width], sizeof (WyrmCell) * shape.width);
    for (int player = 0; player < shape.n_players; player++) {
      const WyrmRow *row = &wyrm_frame_rows (before, field, player)[y];

      target->before[player] = *row;
      target->liked[player] = row->bits != 0 || own[player] == 0 ? row->swatch : own[player];
    }
    if (goal == WYRM_GOAL_FIRST)
      target->near_end = end_of_first_stretch (target, shape.n_players);
    if (goal == WYRM_GOAL_SECOND)
      wyrm_draw_row (other, 1 - field, y, WYRM_ALL_PLAYERS, target->other);
  }
}
