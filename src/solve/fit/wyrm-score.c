#include "solve/fit/wyrm-score.h"

#include "model/wyrm-draw.h"

static void
add_steadiness (uint8_t *weights, const WyrmCell *sketch, const WyrmFrame *neighbor)
{
  g_autofree WyrmCell *shown = wyrm_draw_cells (neighbor);
  const WyrmCell *wanted = neighbor->sketch ? neighbor->sketch : shown;

  for (int i = 0; i < neighbor->shape.width * neighbor->shape.height; i++) {
    if (sketch[i].b != 0 && wyrm_cell_equal (sketch[i], wanted[i]))
      weights[i] += 1 + wyrm_cell_is_right (wanted[i], shown[i]);
  }
}

static uint8_t *
weigh_cells (const WyrmFrame *frame, const WyrmCell *sketch, const WyrmSolveOptions *options)
{
  const int n_cells = frame->shape.width * frame->shape.height;
  uint8_t *weights = g_malloc0 (n_cells);

  for (int i = 0; frame->protection != NULL && i < n_cells; i++)
    weights[i] = frame->protection[i] ? WYRM_WEIGHT_PROTECTED : 0;
  for (size_t i = 0; i < G_N_ELEMENTS (options->neighbors); i++) {
    if (options->neighbors[i] != NULL)
      add_steadiness (weights, sketch, options->neighbors[i]);
  }
  return weights;
}

/* The widest scale on which the costs of a field's rows sum to less than 2^51 either way. */
static WyrmScale
scale_for_players (int height, int n_protected)
{
  enum { TOTAL_BITS = 51, LIT_CLOCKS = 64 };
  const int protected = TOTAL_BITS - g_bit_storage (MIN (n_protected, LIT_CLOCKS * height));
  /* Showing a protected cell can spoil others, besides leaving them dark. */
  const int right = n_protected > 0 ? protected - g_bit_storage (2 * LIT_CLOCKS * height)
                                    : TOTAL_BITS - g_bit_storage (LIT_CLOCKS * height);
  const int likeness = right - g_bit_storage (WYRM_SCORE_RIGHT / WYRM_SCORE_LIKENESS * height);

  return (WyrmScale){ INT64_C (1) << protected, INT64_C (1) << right, INT64_C (1) << likeness };
}

/* The sum of any two clocks that mirror each other in a symmetric sketch, or else -1. */
static int
find_mirror (const WyrmCell *sketch, WyrmShape shape)
{
  int first = shape.width, last = -1;

  for (int i = 0; i < shape.width * shape.height; i++) {
    if (sketch[i].b != 0) {
      first = MIN (first, i % shape.width);
      last = MAX (last, i % shape.width);
    }
  }
  for (const WyrmCell *row = sketch; row < sketch + shape.width * shape.height;
       row += shape.width) {
    for (int x = first; x < last; x++) {
      if (!wyrm_cell_equal (row[x], row[first + last - x]))
        return -1;
    }
  }
  return last >= 0 ? first + last : -1;
}

void
wyrm_task_init (WyrmTask *task, const WyrmFrame *frame, const WyrmSolveOptions *options)
{
  const WyrmShape shape = frame->shape;
  const WyrmFrame *frames[] = { frame, options->neighbors[0], options->neighbors[1] };
  WyrmCell shown[WYRM_MAX_CANVAS_WIDTH];
  int n_protected = 0;

  for (int i = 0; frame->protection != NULL && i < shape.width * shape.height; i++)
    n_protected += frame->protection[i];
  *task = (WyrmTask){
    .sketch = frame->sketch,
    .weights = weigh_cells (frame, frame->sketch, options),
    .settled = g_new (bool, shape.height),
    .end = shape.height,
    .options = options,
    .scale = scale_for_players (shape.height, n_protected),
    .mirror = shape.n_fields > 1 ? find_mirror (frame->sketch, shape) : -1,
  };
  for (int y = 0; y < shape.height; y++) {
    wyrm_draw_cell_row (frame, WYRM_ALL_FIELDS, y, WYRM_ALL_PLAYERS, shown);
    task->settled[y] =
        memcmp (shown, &frame->sketch[y * shape.width], sizeof *shown * shape.width) == 0;
  }
  if (options->owners != NULL)
    task->owners = *options->owners;
  else if (shape.n_players > 1)
    wyrm_owners_find (&task->owners, frames, G_N_ELEMENTS (frames));
}

void
wyrm_task_clear (WyrmTask *task)
{
  g_free (task->weights);
  g_free (task->settled);
}

WyrmGrade
wyrm_grade_rows (const WyrmTask *task, const WyrmFrame *frame, int top, int end)
{
  const int width = frame->shape.width;
  WyrmCell shown[WYRM_MAX_CANVAS_WIDTH];
  WyrmGrade grade = { 0 };

  for (int y = top; y < end; y++) {
    wyrm_draw_cell_row (frame, WYRM_ALL_FIELDS, y, WYRM_ALL_PLAYERS, shown);
    for (int x = 0; x < width; x++) {
      const WyrmCell wanted = task->sketch[y * width + x];
      const int weight = task->weights[y * width + x], twin = task->mirror - x;

      if (wyrm_cell_equal (wanted, shown[x]))
        continue;
      grade.unlike += wyrm_cell_likeness (wanted, wanted) - wyrm_cell_likeness (wanted, shown[x]);
      if (task->mirror >= 0)
        grade.asymmetric += twin < 0 || twin >= width || !wyrm_cell_equal (shown[x], shown[twin]);
      if (wyrm_cell_is_right (wanted, shown[x]))
        continue;
      grade.wrong++;
      grade.protected += weight >= WYRM_WEIGHT_PROTECTED;
      grade.unlike += (weight & ~WYRM_WEIGHT_PROTECTED) * WYRM_LIKENESS_OF_STEADINESS;
    }
  }
  return grade;
}

bool
wyrm_grade_beats (WyrmGrade first, WyrmGrade second)
{
  if (first.protected != second.protected)
    return first.protected < second.protected;
  if (first.wrong != second.wrong)
    return first.wrong < second.wrong;
  if (first.asymmetric != second.asymmetric)
    return first.asymmetric < second.asymmetric;
  return first.unlike < second.unlike;
}
