#include "app/wyrm-job.h"

enum { TICK_MILLISECONDS = 100 };

/* The owner and the task each hold a reference. */
struct WyrmJob {
  WyrmJobKind kind;
  gpointer input, owner;
  WyrmProgress progress;
  WyrmJobWatcher watcher;
  gpointer watcher_data;
  guint ticker;
};

static void
clear (gpointer data)
{
  WyrmJob *job = data;

  if (job->kind.free_input != NULL)
    job->kind.free_input (job->input);
  g_object_unref (job->progress.cancellable);
}

static void
release (gpointer job)
{
  g_atomic_rc_box_release_full (job, clear);
}

static gboolean
show_progress (gpointer data)
{
  WyrmJob *job = data;

  job->watcher (job->watcher_data, g_atomic_int_get (&job->progress.permille) / 1e3);
  return G_SOURCE_CONTINUE;
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  WyrmJob *job = data;
  GError *error = NULL;
  gpointer result = job->kind.work (job->input, &job->progress, &error);

  if (result != NULL)
    g_task_return_pointer (task, result, job->kind.free_result);
  else
    g_task_return_error (task, error);
}

static void
finish (GObject *source, GAsyncResult *task, gpointer data)
{
  WyrmJob *job = data;
  g_autoptr (GError) error = NULL;

  if (g_cancellable_is_cancelled (job->progress.cancellable))
    return;

  gpointer result = g_task_propagate_pointer (G_TASK (task), &error);

  g_clear_handle_id (&job->ticker, g_source_remove);
  job->kind.done (job->owner, result, error);
}

WyrmJob *
wyrm_job_start (const WyrmJobKind *kind, gpointer input, gpointer owner)
{
  WyrmJob *job = g_atomic_rc_box_new0 (WyrmJob);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finish, job);

  *job = (WyrmJob){ *kind, input, owner, .progress.cancellable = g_cancellable_new () };
  g_task_set_task_data (task, g_atomic_rc_box_acquire (job), release);
  g_task_run_in_thread (task, work);
  return job;
}

void
wyrm_job_watch (WyrmJob *job, WyrmJobWatcher watcher, gpointer data)
{
  g_return_if_fail (job->watcher == NULL);

  job->watcher = watcher;
  job->watcher_data = data;
  show_progress (job);
  job->ticker = g_timeout_add (TICK_MILLISECONDS, show_progress, job);
}

void
wyrm_job_drop (WyrmJob *job)
{
  g_cancellable_cancel (job->progress.cancellable);
  g_clear_handle_id (&job->ticker, g_source_remove);
  release (job);
}
