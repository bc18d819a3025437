#include "app/wyrm-fitter.h"

#include "solve/fit/wyrm-fit-sprite.h"

#include <glib/gi18n.h>

/* The job and the fitter each hold a reference. */
typedef struct {
  WyrmDocument *document;
  WyrmFitWork work; /* owns its solver */
} Request;

struct WyrmFitter {
  WyrmEditor *editor; /* owned */
  WyrmFitterRun run;
  gpointer data;
  WyrmSolver *solver; /* lent to each job, so that it remembers the last stroke */
  Request *running;   /* or NULL */
  bool is_busy;       /* with changes of its own to the editor */
};

static void
request_clear (gpointer data)
{
  Request *request = data;

  wyrm_document_free (request->document);
  g_clear_pointer (&request->work.solver, wyrm_solver_free);
}

static void
request_unref (gpointer request)
{
  g_atomic_rc_box_release_full (request, request_clear);
}

/* The answers are left with the frames, where the editor finds them. */
static gpointer
work (gpointer input, WyrmProgress *progress, GError **error)
{
  Request *request = input;

  return wyrm_fit_document_with (request->document, &request->work, progress, error) ? request
                                                                                     : NULL;
}

static bool
has_work (const WyrmFitter *fitter)
{
  return wyrm_fit_effort_due (wyrm_editor_get_document (fitter->editor)) > 0;
}

static void
undo_unfitted (WyrmFitter *fitter)
{
  wyrm_editor_commit (fitter->editor);
  while (has_work (fitter) && wyrm_editor_get_undo_name (fitter->editor) != NULL) {
    wyrm_editor_undo (fitter->editor);
    wyrm_editor_collect_fits (fitter->editor);
  }
  wyrm_editor_notice (fitter->editor, _ ("The fit was stopped, so the edit was undone."));
}

static void start (WyrmFitter *fitter);

static void
done (gpointer owner, gpointer result, const GError *error)
{
  WyrmFitter *fitter = owner;

  /* A cancelled job may still be using its solver. */
  if (error == NULL)
    fitter->solver = g_steal_pointer (&fitter->running->work.solver);
  g_clear_pointer (&fitter->running, request_unref);
  fitter->is_busy = true;
  if (error == NULL)
    wyrm_editor_collect_fits (fitter->editor);
  else if (has_work (fitter))
    undo_unfitted (fitter);
  fitter->is_busy = false;
  start (fitter);
}

static void
start (WyrmFitter *fitter)
{
  static const WyrmJobKind kind = { work, done, request_unref, NULL };

  if (!has_work (fitter))
    return;

  Request *request = g_atomic_rc_box_new0 (Request);

  request->document = wyrm_document_copy (wyrm_editor_get_document (fitter->editor));
  request->work.solver = fitter->solver ? g_steal_pointer (&fitter->solver) : wyrm_solver_new ();
  request->work.first = wyrm_editor_get_frame (fitter->editor);
  fitter->running = g_atomic_rc_box_acquire (request);
  fitter->run (fitter->data, _ ("Fitting the picture"), &kind, request, fitter);
}

/* A job whose frames may have changed again ends early, and the next takes over. */
static void
editor_changed (WyrmFitter *fitter, guint changes)
{
  if (fitter->is_busy || !(changes & WYRM_CHANGE_DOCUMENT))
    return;
  if (fitter->running != NULL)
    g_atomic_int_set (&fitter->running->work.is_outdated, TRUE);
  else
    start (fitter);
}

WyrmFitter *
wyrm_fitter_new (WyrmEditor *editor, WyrmFitterRun run, gpointer data)
{
  WyrmFitter *fitter = g_new (WyrmFitter, 1);

  *fitter = (WyrmFitter){ .editor = g_object_ref (editor), .run = run, .data = data };
  wyrm_editor_set_fits_later (editor, TRUE);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (editor_changed), fitter);
  return fitter;
}

void
wyrm_fitter_free (WyrmFitter *fitter)
{
  g_signal_handlers_disconnect_by_data (fitter->editor, fitter);
  wyrm_editor_set_fits_later (fitter->editor, FALSE);
  g_clear_pointer (&fitter->running, request_unref);
  g_clear_pointer (&fitter->solver, wyrm_solver_free);
  g_object_unref (fitter->editor);
  g_free (fitter);
}
