#include "model/wyrm-parallel.h"

typedef struct {
  guint count;
  WyrmParallelFunc func;
  gpointer data;
  WyrmProgress *progress;
  int next, stop; /* atomic */
} Loop;

typedef struct {
  Loop *loop;
  GThread *thread;
  guint number;
  guint index; /* of its last piece */
  GError *error;
} Worker;

static gpointer
work (gpointer data)
{
  Worker *worker = data;
  Loop *loop = worker->loop;

  while (!g_atomic_int_get (&loop->stop) &&
         (worker->index = g_atomic_int_add (&loop->next, 1)) < loop->count) {
    if (!wyrm_progress_step (loop->progress, worker->index, loop->count, &worker->error) ||
        !loop->func (worker->index, worker->number, loop->data, &worker->error))
      g_atomic_int_set (&loop->stop, TRUE);
  }
  return NULL;
}

gboolean
wyrm_parallel_for (guint count, WyrmParallelFunc func, gpointer data, WyrmProgress *progress,
                   GError **error)
{
  const guint n_cores = MIN (g_get_num_processors (), WYRM_MAX_WORKERS);
  const guint n_workers = CLAMP (count, 1, n_cores);
  Loop loop = { .count = count, .func = func, .data = data, .progress = progress };
  Worker workers[WYRM_MAX_WORKERS] = { { .loop = &loop } }, *failed = NULL;

  for (guint i = 1; i < n_workers; i++) {
    workers[i] = (Worker){ .loop = &loop, .number = i };
    workers[i].thread = g_thread_new ("wyrm-worker", work, &workers[i]);
  }
  work (&workers[0]);
  for (Worker *worker = workers; worker < workers + n_workers; worker++) {
    if (worker->thread != NULL)
      g_thread_join (worker->thread);
    if (worker->error != NULL && (failed == NULL || worker->index < failed->index))
      failed = worker;
  }
  if (failed != NULL)
    g_propagate_error (error, g_steal_pointer (&failed->error));
  for (guint i = 0; i < n_workers; i++)
    g_clear_error (&workers[i].error);
  return !loop.stop;
}
