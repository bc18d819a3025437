/* Sub-pixel motion in little RAM: the tables that export/kernels/motion.asm reads, and the same
 * arithmetic in C, for plots and figures.
 *
 * Directions turn anticlockwise from the right, so 8 is up. Their angles are those on the screen.
 */
#pragma once

#include "model/wyrm-motion.h"
#include "tv/wyrm-tv.h"

enum {
  WYRM_N_DIRECTIONS = 32,
  WYRM_N_ANGLES = WYRM_N_DIRECTIONS / 4, /* from an axis to just short of a right angle */
  WYRM_SUBPIXELS = 16,
};

/* Sixteenths of a pixel a frame, laid out as Motion_Steps. */
typedef struct {
  /* By speed; x or y; the three frames or the fourth; and the angle from that axis. */
  uint8_t steps[WYRM_N_SPEEDS][2][2][WYRM_N_ANGLES];
} WyrmMotionTable;

/* Unless precise, the fourth frame is like the others. */
void wyrm_motion_table_init (WyrmMotionTable *table, const WyrmMotion *motion, WyrmTv tv,
                             bool precise);

typedef struct {
  int x, y;          /* colour clocks, and scanlines downward */
  uint8_t fractions; /* of x in the high four bits, and of y in the low */
  uint8_t velocity;
} WyrmMover;

static inline uint8_t
wyrm_velocity (int speed, int direction)
{
  return speed * WYRM_N_DIRECTIONS + direction;
}

/* Moves as the routine does when Motion_Clock is clock, but never wraps. */
void wyrm_mover_advance (WyrmMover *mover, const WyrmMotionTable *table, int clock);

/* Where it is, in pixels with their fractions. */
double wyrm_mover_x (const WyrmMover *mover);
double wyrm_mover_y (const WyrmMover *mover);

/* The colour clocks a frame that a speed stands for under a standard. */
double wyrm_motion_pace (const WyrmMotion *motion, int speed, WyrmTv tv);

typedef struct {
  double speed; /* a fraction of the speed asked for */
  double angle; /* degrees */
} WyrmMotionError;

/* The worst of each over the 32 directions. speed is not 0. */
WyrmMotionError wyrm_motion_error (const WyrmMotion *motion, int speed, WyrmTv tv, bool precise);
