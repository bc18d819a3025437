#include "solve/fit/wyrm-search.h"

#include "solve/fit/wyrm-pair-path.h"
#include "solve/fit/wyrm-width-path.h"

enum { N_PATHS = 32, N_IDS = WYRM_MAX_SWATCHES + 1, NEUTRAL_KEY = 1 << 24 };

typedef struct {
  int key;
  WyrmPairPath *path;
} Memory;

/* For each player and colour, the most that it could add to the score of one row. */
typedef struct {
  WyrmRowTarget target;
  bool is_fixed; /* under the rule shifts=none */
  int most[WYRM_MAX_PLAYERS][N_IDS];
} RowBounds;

struct WyrmSolver {
  WyrmLastFit last;
  WyrmRowCosts *costs;
  Memory memories[N_PATHS]; /* the latest first */
  WyrmRowTarget targets[WYRM_MAX_SCANLINES];
  WyrmRowTarget neutral[WYRM_MAX_SCANLINES]; /* the same, without the previous answer */
  RowBounds bounds[WYRM_MAX_SCANLINES];
};

/* A colour for each player, and a cost that they cannot beat. */
typedef struct {
  WyrmSwatchId swatches[WYRM_MAX_PLAYERS];
  int64_t bound;
} Coloring;

WyrmSolver *
wyrm_solver_new (void)
{
  WyrmSolver *solver = g_new0 (WyrmSolver, 1);

  solver->costs = wyrm_row_costs_new ();
  for (int i = 0; i < N_PATHS; i++)
    solver->memories[i] = (Memory){ -1, wyrm_pair_path_new () };
  return solver;
}

void
wyrm_solver_free (WyrmSolver *solver)
{
  for (int i = 0; i < N_PATHS; i++)
    wyrm_pair_path_free (solver->memories[i].path);
  g_clear_pointer (&solver->last.frame, wyrm_frame_unref);
  g_free (solver->costs);
  g_free (solver);
}

WyrmLastFit *
wyrm_solver_last_fit (WyrmSolver *solver)
{
  return &solver->last;
}

/* The path that last had this key, or else the one that was used longest ago. */
static WyrmPairPath *
recall_path (WyrmSolver *solver, int key)
{
  int i = 0;

  while (i < N_PATHS - 1 && solver->memories[i].key != key)
    i++;

  const Memory memory = { key, solver->memories[i].path };

  memmove (&solver->memories[1], &solver->memories[0], i * sizeof memory);
  solver->memories[0] = memory;
  return memory.path;
}

/* The most that a search with neutral targets may pay to break ties which the real one does not. */
static int
cost_of_ties (int height)
{
  return WYRM_MAX_PLAYERS * height * (WYRM_COST_MOVE_BLANK + WYRM_COST_HABIT);
}

static void
bound_row (WyrmRowCosts *costs, const WyrmRowTarget *target, bool is_fixed, RowBounds *bounds)
{
  if (bounds->is_fixed == is_fixed && memcmp (&bounds->target, target, sizeof *target) == 0)
    return;
  *bounds = (RowBounds){ .target = *target, .is_fixed = is_fixed };
  wyrm_row_costs_load (costs, target);
  for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
    const WyrmRow *row = &target->before[player];

    wyrm_row_costs_bound (costs, player, is_fixed ? row->left : wyrm_first_lit_left (row->width),
                          is_fixed ? row->left + 1 : target->width, bounds->most[player]);
  }
}

/* The least that a player in a colour could add to the cost. */
static int64_t
bound_color (const WyrmSolver *solver, const WyrmTask *task, int height, int player, int swatch)
{
  int64_t bound = 0;

  for (int y = 0; y < height; y++)
    bound += wyrm_cost_of_score (&task->scale, solver->bounds[y].most[player][swatch]);
  return bound;
}

static int
compare_colorings (const void *first, const void *second)
{
  const int64_t a = ((const Coloring *) first)->bound, b = ((const Coloring *) second)->bound;

  return (a > b) - (a < b);
}

/* Every Coloring: that of the previous answer, and then the most hopeful first. */
static GArray *
list_colorings (WyrmSolver *solver, const WyrmTask *task, int height)
{
  GArray *colorings = g_array_new (FALSE, FALSE, sizeof (Coloring));
  int64_t bounds[WYRM_MAX_PLAYERS][N_IDS] = { 0 };
  WyrmSwatchId overs[N_IDS], unders[N_IDS];
  const WyrmRow *before = solver->targets->before;
  const bool is_fixed = task->options->rules.shifts == WYRM_FIXED;

  wyrm_row_targets_list_swatches (solver->targets, height, 0, overs);
  wyrm_row_targets_list_swatches (solver->targets, height, 1, unders);
  for (int y = 0; y < height; y++)
    bound_row (solver->costs, is_fixed ? &solver->targets[y] : &solver->neutral[y], is_fixed,
               &solver->bounds[y]);
  for (const WyrmSwatchId *over = overs; *over != 0; over++)
    bounds[0][*over] = bound_color (solver, task, height, 0, *over) - cost_of_ties (height);
  for (const WyrmSwatchId *under = unders; *under != 0; under++)
    bounds[1][*under] = bound_color (solver, task, height, 1, *under);
  for (const WyrmSwatchId *over = overs; *over != 0; over++) {
    for (const WyrmSwatchId *under = unders; *under != 0; under++) {
      const bool is_old = *over == before[0].swatch && *under == before[1].swatch;
      const Coloring coloring = { { *over, *under },
                                  is_old ? G_MININT64 : bounds[0][*over] + bounds[1][*under] };

      g_array_append_val (colorings, coloring);
    }
  }
  g_array_sort (colorings, compare_colorings);
  return colorings;
}

