#include "solve/fit/wyrm-pair-path.h"

/* A value is a cost times UNIT. Its low byte gathers the steps that led to it, a nibble a player,
 * so that taking a minimum also records the way back. */
enum {
  UNIT = 256,
  NO_STEPS = WYRM_MAX_STEP * 0x11,
  GUARD = 8, /* unreachable states around a layer, so that no loop needs a test for the edge */
  SMALL_SPACE = 400000, /* states in all rows, up to which every row has a checkpoint */
  MAX_POSITIONS = WYRM_MAX_CANVAS_WIDTH + 2 * WYRM_MAX_OVERHANG + 2,
};

#define UNREACHABLE (INT64_C (1) << 60)

typedef struct {
  int first[WYRM_MAX_PLAYERS]; /* position */
  int count[WYRM_MAX_PLAYERS]; /* 1 for a player that cannot move */
  int height, max_step;
  WyrmScale scale;
} Space;

typedef struct {
  int state; /* -1 when rows is stale */
  WyrmRow rows[WYRM_MAX_PLAYERS];
} Answer;

struct WyrmPairPath {
  Space space;
  int stride, size; /* a layer has P0's positions down and P1's across */
  int block_rows, n_blocks;
  int split; /* blocks above this one were swept downwards, and the others upwards */
  int64_t cost;
  GCancellable *cancellable; /* of the search in hand */
  WyrmRowTarget *targets;
  Answer *answers;
  int64_t *checkpoints; /* a layer a block: the values on the last row that was swept */
  uint8_t *steps;       /* a layer a row */
  int64_t *memory, *layer, *spare;
};

WyrmPairPath *
wyrm_pair_path_new (void)
{
  return g_new0 (WyrmPairPath, 1);
}

static void
clear (WyrmPairPath *path)
{
  g_free (path->targets);
  g_free (path->answers);
  g_free (path->checkpoints);
  g_free (path->steps);
  g_free (path->memory);
}

void
wyrm_pair_path_free (WyrmPairPath *path)
{
  clear (path);
  g_free (path);
}

/* Narrows a range of positions to those that some row which is not pinned can reach from the pins
 * around it, and those of the pins. */
static void
narrow_to_pins (const WyrmRowTarget *targets, int height, int player, int *first, int *last)
{
  int low = *last, high = *first;

  for (int y = 0; y < height; y++) {
    int from = *first, to = *last;

    for (int direction = -1; direction <= 1; direction += 2) {
      int pin = y;

      while (pin >= 0 && pin < height && !targets[pin].before[player].pinned)
        pin += direction;
      if (pin < 0 || pin >= height)
        continue;

      const int position = wyrm_row_position (&targets[pin].before[player]);

      from = MAX (from, position - WYRM_MAX_STEP_UNFLIPPED * ABS (pin - y));
      to = MIN (to, position + WYRM_MAX_STEP_UNFLIPPED * ABS (pin - y));
    }
    low = MIN (low, from);
    high = MAX (high, to);
  }
  *first = low;
  *last = high;
}

/* Every position that can light something, or that a row had before. */
static Space
measure_space (const WyrmTask *task, const WyrmRowTarget *targets, int height)
{
  Space space = { .height = height, .max_step = task->options->max_step, .scale = task->scale };

  for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
    int first = 0, last = targets->width, n_pinned = 0;

    for (int y = 0; y < height; y++) {
      const WyrmRow *row = &targets[y].before[player];

      first = MIN (first, MIN (wyrm_first_lit_left (row->width) - 1, wyrm_row_position (row)));
      last = MAX (last, wyrm_row_position (row));
      n_pinned += row->pinned;
    }
    first = MAX (first, -WYRM_MAX_OVERHANG - 1);
    last = MIN (last, targets->width + WYRM_MAX_OVERHANG);
    if (n_pinned == height)
      first = last = 0;
    else if (task->options->rules.shifts == WYRM_FIXED)
      first = last = wyrm_row_position (&targets->before[player]);
    else if (n_pinned > 0)
      narrow_to_pins (targets, height, player, &first, &last);
    space.first[player] = first;
    space.count[player] = last - first + 1;
  }
  return space;
}

