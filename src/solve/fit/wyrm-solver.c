#include "solve/fit/wyrm-solver.h"

#include "model/wyrm-draw.h"
#include "solve/fit/wyrm-fit-kinds.h"
#include "solve/fit/wyrm-search.h"
#include "solve/wyrm-orient.h"

#include <glib/gi18n.h>

static const struct {
  void (*conform) (WyrmFrame *frame, const WyrmSolveOptions *options);
  int (*fit) (WyrmSolver *solver, const WyrmTask *task, WyrmFrame *frame);
  int (*effort) (const WyrmFrame *frame, const WyrmSolveOptions *options);
  char *(*explain) (const WyrmFrame *frame, const WyrmSolveOptions *options, int x, int y);
} kinds[WYRM_N_KINDS] = {
  [WYRM_KIND_PLAYERS] = { wyrm_players_conform, wyrm_players_fit, wyrm_players_effort,
                          wyrm_players_explain },
  [WYRM_KIND_WIDE] = { wyrm_pixels_conform, wyrm_pixels_fit, wyrm_pixels_effort,
                       wyrm_pixels_explain },
  [WYRM_KIND_PLAYFIELD] = { wyrm_pixels_conform, wyrm_pixels_fit, wyrm_pixels_effort,
                            wyrm_pixels_explain },
};

WyrmSolveOptions
wyrm_solve_options (const WyrmSprite *sprite)
{
  const WyrmRules *rules = &sprite->rules;
  const bool has_copies = rules->copies != WYRM_COPIES_ONE && rules->copies != WYRM_COPIES_BY_ROW;
  WyrmSolveOptions options = {
    .pixel_width = sprite->pixel_width,
    .free_widths = sprite->free_widths && rules->widths != WYRM_FIXED && !has_copies,
    .max_step = wyrm_sprite_max_step (sprite),
    .mirrorable = !sprite->never_flipped && rules->copies != WYRM_COPIES_BY_ROW,
    .rules = *rules,
  };

  if (rules->shifts == WYRM_FIXED) {
    g_autoptr (WyrmFrame) first = sprite->frames->len > 0
                                      ? wyrm_frame_ref (wyrm_sprite_frame (sprite, 0))
                                      : wyrm_sprite_new_frame (sprite, 1);

    for (int field = 0; field < first->shape.n_fields; field++) {
      for (int player = 0; player < first->shape.n_players; player++)
        options.positions[field][player] =
            wyrm_row_position (wyrm_frame_rows (first, field, player));
    }
  }
  return options;
}

/* The nearest other frame to a step in a direction, around the ends of the clip; or NULL. */
static const WyrmFrame *
frame_beside (const WyrmSprite *sprite, const WyrmClip *clip, guint step, int direction)
{
  const guint n_steps = clip->steps->len;
  const WyrmId own = wyrm_clip_step (clip, step)->frame;

  for (guint i = 1; i < n_steps; i++) {
    const WyrmId id = wyrm_clip_step (clip, (step + n_steps + direction * i) % n_steps)->frame;

    if (id != own)
      return wyrm_sprite_find_frame (sprite, id);
  }
  return NULL;
}

/* Goes by the first clip that plays the frame with others, or else by the order of the frames. */
static const WyrmFrame *
find_neighbor (const WyrmSprite *sprite, guint index, int direction)
{
  const guint n_frames = sprite->frames->len;
  const WyrmFrame *found = NULL;

  for (guint c = 0; found == NULL && c < sprite->clips->len; c++) {
    const WyrmClip *clip = wyrm_sprite_clip (sprite, c);
    guint step = 0;

    while (step < clip->steps->len &&
           wyrm_clip_step (clip, step)->frame != wyrm_sprite_frame (sprite, index)->id)
      step++;
    if (step < clip->steps->len)
      found = frame_beside (sprite, clip, step, direction);
  }
  if (found == NULL && n_frames > 1)
    found = wyrm_sprite_frame (sprite, (index + n_frames + direction) % n_frames);
  return found;
}