/* Gives a player's blank rows the colour of its lit ones. */
static void
spread_color (WyrmRow *rows, int height)
{
  int lit = 0;

  while (lit < height && rows[lit].bits == 0)
    lit++;
  for (int y = 0; lit < height && y < height; y++)
    rows[y].swatch = rows[lit].swatch;
}

static void
make_neutral (WyrmSolver *solver, int height)
{
  for (int y = 0; y < height; y++) {
    WyrmRowTarget *target = &solver->neutral[y];

    *target = solver->targets[y];
    memset (target->foreign, 0, sizeof target->foreign);
    for (WyrmRow *row = target->before; row < target->before + WYRM_MAX_PLAYERS; row++) {
      if (!row->pinned)
        *row = (WyrmRow){ .width = row->width, .swatch = 1 };
    }
  }
}

/* Gives the targets a pair of colours, and returns the path that remembers that pair. */
static WyrmPairPath *
recall_coloring (WyrmSolver *solver, int key, const Coloring *coloring, WyrmRowTarget *targets,
                 int height)
{
  for (int y = 0; y < height; y++)
    memcpy (targets[y].only, coloring->swatches, sizeof coloring->swatches);
  return recall_path (solver, key | coloring->swatches[0] << 8 | coloring->swatches[1] << 16);
}

/* A new answer changes the target of every row that it moves, which each pair of colours would have
 * to sweep again. So a pair is first searched with neutral targets, which change only where the
 * sketch does. That cost is a bound, once all that it may have paid to break ties is taken off. */
static bool
could_cost_less (WyrmSolver *solver, int key, const WyrmTask *task, const Coloring *coloring,
                 WyrmFrame *scratch, int64_t cost)
{
  const int height = scratch->shape.height;
  const int64_t limit = cost + cost_of_ties (height);
  WyrmPairPath *path =
      recall_coloring (solver, key | NEUTRAL_KEY, coloring, solver->neutral, height);

  return wyrm_pair_path_bound (path, task, solver->neutral, height) < limit &&
         wyrm_pair_path_solve (path, solver->costs, task, solver->neutral, scratch, 0) < limit;
}

/* Under the rule colors=player: searches with each pair of colours that could still be the best. */
static void
search_colorings (WyrmSolver *solver, int key, const WyrmTask *task, WyrmFrame *frame, int field)
{
  const WyrmShape shape = frame->shape;
  const bool screens = shape.n_fields == 1 && task->options->rules.shifts != WYRM_FIXED;
  g_autoptr (WyrmFrame) trial = wyrm_frame_copy (frame);
  int64_t least = G_MAXINT64;

  make_neutral (solver, shape.height);

  g_autoptr (GArray) colorings = list_colorings (solver, task, shape.height);

  for (guint i = 0; i < colorings->len; i++) {
    const Coloring *coloring = &g_array_index (colorings, Coloring, i);

    if (coloring->bound >= least)
      break;
    if (screens && i > 0 && !could_cost_less (solver, key, task, coloring, trial, least))
      continue;

    WyrmPairPath *path = recall_coloring (solver, key, coloring, solver->targets, shape.height);
    const int64_t cost =
        wyrm_pair_path_solve (path, solver->costs, task, solver->targets, trial, field);

    if (cost < least)
      memcpy (frame->rows, trial->rows, sizeof (WyrmRow) * wyrm_frame_n_rows (frame));
    least = MIN (least, cost);
  }
  for (int player = 0; player < shape.n_players; player++)
    spread_color (wyrm_frame_edit_rows (frame, field, player), shape.height);
}

void
wyrm_search_field (WyrmSolver *solver, int key, const WyrmTask *task, const WyrmFrame *before,
                   WyrmFrame *frame, int field, WyrmGoal goal)
{
  wyrm_row_targets_init (solver->targets, task, before, frame, field, goal);
  if (task->options->rules.colors == WYRM_FIXED)
    search_colorings (solver, key, task, frame, field);
  else
    wyrm_pair_path_solve (recall_path (solver, key), solver->costs, task, solver->targets, frame,
                          field);
}

void
wyrm_search_player (WyrmSolver *solver, const WyrmTask *task, WyrmFrame *frame, int field,
                    int player)
{
  WyrmRowTarget *targets = solver->targets;

  if (g_cancellable_is_cancelled (task->options->cancellable))
    return;

  wyrm_row_targets_init (targets, task, frame, frame, field,
                         frame->shape.n_fields > 1 ? WYRM_GOAL_SECOND : WYRM_GOAL_STEADY);
  for (int y = 0; y < frame->shape.height; y++) {
    targets[y].before[1 - player].pinned = true;
    if (task->options->rules.colors == WYRM_FIXED)
      targets[y].only[player] = targets[y].before[player].swatch;
  }
  wyrm_width_path_solve (solver->costs, task, targets, frame->shape.height, player,
                         wyrm_frame_edit_rows (frame, field, player));
}