static void
reset (WyrmPairPath *path, const Space *space)
{
  const int stride = space->count[1] > 1 ? space->count[1] + GUARD : 1;
  const int size = space->count[0] * stride, guard = GUARD * stride;
  const int block_rows = space->height * size > SMALL_SPACE ? 8 : 1;
  const int n_blocks = (space->height + block_rows - 1) / block_rows;

  clear (path);
  *path = (WyrmPairPath){
    .space = *space,
    .stride = stride,
    .size = size,
    .block_rows = block_rows,
    .n_blocks = n_blocks,
    .targets = g_new0 (WyrmRowTarget, space->height),
    .answers = g_new0 (Answer, space->height),
    .checkpoints = g_malloc_n (n_blocks, sizeof (int64_t) * size),
    .steps = g_malloc_n (space->height, size),
    .memory = g_new (int64_t, 2 * size + 3 * guard),
  };
  for (int i = 0; i < 2 * size + 3 * guard; i++)
    path->memory[i] = UNREACHABLE;
  path->layer = path->memory + guard;
  path->spare = path->layer + size + guard;
}

/* Lets each state come from reach positions either way, or from twice as far if it steps right.
 * back leads from a state to the one whose step to it is +1; code is a step of +1 in the low byte.
 */
WYRM_VECTORISED static void
relax (const int64_t *restrict from, int64_t *restrict to, int size, int back, int code, int reach,
       bool twice)
{
  const int64_t right = reach * (UNIT + code), left = reach * (UNIT - code);
  const int jump = reach * back;

  for (int i = 0; i < size; i++) {
    const int64_t stepped = MIN (from[i + jump] + right, from[i - jump] + left);

    to[i] = MIN (from[i], stepped);
  }
  for (int i = 0; twice && i < size; i++)
    to[i] = MIN (to[i], from[i + 2 * jump] + 2 * right);
}

/* Carries the layer to the next row, 1 down or -1 up. Steps of 1, 2 and 4 add up to any of 7. */
static void
spread (WyrmPairPath *path, int direction)
{
  for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
    for (int reach = 1; path->space.count[player] > 1 && reach <= 4; reach *= 2) {
      int64_t *from = path->layer;

      relax (from, path->spare, path->size, -direction * (player == 0 ? path->stride : 1),
             player == 0 ? 0x10 : 0x01, reach, reach == 1 && path->space.max_step > WYRM_MAX_STEP);
      path->layer = path->spare;
      path->spare = from;
    }
  }
}

/* The left edge at a player's first position. */
static int
first_left (const WyrmPairPath *path, const WyrmRowTarget *target, int player)
{
  return path->space.first[player] + (target->before[player].width > 1);
}

/* The value of each position for a player that the other does not overlap. */
static void
value_alone (const WyrmPairPath *path, const WyrmRowCosts *costs, const WyrmRowTarget *target,
             int player, int64_t *values)
{
  const WyrmRow *before = &target->before[player];
  const int *scores = wyrm_row_costs_alone (costs, player);

  for (int i = 0; i < path->space.count[player]; i++) {
    const int left = first_left (path, target, player) + i;

    if (before->pinned)
      values[i] = left == before->left || path->space.count[player] == 1 ? 0 : UNREACHABLE;
    else if (left < -WYRM_MAX_OVERHANG || left > target->width + WYRM_MAX_OVERHANG)
      values[i] = UNREACHABLE;
    else
      values[i] = UNIT * (wyrm_cost_of_score (&path->space.scale, scores[left]) +
                          wyrm_cost_of_move (before, path->space.first[player] + i));
  }
}

/* Moves the steps of one line of a layer out of its values, and adds the row's own. */
WYRM_VECTORISED static void
add_line (int64_t *restrict line, uint8_t *restrict steps, int count, int64_t down,
          const int64_t *across)
{
  for (int i = 0; i < count; i++) {
    const int64_t value = line[i] + down + across[i];

    steps[i] = (uint8_t) value;
    line[i] = (MIN (value, UNREACHABLE) & -UNIT) | NO_STEPS;
  }
}