WyrmSolveOptions
wyrm_solve_options_for_frame (const WyrmSprite *sprite, guint index)
{
  WyrmSolveOptions options = wyrm_solve_options (sprite);

  options.neighbors[0] = find_neighbor (sprite, index, -1);
  options.neighbors[1] = find_neighbor (sprite, index, 1);
  return options;
}

static size_t
size_of_rows (const WyrmFrame *frame)
{
  return sizeof (WyrmRow) * wyrm_frame_n_rows (frame);
}

static size_t
size_of_sketch (const WyrmFrame *frame)
{
  return sizeof (WyrmCell) * frame->shape.width * frame->shape.height;
}

/* A new frame with the same rows made legal, and those that must stay marked as pinned. */
static WyrmFrame *
previous_answer (const WyrmFrame *frame, const WyrmSolveOptions *options)
{
  WyrmFrame *before = wyrm_frame_new (frame->shape, 1, 0);

  memcpy (before->rows, frame->rows, size_of_rows (frame));
  kinds[frame->shape.kind].conform (before, options);
  return before;
}

/* Takes the rows of such a frame, keeping only the pins that were there and held. */
static void
take_rows (WyrmFrame *frame, const WyrmFrame *answer)
{
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++) {
    const bool pinned = frame->rows[i].pinned && answer->rows[i].pinned;

    frame->rows[i] = answer->rows[i];
    frame->rows[i].pinned = pinned;
  }
}

/* Makes the rows legal, and returns the rows that have changed since the last fit. That is all of
 * them if the sketch is the same, since then something else has changed. */
static WyrmUnfitted
start_fit (WyrmFrame *frame, const WyrmFrame *before, const WyrmCell *sketch)
{
  const WyrmShape shape = frame->shape;
  const size_t row_size = sizeof (WyrmCell) * shape.width;
  g_autofree WyrmCell *old = wyrm_draw_sketch (frame);
  WyrmUnfitted change = { .is_due = true, .top = shape.height };
  bool moved = false;

  if (frame->unfitted.is_due) {
    change.top = frame->unfitted.top;
    change.end = MIN (frame->unfitted.end, shape.height);
  }
  for (int y = 0; y < shape.height; y++) {
    if (memcmp (&old[y * shape.width], &sketch[y * shape.width], row_size) != 0) {
      change.top = MIN (change.top, y);
      change.end = MAX (change.end, y + 1);
    }
  }
  for (int i = 0; i < wyrm_frame_n_rows (frame); i++)
    moved |= frame->rows[i].left != before->rows[i].left;
  if (moved || change.top >= change.end)
    change = (WyrmUnfitted){ .is_due = true, .end = shape.height };
  take_rows (frame, before);
  return change;
}

static bool
options_equal (const WyrmSolveOptions *first, const WyrmSolveOptions *second)
{
  return first->pixel_width == second->pixel_width && first->reset_widths == second->reset_widths &&
         first->free_widths == second->free_widths && first->max_step == second->max_step &&
         first->mirrorable == second->mirrorable &&
         first->locked_players == second->locked_players &&
         memcmp (&first->rules, &second->rules, sizeof first->rules) == 0 &&
         memcmp (first->positions, second->positions, sizeof first->positions) == 0 &&
         first->neighbors[0] == second->neighbors[0] && first->neighbors[1] == second->neighbors[1];
}

/* Most moves of a pen within one pixel ask for just what the last fit gave. */
static bool
repeats_last_fit (const WyrmLastFit *last, const WyrmFrame *frame, const WyrmCell *sketch,
                  const WyrmSolveOptions *options)
{
  return last->frame != NULL && frame->sketch != NULL && !frame->unfitted.is_due &&
         options->owners == NULL && wyrm_frame_equal (frame, last->frame) &&
         memcmp (sketch, frame->sketch, size_of_sketch (frame)) == 0 &&
         options_equal (options, &last->options);
}

