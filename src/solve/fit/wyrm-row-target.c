#include "solve/fit/wyrm-row-target.h"

#include "model/wyrm-draw.h"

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

/* A row that the edit left alone prefers the colours that it has, whoever owns them. So a stroke
 * neither rearranges the rows far from it nor makes the search forget them. */
static void
mark_new_colors (WyrmRowTarget *target)
{
  memset (target->foreign, 0xFF, sizeof target->foreign);
  for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
    const WyrmRow *row = &target->before[player];

    target->foreign[player][row->swatch / 8] &= ~((row->bits != 0) << row->swatch % 8);
  }
}

/* A row that shows its sketch may keep any colour. */
static void
mark_foreign (WyrmRowTarget *target, const WyrmOwners *owners, bool is_settled)
{
  for (int x = 0; x < target->width; x++) {
    const WyrmSwatchId swatch = target->wanted[x].b;
    const int player = 1 - owners->player[swatch];
    const WyrmRow *row = &target->before[player];

    if (swatch != 0 && !(is_settled && row->bits != 0 && row->swatch == swatch))
      target->foreign[player][swatch / 8] |= 1 << swatch % 8;
  }
}

void
wyrm_row_targets_init (WyrmRowTarget *targets, const WyrmTask *task, const WyrmFrame *before,
                       const WyrmFrame *other, int field, WyrmGoal goal)
{
  const WyrmShape shape = before->shape;

  for (int y = 0; y < shape.height; y++) {
    WyrmRowTarget *target = &targets[y];

    *target = (WyrmRowTarget){ .before[1] = { .width = 1, .pinned = true },
                               .copies = task->options->rules.copies,
                               .goal = goal,
                               .width = shape.width };
    memcpy (target->wanted, &task->sketch[y * shape.width], sizeof (WyrmCell) * shape.width);
    memcpy (target->weights, &task->weights[y * shape.width], shape.width);
    for (int player = 0; player < shape.n_players; player++)
      target->before[player] = wyrm_frame_rows (before, field, player)[y];
    if (shape.n_players > 1 && (y < task->top || y >= task->end))
      mark_new_colors (target);
    else if (shape.n_players > 1)
      mark_foreign (target, &task->owners, task->settled[y]);
    if (goal == WYRM_GOAL_FIRST)
      target->near_end = end_of_first_stretch (target, shape.n_players);
    if (goal == WYRM_GOAL_MIRRORED)
      target->near_end = task->mirror / 2 + 1;
    if (goal == WYRM_GOAL_SECOND)
      wyrm_draw_row (other, 1 - field, y, WYRM_ALL_PLAYERS, target->other);
  }
}

void
wyrm_row_targets_list_swatches (const WyrmRowTarget *targets, int height, int player,
                                WyrmSwatchId *swatches)
{
  bool wanted[WYRM_MAX_SWATCHES + 1] = { false };
  int count = 0;

  swatches[0] = MAX (targets->before[player].swatch, 1);
  swatches[1] = 0;
  for (int y = 0; y < height; y++) {
    if (targets[y].before[player].pinned)
      return;
    for (int x = 0; x < targets->width; x++)
      wanted[targets[y].wanted[x].a] = wanted[targets[y].wanted[x].b] = true;
  }
  for (int id = 1; id <= WYRM_MAX_SWATCHES; id++) {
    if (wanted[id])
      swatches[count++] = id;
  }
  swatches[MAX (count, 1)] = 0;
}

bool
wyrm_row_target_is_repainted (const WyrmRowTarget *old, const WyrmRowTarget *target)
{
  WyrmRowTarget repainted = *old;

  for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
    if (old->before[player].pinned && old->before[player].bits != 0)
      return false;
  }
  memcpy (repainted.wanted, target->wanted, sizeof target->wanted);
  memcpy (repainted.weights, target->weights, sizeof target->weights);
  return memcmp (&repainted, target, sizeof *target) == 0;
}

static int
gain_of (const WyrmRowTarget *target, int x, WyrmSwatchId swatch)
{
  return wyrm_row_target_score (target, x, swatch) - wyrm_row_target_score (target, x, 0);
}

int
wyrm_row_target_most_added (const WyrmRowTarget *old, const WyrmRowTarget *target, int x)
{
  int most = 0;

  if (wyrm_cell_equal (old->wanted[x], target->wanted[x]) && old->weights[x] == target->weights[x])
    return 0;
  for (const WyrmSwatchId *swatch = old->only; swatch < old->only + WYRM_MAX_PLAYERS; swatch++)
    most = MAX (most, gain_of (target, x, *swatch) - gain_of (old, x, *swatch));
  return most;
}
