/* Benchmarks count CPU time, which other work on the machine disturbs far less than real time. */
#pragma once

#include <time.h>

/* Milliseconds that the calling thread has run. */
static inline double
wyrm_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * (double) now.tv_sec + 1e-6 * (double) now.tv_nsec;
}

/* For qsort, on doubles. */
static inline int
wyrm_compare_times (const void *first, const void *second)
{
  const double a = *(const double *) first, b = *(const double *) second;

  return (a > b) - (a < b);
}