/* Where the players overlap, their score together takes the place of their scores alone. */
static void
add_overlaps (WyrmPairPath *path, WyrmRowCosts *costs, const WyrmRowTarget *target)
{
  const WyrmScale *scale = &path->space.scale;
  const int *alone[] = { wyrm_row_costs_alone (costs, 0), wyrm_row_costs_alone (costs, 1) };
  const int top = first_left (path, target, 0), side = first_left (path, target, 1);
  int64_t apart[WYRM_MAX_PLAYERS][MAX_POSITIONS];
  int first[WYRM_MAX_PLAYERS], end[WYRM_MAX_PLAYERS];

  for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
    const int width = target->before[player].width, origin = player == 0 ? top : side;

    first[player] = MAX (wyrm_first_lit_left (width), origin);
    end[player] =
        MIN (wyrm_end_lit_left (width, target->width), origin + path->space.count[player]);
    for (int left = first[player]; left < end[player]; left++)
      apart[player][left - origin] = wyrm_cost_of_score (scale, alone[player][left]);
  }
  for (int offset = 1 - wyrm_row_costs_span (costs, 1); offset < wyrm_row_costs_span (costs, 0);
       offset++) {
    const int from = MAX (first[0], first[1] - offset), to = MIN (end[0], end[1] - offset);
    const int *together = from < to ? wyrm_row_costs_together (costs, offset, from, to) : NULL;

    for (int left = from; left < to; left++) {
      const int down = left - top, across = left + offset - side;

      if (together[left] != alone[0][left] + alone[1][left + offset])
        path->layer[down * path->stride + across] +=
            UNIT * (wyrm_cost_of_score (scale, together[left]) - apart[0][down] - apart[1][across]);
    }
  }
}

static uint8_t *
steps_of (const WyrmPairPath *path, int y)
{
  return &path->steps[y * path->size];
}

static void
add_row (WyrmPairPath *path, WyrmRowCosts *costs, int y)
{
  const WyrmRowTarget *target = &path->targets[y];
  int64_t down[MAX_POSITIONS] = { 0 }, across[MAX_POSITIONS + GUARD] = { 0 };

  wyrm_row_costs_load (costs, target);
  value_alone (path, costs, target, 0, down);
  value_alone (path, costs, target, 1, across);
  for (int i = path->space.count[1]; i < path->stride; i++)
    across[i] = 2 * UNREACHABLE;
  for (int i = 0; i < path->space.count[0]; i++)
    add_line (&path->layer[i * path->stride], steps_of (path, y) + i * path->stride, path->stride,
              down[i], across);
  if (!target->before[0].pinned && !target->before[1].pinned)
    add_overlaps (path, costs, target);
}

/* Starts from a block's checkpoint, or from nothing if there is no such block. */
static void
resume (WyrmPairPath *path, int block)
{
  if (block >= 0 && block < path->n_blocks) {
    memcpy (path->layer, &path->checkpoints[block * path->size], sizeof (int64_t) * path->size);
    return;
  }
  for (int i = 0; i < path->size; i++)
    path->layer[i] = NO_STEPS;
}

/* Sweeps from one block up to, but not into, another. */
static void
sweep (WyrmPairPath *path, WyrmRowCosts *costs, int from, int end, int direction)
{
  resume (path, from - direction);
  for (int block = from; block != end && !g_cancellable_is_cancelled (path->cancellable);
       block += direction) {
    const int top = block * path->block_rows;
    const int n_rows = MIN (path->block_rows, path->space.height - top);

    for (int i = 0; i < n_rows; i++) {
      spread (path, direction);
      add_row (path, costs, direction > 0 ? top + i : top + n_rows - 1 - i);
    }
    memcpy (&path->checkpoints[block * path->size], path->layer, sizeof (int64_t) * path->size);
  }
}

