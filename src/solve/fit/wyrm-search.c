#include "solve/fit/wyrm-search.h"

#include "solve/fit/wyrm-pair-path.h"
#include "solve/fit/wyrm-width-path.h"

enum { N_PATHS = 32, N_IDS = WYRM_MAX_SWATCHES + 1 };

typedef struct {
  int key;
  WyrmPairPath *path;
} Memory;

struct WyrmSolver {
  WyrmLastFit last;
  WyrmRowCosts *costs;
  Memory memories[N_PATHS]; /* the latest first */
  WyrmRowTarget targets[WYRM_MAX_SCANLINES];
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

/* For each player and colour, the least that the player in that colour could add to the cost. */
static void
bound_colors (WyrmSolver *solver, const WyrmTask *task, int height, int64_t (*bounds)[N_IDS])
{
  const bool is_fixed = task->options->rules.shifts == WYRM_FIXED;

  for (const WyrmRowTarget *target = solver->targets; target < solver->targets + height; target++) {
    wyrm_row_costs_load (solver->costs, target);
    for (int player = 0; player < WYRM_MAX_PLAYERS; player++) {
      const WyrmRow *row = &target->before[player];
      int most[N_IDS] = { 0 };

      wyrm_row_costs_bound (solver->costs, player,
                            is_fixed ? row->left : wyrm_first_lit_left (row->width),
                            is_fixed ? row->left + 1 : target->width, most);
      for (int id = 1; id < N_IDS; id++)
        bounds[player][id] += most[id] != 0 ? wyrm_cost_of_score (&task->scale, most[id]) : 0;
    }
  }
}

static int
compare_colorings (const void *first, const void *second)
{
  const int64_t a = ((const Coloring *) first)->bound, b = ((const Coloring *) second)->bound;

  return (a > b) - (a < b);
}

/* Every Coloring, the most hopeful first. */
static GArray *
list_colorings (WyrmSolver *solver, const WyrmTask *task, int height)
{
  GArray *colorings = g_array_new (FALSE, FALSE, sizeof (Coloring));
  int64_t bounds[WYRM_MAX_PLAYERS][N_IDS] = { 0 };
  WyrmSwatchId overs[N_IDS], unders[N_IDS];

  wyrm_row_targets_list_swatches (solver->targets, height, 0, overs);
  wyrm_row_targets_list_swatches (solver->targets, height, 1, unders);
  bound_colors (solver, task, height, bounds);
  for (const WyrmSwatchId *over = overs; *over != 0; over++) {
    for (const WyrmSwatchId *under = unders; *under != 0; under++) {
      const Coloring coloring = { { *over, *under }, bounds[0][*over] + bounds[1][*under] };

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

/* Under the rule colors=player: searches with each pair of colours that could still be the best. */
static void
search_colorings (WyrmSolver *solver, int key, const WyrmTask *task, WyrmFrame *frame, int field)
{
  const WyrmShape shape = frame->shape;
  g_autoptr (GArray) colorings = list_colorings (solver, task, shape.height);
  g_autoptr (WyrmFrame) trial = wyrm_frame_copy (frame);
  int64_t least = G_MAXINT64;

  for (guint i = 0; i < colorings->len; i++) {
    const Coloring *coloring = &g_array_index (colorings, Coloring, i);
    const WyrmSwatchId *swatches = coloring->swatches;

    if (coloring->bound >= least)
      break;
    for (int y = 0; y < shape.height; y++)
      memcpy (solver->targets[y].only, swatches, sizeof coloring->swatches);

    WyrmPairPath *path = recall_path (solver, key | swatches[0] << 8 | swatches[1] << 16);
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
