#include "app/preview/wyrm-pacer.h"

int
wyrm_pacer_take (WyrmPacer *pacer, gint64 now, double rate)
{
  /* Half a frame in hand keeps jitter from turning 1, 1, 1 into 0, 2, 0. */
  if (!pacer->started)
    *pacer = (WyrmPacer){ .started = TRUE, .last = now, .owed = 0.5 };

  pacer->owed += (double) MAX (now - pacer->last, 0) * rate / G_USEC_PER_SEC;
  pacer->owed = MIN (pacer->owed, WYRM_PACER_MAX_CATCH_UP + 0.5);
  pacer->last = now;

  const int due = (int) pacer->owed;

  pacer->owed -= due;
  return due;
}