int
wyrm_solver_fit (WyrmSolver *solver, WyrmFrame *frame, const WyrmCell *sketch,
                 const WyrmSolveOptions *options)
{
  g_return_val_if_fail (frame->shape.width <= WYRM_MAX_CANVAS_WIDTH, 0);
  g_return_val_if_fail (frame->shape.height <= WYRM_MAX_SCANLINES, 0);

  WyrmLastFit *last = wyrm_solver_last_fit (solver);

  if (repeats_last_fit (last, frame, sketch, options))
    return last->n_wrong;

  g_autoptr (WyrmFrame) answer = previous_answer (frame, options);
  const WyrmUnfitted change = start_fit (frame, answer, sketch);
  g_auto (WyrmTask) task = { 0 };

  answer->sketch = g_memdup2 (sketch, size_of_sketch (frame));
  answer->protection = g_memdup2 (frame->protection, frame->shape.width * frame->shape.height);
  wyrm_task_init (&task, answer, options);
  task.top = change.top;
  task.end = change.end;

  const int wrong = kinds[frame->shape.kind].fit (solver, &task, answer);

  take_rows (frame, answer);
  wyrm_frame_take_sketch (frame, g_steal_pointer (&answer->sketch));
  frame->unfitted.is_due = false;
  g_clear_pointer (&last->frame, wyrm_frame_unref);
  if (!g_cancellable_is_cancelled (options->cancellable))
    last->frame = wyrm_frame_copy (frame);
  last->options = *options;
  last->n_wrong = wrong;
  return wrong;
}

void
wyrm_fit_later (WyrmFrame *frame, const WyrmCell *sketch, const WyrmSolveOptions *options)
{
  const WyrmShape shape = frame->shape;
  g_autoptr (WyrmFrame) before = previous_answer (frame, options);

  frame->unfitted = start_fit (frame, before, sketch);
  frame->unfitted.locked_players = options->locked_players;
  wyrm_frame_take_sketch (frame, g_memdup2 (sketch, size_of_sketch (frame)));
  frame->unfitted.is_due = frame->sketch != NULL;
  for (int i = 0; options->mirrorable && i < shape.n_fields * shape.n_players; i++)
    frame->unfitted.is_due |=
        !wyrm_player_has_mirror (frame, i / shape.n_players, i % shape.n_players);
}

bool
wyrm_solve_is_legal (const WyrmFrame *frame, const WyrmSolveOptions *options)
{
  g_autoptr (WyrmFrame) legal = previous_answer (frame, options);

  for (int i = 0; i < wyrm_frame_n_rows (frame); i++)
    legal->rows[i].pinned = frame->rows[i].pinned;
  return memcmp (legal->rows, frame->rows, size_of_rows (frame)) == 0;
}

int
wyrm_solve_effort (const WyrmFrame *frame, const WyrmSolveOptions *options)
{
  return kinds[frame->shape.kind].effort (frame, options);
}

char *
wyrm_solve_explain (const WyrmFrame *frame, const WyrmSolveOptions *options, int x, int y)
{
  const WyrmShape shape = frame->shape;
  WyrmCell shown[WYRM_MAX_CANVAS_WIDTH];

  if (frame->sketch == NULL || frame->unfitted.is_due || x < 0 || x >= shape.width || y < 0 ||
      y >= shape.height)
    return NULL;

  const WyrmCell wanted = frame->sketch[y * shape.width + x];

  wyrm_draw_cell_row (frame, WYRM_ALL_FIELDS, y, WYRM_ALL_PLAYERS, shown);
  if (wyrm_cell_equal (wanted, shown[x]))
    return NULL;
  if (wyrm_cell_is_right (wanted, shown[x]))
    return g_strdup (_ ("This is lit in one field only, so it flickers."));
  if (wanted.a != wanted.b && shape.n_fields == 1)
    return g_strdup (_ ("A flickering colour needs a sprite with two fields."));
  return kinds[shape.kind].explain (frame, options, x, y);
}
