/* Runs jobs for a window that goes on working meanwhile.
 *
 * Once a job has taken a moment, the window's header bar shows what it is, how far it is, and a
 * button that cancels it. Jobs are dropped when the window closes.
 */
#pragma once

#include "app/wyrm-job.h"

#include <adwaita.h>

/* Starts a job as wyrm_job_start does, for the window that holds widget. text is as in "Opening
 * “art.wyrm”". owner must last as long as the window. If the user cancels the job, kind->done gets
 * G_IO_ERROR_CANCELLED. */
void wyrm_activity_run (GtkWidget *widget, const char *text, const WyrmJobKind *kind,
                        gpointer input, gpointer owner);

/* The same, for brief work whose outcome must be known. The user cannot cancel it. */
void wyrm_activity_run_to_end (GtkWidget *widget, const char *text, const WyrmJobKind *kind,
                               gpointer input, gpointer owner);

/* Whether a window has any job. */
bool wyrm_activity_is_busy (GtkWidget *widget);
