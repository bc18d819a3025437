/* Turns the monitor's clock into TV frames, whatever the two rates are. { 0 } is a stopped pacer.
 */
#pragma once

#include <glib.h>

enum { WYRM_PACER_MAX_CATCH_UP = 6 };

typedef struct {
  gboolean started;
  gint64 last; /* microseconds */
  double owed; /* TV frames */
} WyrmPacer;

/* The frames to run at time now, in microseconds, to keep to rate frames a second. Time beyond
 * WYRM_PACER_MAX_CATCH_UP frames is dropped, so that one stall does not cause another. */
int wyrm_pacer_take (WyrmPacer *pacer, gint64 now, double rate);
