#include "solve/fit/wyrm-fit-sprite.h"

#include "model/wyrm-draw.h"
#include "model/wyrm-parallel.h"
#include "solve/fit/wyrm-positions.h"

/* A solver for each worker, made when it is first needed. */
typedef struct {
  WyrmSolver *lent; /* for worker 0, or NULL */
  WyrmSolver *own[WYRM_MAX_WORKERS];
} Solvers;

static WyrmSolver *
solver_of (Solvers *solvers, guint worker)
{
  if (worker == 0 && solvers->lent != NULL)
    return solvers->lent;
  if (solvers->own[worker] == NULL)
    solvers->own[worker] = wyrm_solver_new ();
  return solvers->own[worker];
}

static void
solvers_clear (Solvers *solvers)
{
  for (int i = 0; i < WYRM_MAX_WORKERS; i++)
    g_clear_pointer (&solvers->own[i], wyrm_solver_free);
}

typedef struct {
  Solvers solvers;
  WyrmSprite *source; /* owned; every frame has a sketch */
  WyrmSprite *fitted; /* owned */
  WyrmSolveOptions options;
  WyrmOwners owners;
  int n_wrong; /* atomic */
} SpriteFit;

static WyrmFrame *
fit_copy (SpriteFit *fit, guint index, WyrmSolver *solver, int *n_wrong)
{
  WyrmSolveOptions options = wyrm_solve_options_for_frame (fit->source, index);
  WyrmFrame *frame = wyrm_frame_copy (wyrm_sprite_frame (fit->source, index));

  memcpy (options.positions, fit->options.positions, sizeof options.positions);
  options.owners = &fit->owners;
  options.cancellable = fit->options.cancellable;
  frame->unfitted.is_due = false;
  *n_wrong = wyrm_solver_fit (solver, frame, frame->sketch, &options);
  return frame;
}

static gboolean
fit_one (guint index, guint worker, gpointer data, GError **error)
{
  SpriteFit *fit = data;
  int n_wrong;

  wyrm_sprite_replace_frame (fit->fitted, index,
                             fit_copy (fit, index, solver_of (&fit->solvers, worker), &n_wrong));
  g_atomic_int_add (&fit->n_wrong, n_wrong);
  return !g_cancellable_set_error_if_cancelled (fit->options.cancellable, error);
}

/* The lit rows that the first frame would have on the player that does not own their colour. */
static int
count_foreign_rows (SpriteFit *fit)
{
  g_autoptr (WyrmFrame) frame = fit_copy (fit, 0, solver_of (&fit->solvers, 0), &(int){ 0 });

  return wyrm_owners_count_foreign (&fit->owners, frame);
}

/* P0 covers P1, so the picture itself may need its colours one way round. */
static void
choose_owners (SpriteFit *fit)
{
  wyrm_owners_find (&fit->owners, (const WyrmFrame *const *) fit->source->frames->pdata,
                    fit->source->frames->len);

  const WyrmOwners straight = fit->owners;
  const int n_foreign = fit->source->shape.n_players > 1 ? count_foreign_rows (fit) : 0;

  wyrm_owners_exchange (&fit->owners);
  if (n_foreign == 0 || count_foreign_rows (fit) >= n_foreign)
    fit->owners = straight;
}

static gboolean
fit_frames (SpriteFit *fit, WyrmProgress *progress, GError **error)
{
  const guint n_frames = fit->source->frames->len;

  fit->options.cancellable = progress ? progress->cancellable : NULL;
  if (fit->source->rules.shifts == WYRM_FIXED &&
      !wyrm_positions_choose (fit->source, &fit->options, progress, error))
    return FALSE;
  choose_owners (fit);
  return wyrm_parallel_for (n_frames, fit_one, fit, progress, error);
}

gboolean
wyrm_fit_sprite (WyrmSprite *sprite, int *n_wrong, WyrmProgress *progress, GError **error)
{
  g_return_val_if_fail (sprite->frames->len > 0, FALSE);

  SpriteFit fit = { .source = wyrm_sprite_copy (sprite),
                    .fitted = wyrm_sprite_copy (sprite),
                    .options = wyrm_solve_options (sprite) };

  for (guint i = 0; i < sprite->frames->len; i++) {
    if (wyrm_sprite_frame (sprite, i)->sketch == NULL)
      wyrm_sprite_edit_frame (fit.source, i)->sketch =
          wyrm_draw_cells (wyrm_sprite_frame (sprite, i));
  }

  const gboolean done = fit_frames (&fit, progress, error);

  if (done) {
    GPtrArray *old = sprite->frames;

    sprite->frames = fit.fitted->frames;
    fit.fitted->frames = old;
  }
  if (n_wrong != NULL)
    *n_wrong = fit.n_wrong;
  solvers_clear (&fit.solvers);
  wyrm_sprite_free (fit.source);
  wyrm_sprite_free (fit.fitted);
  return done;
}