/* The state from which a sweep in this direction came. */
static int
step_back (const WyrmPairPath *path, int state, uint8_t steps, int direction)
{
  return state - direction * (((steps >> 4) - WYRM_MAX_STEP) * path->stride + (steps & 0xF) -
                              WYRM_MAX_STEP);
}

/* Chooses bits and colours from row y to the edge at which the sweep in this direction began. */
static void
trace (WyrmPairPath *path, WyrmRowCosts *costs, int y, int state, int direction)
{
  for (; y >= 0 && y < path->space.height; y -= direction) {
    const WyrmRowTarget *target = &path->targets[y];
    const int lefts[] = { first_left (path, target, 0) + state / path->stride,
                          first_left (path, target, 1) + state % path->stride };

    if (path->answers[y].state != state) {
      path->answers[y].state = state;
      wyrm_row_costs_load (costs, target);
      wyrm_row_costs_choose (costs, lefts, path->answers[y].rows);
    }
    state = step_back (path, state, steps_of (path, y)[state], direction);
  }
}

/* Sweeps again over the blocks from first to last, and joins the downward and upward sweeps
 * there. */
static void
update (WyrmPairPath *path, WyrmRowCosts *costs, int first, int last)
{
  const int split = (first + last + 1) / 2;
  const int64_t *below = &path->checkpoints[split * path->size];
  int64_t least = G_MAXINT64;
  int best = 0;

  sweep (path, costs, MAX (last, path->split - 1), split - 1, -1);
  sweep (path, costs, MIN (first, path->split), split, 1);
  path->split = split;
  if (g_cancellable_is_cancelled (path->cancellable))
    return;

  spread (path, 1);
  for (int i = 0; i < path->size; i++) {
    if (path->layer[i] + below[i] < least) {
      least = path->layer[i] + below[i];
      best = i;
    }
  }
  path->cost = (least & -UNIT) / UNIT;
  trace (path, costs, split * path->block_rows, best, -1);
  trace (path, costs, split * path->block_rows - 1,
         step_back (path, best, (uint8_t) path->layer[best], 1), 1);
}

int64_t
wyrm_pair_path_solve (WyrmPairPath *path, WyrmRowCosts *costs, const WyrmTask *task,
                      const WyrmRowTarget *targets, WyrmFrame *frame, int field)
{
  const int height = frame->shape.height;
  const Space space = measure_space (task, targets, height);
  int first = height, last = -1;

  if (memcmp (&space, &path->space, sizeof space) != 0)
    reset (path, &space);
  for (int y = 0; y < height; y++) {
    if (memcmp (&path->targets[y], &targets[y], sizeof *targets) != 0) {
      path->targets[y] = targets[y];
      path->answers[y].state = -1;
      first = MIN (first, y);
      last = y;
    }
  }
  path->cancellable = task->options->cancellable;
  if (last >= 0)
    update (path, costs, first / path->block_rows, last / path->block_rows);
  if (g_cancellable_is_cancelled (path->cancellable)) {
    path->space = (Space){ 0 };
    return G_MININT64;
  }

  for (int player = 0; player < frame->shape.n_players; player++) {
    for (int y = 0; y < height; y++)
      wyrm_frame_edit_rows (frame, field, player)[y] = path->answers[y].rows[player];
  }
  return path->cost;
}

int64_t
wyrm_pair_path_bound (const WyrmPairPath *path, const WyrmTask *task, const WyrmRowTarget *targets,
                      int height)
{
  const Space space = measure_space (task, targets, height);
  int64_t bound = path->cost;

  if (memcmp (&space, &path->space, sizeof space) != 0)
    return G_MININT64;
  for (int y = 0; y < height; y++) {
    const WyrmRowTarget *old = &path->targets[y];

    if (memcmp (old, &targets[y], sizeof *old) == 0)
      continue;
    if (!wyrm_row_target_is_repainted (old, &targets[y]))
      return G_MININT64;
    for (int x = 0; x < old->width; x++)
      bound += wyrm_cost_of_score (&space.scale, wyrm_row_target_most_added (old, &targets[y], x));
  }
  return bound;
}
