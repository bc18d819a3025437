#include "ui/common/wyrm-job.h"

enum { TICK_MILLISECONDS = 100 };

/* The owner and the task each hold a reference. */
struct WyrmErrand {
  const WyrmErrandKind *kind;
  gpointer input, owner;
  WyrmProgress progress;
  GtkProgressBar *bar;
  guint ticker;
};

static void
clear (gpointer data)
{
  WyrmErrand *errand = data;

  errand->kind->free_input (errand->input);
  g_object_unref (errand->progress.cancellable);
}

static void
release (gpointer errand)
{
  g_atomic_rc_box_release_full (errand, clear);
}

static gboolean
show_progress (gpointer data)
{
  WyrmErrand *errand = data;

  gtk_progress_bar_set_fraction (errand->bar, g_atomic_int_get (&errand->progress.permille) / 1e3);
  return G_SOURCE_CONTINUE;
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  WyrmErrand *errand = data;
  GError *error = NULL;
  gpointer result = errand->kind->work (errand->input, &errand->progress, &error);

  if (result != NULL)
    g_task_return_pointer (task, result, errand->kind->free_result);
  else
    g_task_return_error (task, error);
}

static void
finish (GObject *source, GAsyncResult *task, gpointer data)
{
  WyrmErrand *errand = data;
  g_autoptr (GError) error = NULL;

  if (g_cancellable_is_cancelled (errand->progress.cancellable))
    return;

  gpointer result = g_task_propagate_pointer (G_TASK (task), &error);

  g_clear_handle_id (&errand->ticker, g_source_remove);
  errand->kind->done (errand->owner, result, error);
}

WyrmErrand *
wyrm_errand_start (const WyrmErrandKind *kind, gpointer input, gpointer owner, GtkProgressBar *bar)
{
  WyrmErrand *errand = g_atomic_rc_box_new0 (WyrmErrand);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finish, errand);

  *errand = (WyrmErrand){ kind, input, owner, { .cancellable = g_cancellable_new () }, bar, 0 };
  if (bar != NULL) {
    show_progress (errand);
    errand->ticker = g_timeout_add (TICK_MILLISECONDS, show_progress, errand);
  }
  g_task_set_task_data (task, g_atomic_rc_box_acquire (errand), release);
  g_task_run_in_thread (task, work);
  return errand;
}

void
wyrm_errand_drop (WyrmErrand *errand)
{
  g_cancellable_cancel (errand->progress.cancellable);
  g_clear_handle_id (&errand->ticker, g_source_remove);
  release (errand);
}
