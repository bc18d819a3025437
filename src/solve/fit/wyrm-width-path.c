#include "solve/fit/wyrm-width-path.h"

enum {
  BLANK = 3, /* kinds 0 to 2 are lit rows of width 1 << kind */
  N_KINDS,
  FIRST = -WYRM_MAX_OVERHANG - 1, /* position */
  N_POSITIONS = WYRM_MAX_CANVAS_WIDTH + 2 * WYRM_MAX_OVERHANG + 2,
  COST_NEW_WIDTH = WYRM_COST_HABIT,
};

#define UNREACHABLE G_MAXINT64

/* How a state was reached. */
typedef struct {
  uint8_t from_at, from_kind;
  uint8_t bits, copies;
  WyrmSwatchId swatch;
} Link;

typedef struct {
  int64_t cost;
  int low, high; /* positions that the mirror image can have */
} State;

typedef struct {
  State states[N_POSITIONS][N_KINDS];
  int64_t cheapest[N_POSITIONS];
  uint8_t cheapest_kind[N_POSITIONS];
} Layer;

typedef struct {
  const WyrmSolveOptions *options;
  const WyrmScale *scale;
  int first_at, last_at; /* the positions that the rules allow */
  int canvas_width, n_positions;
  const Layer *above; /* NULL on the top row */
  Layer *layer;
  Link (*links)[N_KINDS];
  uint8_t nearest[N_POSITIONS]; /* the cheapest position above to come from */
} Search;

/* The positions at which a row, by sliding its bits, can show its mirror image. */
static State
mirror_range (const Search *search, const WyrmRow *row)
{
  if (row->bits == 0)
    return (State){ .low = -WYRM_MAX_OVERHANG,
                    .high = search->canvas_width + WYRM_MAX_OVERHANG - 1 };

  const int own = search->canvas_width - row->left - wyrm_row_span (row) - (row->width > 1);
  const int dark_left = WYRM_PLAYER_BITS - g_bit_storage (row->bits);

  return (State){ .low = own - dark_left * row->width,
                  .high = own + __builtin_ctz (row->bits) * row->width };
}

/* Narrows a range, whose positions lie stride apart, to those within a step of the state above.
 * Returns whether any are left. */
static bool
narrow (State *range, int stride, const State *above)
{
  range->low += (MAX (above->low - WYRM_MAX_STEP - range->low, 0) + stride - 1) & -stride;
  range->high -= (MAX (range->high - above->high - WYRM_MAX_STEP, 0) + stride - 1) & -stride;
  return range->low <= range->high;
}

/* Records the step from one state on the row above, if it is legal and the cheapest so far. */
static bool
try_link (Search *search, const WyrmRow *row, State range, int from_at, int from_kind, State *state,
          Link *link)
{
  const State *above = &search->above->states[from_at][from_kind];

  if (above->cost == UNREACHABLE)
    return false;
  range.cost = above->cost + ABS (wyrm_row_position (row) - FIRST - from_at);
  if (range.cost >= state->cost ||
      (search->options->mirrorable && !narrow (&range, row->bits != 0 ? row->width : 1, above)))
    return false;
  *state = range;
  link->from_at = from_at;
  link->from_kind = from_kind;
  return true;
}

static bool
can_reach (const Search *search, int at)
{
  return at >= search->first_at && at <= search->last_at &&
         (search->above == NULL || search->above->cheapest[search->nearest[at]] != UNREACHABLE);
}

/* Finds the cheapest path to a state of this row, and adds the row's own cost. */
static void
offer (Search *search, const WyrmRow *row, int64_t cost)
{
  const int at = wyrm_row_position (row) - FIRST, kind = row->bits != 0 ? row->width / 2 : BLANK;

  if (!can_reach (search, at))
    return;

  const int nearest = search->nearest[at];
  const State range = mirror_range (search, row);
  State *state = &search->layer->states[at][kind];
  Link *link = &search->links[at][kind];

  *link = (Link){ .bits = row->bits, .copies = row->copies, .swatch = row->swatch };
  if (search->above == NULL) {
    *state = range;
  } else if (!try_link (search, row, range, nearest, search->above->cheapest_kind[nearest], state,
                        link)) {
    for (int from = MAX (at - search->options->max_step, 0);
         from <= MIN (at + WYRM_MAX_STEP, search->n_positions - 1); from++) {
      for (int k = 0; k < N_KINDS && search->above->cheapest[from] < state->cost; k++)
        try_link (search, row, range, from, k, state, link);
    }
  }
  if (state->cost == UNREACHABLE)
    return;
  state->cost += cost;
  if (state->cost < search->layer->cheapest[at]) {
    search->layer->cheapest[at] = state->cost;
    search->layer->cheapest_kind[at] = kind;
  }
}