typedef struct {
  const WyrmSprite *sprite;
  guint index;
} Due;

typedef struct {
  Solvers solvers;
  WyrmFitWork *work;
  GCancellable *cancellable;
  GArray *frames; /* of Due */
} DocumentFit;

static GArray *
list_due (const WyrmDocument *document, const WyrmFrame *first)
{
  GArray *frames = g_array_new (FALSE, FALSE, sizeof (Due));

  for (guint s = 0; s < document->sprites->len; s++) {
    const WyrmSprite *sprite = wyrm_document_sprite (document, s);

    for (guint i = 0; i < sprite->frames->len; i++) {
      const WyrmFrame *frame = wyrm_sprite_frame (sprite, i);

      if (frame->unfitted.is_due)
        g_array_insert_vals (frames, frame == first ? 0 : frames->len, &(Due){ sprite, i }, 1);
    }
  }
  return frames;
}

static gboolean
fit_due (guint index, guint worker, gpointer data, GError **error)
{
  DocumentFit *fit = data;
  const Due due = g_array_index (fit->frames, Due, index);
  WyrmFrame *frame = due.sprite->frames->pdata[due.index];

  if (g_atomic_pointer_get (&frame->unfitted.result) != NULL ||
      (index > 0 && g_atomic_int_get (&fit->work->is_outdated)))
    return TRUE;

  WyrmSolveOptions options = wyrm_solve_options_for_frame (due.sprite, due.index);
  WyrmFrame *result = wyrm_frame_copy (frame);
  g_autofree WyrmCell *sketch = wyrm_draw_sketch (frame);

  options.locked_players = frame->unfitted.locked_players;
  options.cancellable = fit->cancellable;
  wyrm_solver_fit (solver_of (&fit->solvers, worker), result, sketch, &options);

  const gboolean cancelled = g_cancellable_set_error_if_cancelled (fit->cancellable, error);

  if (cancelled || !g_atomic_pointer_compare_and_exchange (&frame->unfitted.result, NULL, result))
    wyrm_frame_unref (result);
  return !cancelled;
}

bool
wyrm_fit_collect (WyrmDocument *document)
{
  g_autoptr (GArray) frames = list_due (document, NULL);
  bool changed = false;

  for (guint i = 0; i < frames->len; i++) {
    const Due due = g_array_index (frames, Due, i);
    WyrmFrame *frame = due.sprite->frames->pdata[due.index];
    const WyrmFrame *result = g_atomic_pointer_get (&frame->unfitted.result);

    if (result == NULL)
      continue;

    const WyrmSolveOptions options = wyrm_solve_options (due.sprite);

    /* An answer that was found under other rules is dropped, by copying the frame without it. */
    due.sprite->frames->pdata[due.index] =
        wyrm_solve_is_legal (result, &options) ? wyrm_frame_ref (result) : wyrm_frame_copy (frame);
    wyrm_frame_unref (frame);
    changed = true;
  }
  return changed;
}

gboolean
wyrm_fit_document_with (WyrmDocument *document, WyrmFitWork *work, WyrmProgress *progress,
                        GError **error)
{
  DocumentFit fit = { .solvers.lent = work->solver,
                      .work = work,
                      .cancellable = progress ? progress->cancellable : NULL };
  gboolean done;

  do {
    fit.frames = list_due (document, work->first);
    done = wyrm_parallel_for (fit.frames->len, fit_due, &fit, progress, error);
    g_array_unref (fit.frames);
  } while (done && !g_atomic_int_get (&work->is_outdated) && wyrm_fit_collect (document));
  solvers_clear (&fit.solvers);
  return done;
}

gboolean
wyrm_fit_document (WyrmDocument *document, WyrmProgress *progress, GError **error)
{
  return wyrm_fit_document_with (document, &(WyrmFitWork){ 0 }, progress, error);
}

bool
wyrm_fit_is_due (const WyrmSprite *sprite)
{
  for (guint i = 0; i < sprite->frames->len; i++) {
    if (wyrm_sprite_frame (sprite, i)->unfitted.is_due)
      return true;
  }
  return false;
}

gint64
wyrm_fit_effort_due (const WyrmDocument *document)
{
  g_autoptr (GArray) frames = list_due (document, NULL);
  gint64 effort = 0;

  for (guint i = 0; i < frames->len; i++) {
    const Due due = g_array_index (frames, Due, i);
    const WyrmSolveOptions options = wyrm_solve_options (due.sprite);

    effort += 1 + wyrm_solve_effort (wyrm_sprite_frame (due.sprite, due.index), &options);
  }
  return effort;
}
