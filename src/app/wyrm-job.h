/* Work on another thread, which can be abandoned at any moment. */
#pragma once

#include "model/wyrm-progress.h"

typedef struct {
  gpointer (*work) (gpointer input, WyrmProgress *progress, GError **error); /* on the thread */
  /* On the main thread. It takes the result, which is NULL if there is an error. */
  void (*done) (gpointer owner, gpointer result, const GError *error);
  GDestroyNotify free_input; /* or NULL, if the input outlasts the work */
  GDestroyNotify free_result;
} WyrmJobKind;

typedef struct WyrmJob WyrmJob;

/* Takes input. The owner must drop the job, finished or not, before it is freed itself. */
WyrmJob *wyrm_job_start (const WyrmJobKind *kind, gpointer input, gpointer owner);

/* Calls watcher with the fraction of the work that is done: now, and ten times a second until the
 * job ends or is dropped. gtk_progress_bar_set_fraction is such a function. */
typedef void (*WyrmJobWatcher) (gpointer data, double fraction);
void wyrm_job_watch (WyrmJob *job, WyrmJobWatcher watcher, gpointer data);

/* Cancels the work without waiting for it. done is not called after this. */
void wyrm_job_drop (WyrmJob *job);
