/* Runs independent pieces of work, such as the frames of a sprite, on every core. */
#pragma once

#include "model/wyrm-progress.h"

enum { WYRM_MAX_WORKERS = 16 };

/* Does the piece at an index. No two calls run at once with the same worker, which is less than
 * WYRM_MAX_WORKERS, so it can index working space such as a solver. */
typedef gboolean (*WyrmParallelFunc) (guint index, guint worker, gpointer data, GError **error);

/* Calls func for each index below count, and returns when all calls have. The calling thread is
 * worker 0. After a failure or a cancellation no more pieces begin, and the error is that of the
 * lowest index, as it would be in a plain loop. */
gboolean wyrm_parallel_for (guint count, WyrmParallelFunc func, gpointer data,
                            WyrmProgress *progress, GError **error);
