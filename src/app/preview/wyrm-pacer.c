#include "app/preview/wyrm-pacer.h"

int
wyrm_pacer_take (WyrmPacer *pacer, gint64 now, double rate)
{
  /* Starting half a frame ahead keeps clock jitter from running 0, 2, 0 frames in place of 1, 1, 1.
   */
  if (!pacer->started)
    *pacer = (WyrmPacer){ .started = TRUE, .last = now, .owed = 0.5 };

  pacer->owed += (double) MAX (now - pacer->last, 0) * rate / G_USEC_PER_SEC;
  pacer->owed = MIN (pacer->owed, WYRM_PACER_MAX_CATCH_UP + 0.5);
  pacer->last = now;

  const int due = (int) pacer->owed;

  pacer->owed -= due;
  return due;
}
