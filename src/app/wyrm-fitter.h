/* Fits in the background the frames that an edit has left unfitted.
 *
 * The edit is already one step of the history, and the canvas shows its sketch, so the artist goes
 * on drawing, undoing or saving. Each answer replaces its frame within that step when it arrives.
 * An editor that has no fitter does all its fits before an edit ends.
 */
#pragma once

#include "app/wyrm-editor.h"
#include "app/wyrm-job.h"

typedef struct WyrmFitter WyrmFitter;

/* Starts a job and answers for it, as wyrm_activity_run does. If the user cancels the job, the
 * edits that were waiting for it are undone. */
typedef void (*WyrmFitterRun) (gpointer data, const char *text, const WyrmJobKind *kind,
                               gpointer input, gpointer owner);

WyrmFitter *wyrm_fitter_new (WyrmEditor *editor, WyrmFitterRun run, gpointer data);

/* Its job must have ended or been dropped. */
void wyrm_fitter_free (WyrmFitter *fitter);
