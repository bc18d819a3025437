#include "solve/fit/wyrm-positions.h"

#include "model/wyrm-parallel.h"
#include "solve/fit/wyrm-fit-kinds.h"
#include "solve/fit/wyrm-row-costs.h"
#include "solve/fit/wyrm-search.h"

enum { FIRST = -4 * WYRM_PLAYER_BITS /* the leftmost position that can light anything */ };

/* Only cells count here, so that the costs of all frames can be summed. */
static const WyrmScale scale = { INT64_C (1) << 34, INT64_C (1) << 4, 0 };

typedef struct {
  WyrmSolver *solver;
  WyrmRowCosts *costs;
  WyrmRowTarget targets[WYRM_MAX_SCANLINES];
  int64_t totals[]; /* a table: P0's positions down and P1's across */
} Worker;

typedef struct {
  const WyrmSprite *sprite;
  const WyrmSolveOptions *options;
  int field;
  int counts[WYRM_MAX_PLAYERS], size; /* of a table */
  Worker *workers[WYRM_MAX_WORKERS];
} Search;

static int64_t
cost_of_cells (int score)
{
  return wyrm_cost_of_score (&scale, (score + WYRM_SCORE_RIGHT / 2) & -WYRM_SCORE_RIGHT);
}

static void
add_row (const Search *search, WyrmRowCosts *costs, const WyrmRowTarget *target, int64_t *table)
{
  const int over = target->before[0].width, under = target->before[1].width;
  const int top = FIRST + (over > 1), side = FIRST + (under > 1), stride = search->counts[1];

  wyrm_row_costs_load (costs, target);

  const int *alone0 = wyrm_row_costs_alone (costs, 0), *alone1 = wyrm_row_costs_alone (costs, 1);

  for (int i = 0; i < search->counts[0]; i++) {
    for (int j = 0; j < stride; j++)
      table[i * stride + j] += cost_of_cells (alone0[top + i] + alone1[side + j]);
  }
  for (int offset = 1 - wyrm_row_costs_span (costs, 1); offset < wyrm_row_costs_span (costs, 0);
       offset++) {
    const int first = MAX (wyrm_first_lit_left (over), wyrm_first_lit_left (under) - offset);
    const int end = MIN (wyrm_end_lit_left (over, target->width),
                         wyrm_end_lit_left (under, target->width) - offset);
    const int *together = wyrm_row_costs_together (costs, offset, first, end);

    for (int left = first; left < end; left++)
      table[(left - top) * stride + left + offset - side] +=
          cost_of_cells (together[left]) - cost_of_cells (alone0[left] + alone1[left + offset]);
  }
}

/* Adds the frame's cost at each pair of positions, in the colours that are best there. */
static void
add_frame (const Search *search, Worker *worker, int height)
{
  g_autofree int64_t *least = g_new0 (int64_t, search->size);
  WyrmSwatchId overs[WYRM_MAX_SWATCHES + 1] = { 0 }, unders[WYRM_MAX_SWATCHES + 1] = { 0 };

  if (search->options->rules.colors == WYRM_FIXED) {
    wyrm_row_targets_list_swatches (worker->targets, height, 0, overs);
    wyrm_row_targets_list_swatches (worker->targets, height, 1, unders);
  }
  for (int i = 0; i == 0 || overs[i] != 0; i++) {
    for (int j = 0; j == 0 || unders[j] != 0; j++) {
      g_autofree int64_t *table = g_new0 (int64_t, search->size);

      for (WyrmRowTarget *target = worker->targets; target < worker->targets + height; target++) {
        target->only[0] = overs[i];
        target->only[1] = unders[j];
        add_row (search, worker->costs, target, table);
      }
      for (int k = 0; k < search->size; k++)
        least[k] = MIN (least[k], table[k]);
    }
  }
  for (int k = 0; k < search->size; k++)
    worker->totals[k] += least[k];
}

static gboolean
score_frame (guint index, guint number, gpointer data, GError **error)
{
  Search *search = data;
  g_autoptr (WyrmFrame) frame = wyrm_frame_copy (wyrm_sprite_frame (search->sprite, index));
  g_auto (WyrmTask) task = { 0 };
  WyrmGoal goal = frame->shape.n_fields > 1 ? WYRM_GOAL_FIRST : WYRM_GOAL_STEADY;

  if (search->workers[number] == NULL) {
    search->workers[number] = g_malloc0 (sizeof (Worker) + search->size * sizeof (int64_t));
    search->workers[number]->solver = wyrm_solver_new ();
    search->workers[number]->costs = wyrm_row_costs_new ();
  }

  Worker *worker = search->workers[number];

  for (int i = 0; i < wyrm_frame_n_rows (frame); i++)
    frame->rows[i].pinned = false;
  wyrm_players_conform (frame, search->options);
  wyrm_task_init (&task, frame, search->options);
  if (search->field > 0) {
    wyrm_search_field (worker->solver, 0, &task, frame, frame, 0, goal);
    goal = WYRM_GOAL_SECOND;
  }
  wyrm_row_targets_init (worker->targets, &task, frame, frame, search->field, goal);
  add_frame (search, worker, frame->shape.height);
  return TRUE;
}

static void
choose_best (const Search *search, int *positions)
{
  int64_t least = G_MAXINT64;
  int nearest = 0, best = 0;

  for (int k = 0; k < search->size; k++) {
    const int distance =
        ABS (FIRST + k / search->counts[1] - positions[0]) +
        (search->counts[1] > 1 ? ABS (FIRST + k % search->counts[1] - positions[1]) : 0);
    int64_t total = 0;

    for (int i = 0; i < WYRM_MAX_WORKERS; i++)
      total += search->workers[i] ? search->workers[i]->totals[k] : 0;
    if (total < least || (total == least && distance < nearest)) {
      least = total;
      nearest = distance;
      best = k;
    }
  }
  positions[0] = FIRST + best / search->counts[1];
  positions[1] = search->counts[1] > 1 ? FIRST + best % search->counts[1] : 0;
}

gboolean
wyrm_positions_choose (const WyrmSprite *sprite, WyrmSolveOptions *options, WyrmProgress *progress,
                       GError **error)
{
  const int count = sprite->shape.width - FIRST + 1;
  gboolean done = TRUE;

  for (int field = 0; done && field < sprite->shape.n_fields; field++) {
    Search search = { sprite, options, field,
                      .counts = { count, sprite->shape.n_players > 1 ? count : 1 } };

    search.size = search.counts[0] * search.counts[1];
    done = wyrm_parallel_for (sprite->frames->len, score_frame, &search, progress, error);
    if (done)
      choose_best (&search, options->positions[field]);
    for (Worker **worker = search.workers; worker < search.workers + WYRM_MAX_WORKERS; worker++) {
      if (*worker != NULL) {
        wyrm_solver_free ((*worker)->solver);
        g_free ((*worker)->costs);
        g_free (*worker);
      }
    }
  }
  return done;
}
