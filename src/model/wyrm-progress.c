#include "model/wyrm-progress.h"

gboolean
wyrm_progress_step (WyrmProgress *progress, gsize done, gsize total, GError **error)
{
  if (progress == NULL)
    return TRUE;
  g_atomic_int_set (&progress->permille, (int) ((guint64) done * 1000 / MAX (total, 1)));
  return !g_cancellable_set_error_if_cancelled (progress->cancellable, error);
}
