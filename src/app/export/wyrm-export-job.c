#include "app/export/wyrm-export-job.h"

typedef struct {
  WyrmDocument *document;
  WyrmExportOptions options;
  WyrmExportOutcome outcome;
} Job;

struct _WyrmExportJob {
  GObject parent_instance;
  bool running;
  Job *next; /* owned; waits for the one that runs */
};

G_DEFINE_FINAL_TYPE (WyrmExportJob, wyrm_export_job, G_TYPE_OBJECT)

static guint done_signal;

static void
job_free (gpointer data)
{
  Job *job = data;

  wyrm_document_free (job->document);
  g_clear_pointer (&job->outcome.contents, g_bytes_unref);
  g_clear_error (&job->outcome.refusal);
  g_free (job);
}

static void
run_job (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  WyrmExportOutcome *outcome = &job->outcome;

  if (outcome->format == WYRM_FORMAT_DASM || outcome->format == WYRM_FORMAT_CA65)
    outcome->contents = wyrm_include_write_with_cost (job->document, &job->options, &outcome->cost,
                                                      &outcome->refusal);
  else
    outcome->contents = wyrm_export (job->document, &job->options, &outcome->refusal);
  g_task_return_boolean (task, TRUE);
}

static void start_next (WyrmExportJob *self);

static void
job_ended (GObject *object, GAsyncResult *result, gpointer job)
{
  WyrmExportJob *self = WYRM_EXPORT_JOB (object);

  self->running = false;
  if (self->next != NULL)
    start_next (self);
  else
    g_signal_emit (self, done_signal, 0, &((Job *) job)->outcome);
}

/* The task keeps self alive, so there is never a job left to free at the end. */
static void
start_next (WyrmExportJob *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, job_ended, self->next);

  self->running = true;
  g_task_set_task_data (task, g_steal_pointer (&self->next), job_free);
  g_task_run_in_thread (task, run_job);
}

void
wyrm_export_job_request (WyrmExportJob *self, const WyrmDocument *document,
                         const WyrmExportOptions *options)
{
  g_clear_pointer (&self->next, job_free);
  self->next = g_new (Job, 1);
  *self->next = (Job){ wyrm_document_copy (document), *options, { .format = options->format } };
  self->next->options.palette = NULL;
  if (!self->running)
    start_next (self);
}

static void
wyrm_export_job_class_init (WyrmExportJobClass *klass)
{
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
