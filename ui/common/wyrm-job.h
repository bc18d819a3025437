/* Work on another thread, with a progress bar, that can be abandoned at any moment. */
#pragma once

#include "import/wyrm-import.h"

#include <gtk/gtk.h>

typedef struct {
  gpointer (*work) (gpointer input, WyrmProgress *progress, GError **error); /* on the thread */
  /* On the main thread. It takes the result, which is NULL if there is an error. */
  void (*done) (gpointer owner, gpointer result, const GError *error);
  GDestroyNotify free_input, free_result;
} WyrmJobKind;

typedef struct WyrmJob WyrmJob;

/* Takes input. bar may be NULL. The owner drops the job, finished or not, before it or the bar
 * goes. */
WyrmJob *wyrm_job_start (const WyrmJobKind *kind, gpointer input, gpointer owner,
                         GtkProgressBar *bar);

/* Cancels the work without waiting for it. done is not called after this. */
void wyrm_job_drop (WyrmJob *job);