static void
begin_row (Search *search)
{
  for (int at = 0; at < search->n_positions; at++) {
    int64_t least = UNREACHABLE;
    int nearest = at;

    for (int from = MAX (at - search->options->max_step, 0);
         search->above != NULL && from <= MIN (at + WYRM_MAX_STEP, search->n_positions - 1);
         from++) {
      const int64_t cost = MIN (search->above->cheapest[from], UNREACHABLE / 2) + ABS (at - from);

      nearest = cost < least ? from : nearest;
      least = MIN (cost, least);
    }
    search->nearest[at] = nearest;
    search->layer->cheapest[at] = UNREACHABLE;
    search->layer->cheapest_kind[at] = BLANK;
    for (int kind = 0; kind < N_KINDS; kind++)
      search->layer->states[at][kind].cost = UNREACHABLE;
  }
}

static void
offer_all (Search *search, WyrmRowCosts *costs, const WyrmRowTarget *target, int player)
{
  const WyrmRow *before = &target->before[player];

  for (int left = -WYRM_MAX_OVERHANG; left <= target->width + WYRM_MAX_OVERHANG; left++) {
    const WyrmRow blank = {
      .left = left, .width = before->width, .swatch = before->swatch, .copies = before->copies
    };

    offer (search, &blank, wyrm_cost_of_move (before, wyrm_row_position (&blank)));
  }
  wyrm_row_costs_load (costs, target);
  for (int width = 1; width <= 4; width *= 2) {
    if (width != before->width && !search->options->free_widths)
      continue;
    wyrm_row_costs_set_width (costs, player, width);

    const int *scores = wyrm_row_costs_alone (costs, player);

    for (int left = wyrm_first_lit_left (width); left < target->width; left++) {
      if (scores[left] == 0 || !can_reach (search, left - (width > 1) - FIRST))
        continue;

      const WyrmRow row = wyrm_row_costs_choose_alone (costs, player, left);

      offer (search, &row,
             wyrm_cost_of_score (search->scale, scores[left]) +
                 (width != before->width ? COST_NEW_WIDTH : 0) +
                 wyrm_cost_of_move (before, wyrm_row_position (&row)));
    }
  }
}

void
wyrm_width_path_solve (WyrmRowCosts *costs, const WyrmTask *task, const WyrmRowTarget *targets,
                       int height, int player, WyrmRow *rows)
{
  const int n_positions = targets->width + 2 * WYRM_MAX_OVERHANG + 2;
  g_autofree Layer *layers = g_new0 (Layer, 2);
  g_autofree void *memory = g_malloc_n (height * n_positions, sizeof (Link[N_KINDS]));
  Link (*links)[N_KINDS] = memory;
  Search search = { .options = task->options,
                    .scale = &task->scale,
                    .last_at = n_positions - 1,
                    .canvas_width = targets->width,
                    .n_positions = n_positions };
  int at = 0;

  if (task->options->rules.shifts == WYRM_FIXED)
    search.first_at = search.last_at = wyrm_row_position (&targets->before[player]) - FIRST;
  for (int y = 0; y < height; y++) {
    search.above = search.layer;
    search.layer = &layers[y % 2];
    search.links = &links[y * n_positions];
    begin_row (&search);
    if (targets[y].before[player].pinned)
      offer (&search, &targets[y].before[player], 0);
    else
      offer_all (&search, costs, &targets[y], player);
  }

  const Layer *bottom = &layers[(height + 1) % 2];

  for (int i = 0; i < n_positions; i++)
    at = bottom->cheapest[i] < bottom->cheapest[at] ? i : at;
  if (bottom->cheapest[at] == UNREACHABLE)
    return;

  for (int y = height - 1, kind = bottom->cheapest_kind[at]; y >= 0; y--) {
    const WyrmRow *before = &targets[y].before[player];
    const Link link = links[y * n_positions + at][kind];
    const int width = kind == BLANK ? before->width : 1 << kind;

    rows[y] = (WyrmRow){ FIRST + at + (width > 1), link.bits,  width, link.swatch,
                         before->pinned,           link.copies };
    at = link.from_at;
    kind = link.from_kind;
  }
}
