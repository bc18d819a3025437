#include "app/export/wyrm-export-job.h"

#include "app/wyrm-job.h"
#include "solve/fit/wyrm-fit-sprite.h"

typedef struct {
  WyrmDocument *document;
  WyrmExportOptions options;
} Request;

/* Not every export can be stopped halfway, so the latest request waits for the one that runs. */
struct _WyrmExportJob {
  GObject parent_instance;
  WyrmJob *running;
  Request *next;
};

G_DEFINE_FINAL_TYPE (WyrmExportJob, wyrm_export_job, G_TYPE_OBJECT)

static guint done_signal;

static void
request_free (gpointer request)
{
  wyrm_document_free (((Request *) request)->document);
  g_free (request);
}

static void
outcome_free (gpointer data)
{
  WyrmExportOutcome *outcome = data;

  g_clear_pointer (&outcome->contents, g_bytes_unref);
  g_clear_error (&outcome->refusal);
  g_ptr_array_unref (outcome->warnings);
  g_free (outcome);
}

static gpointer
work (gpointer input, WyrmProgress *progress, GError **error)
{
  Request *request = input;

  if (!wyrm_fit_document (request->document, progress, error))
    return NULL;

  WyrmExportOutcome *outcome = g_new0 (WyrmExportOutcome, 1);

  request->options.warnings = outcome->warnings = g_ptr_array_new_with_free_func (g_free);
  request->options.progress = progress;
  outcome->format = request->options.format;
  request->options.cost = &outcome->cost;
  outcome->contents = wyrm_export (request->document, &request->options, &outcome->refusal);
  return outcome;
}

static void done (gpointer owner, gpointer outcome, const GError *error);

static const WyrmJobKind export_kind = { work, done, request_free, outcome_free };

static void
done (gpointer owner, gpointer outcome, const GError *error)
{
  WyrmExportJob *self = owner;

  g_clear_pointer (&self->running, wyrm_job_drop);
  if (self->next != NULL)
    self->running = wyrm_job_start (&export_kind, g_steal_pointer (&self->next), self);
  else
    g_signal_emit (self, done_signal, 0, outcome);
  outcome_free (outcome);
}

void
wyrm_export_job_request (WyrmExportJob *self, const WyrmDocument *document,
                         const WyrmExportOptions *options)
{
  g_clear_pointer (&self->next, request_free);
  self->next = g_new (Request, 1);
  *self->next = (Request){ wyrm_document_copy (document), *options };
  self->next->options.palette = NULL;
  if (self->running == NULL)
    self->running = wyrm_job_start (&export_kind, g_steal_pointer (&self->next), self);
}

static void
wyrm_export_job_finalize (GObject *object)
{
  g_clear_pointer (&WYRM_EXPORT_JOB (object)->running, wyrm_job_drop);
  g_clear_pointer (&WYRM_EXPORT_JOB (object)->next, request_free);

  G_OBJECT_CLASS (wyrm_export_job_parent_class)->finalize (object);
}

static void
wyrm_export_job_class_init (WyrmExportJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wyrm_export_job_finalize;

  done_signal = g_signal_new ("done", WYRM_TYPE_EXPORT_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
wyrm_export_job_init (WyrmExportJob *self)
{
}

WyrmExportJob *
wyrm_export_job_new (void)
{
  return g_object_new (WYRM_TYPE_EXPORT_JOB, NULL);
}
