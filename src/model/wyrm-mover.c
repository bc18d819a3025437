#include "model/wyrm-mover.h"

#include <math.h>

enum { CYCLE = 4 }; /* TV frames */

static double
radians (int direction)
{
  return 2 * G_PI * direction / WYRM_N_DIRECTIONS;
}

double
wyrm_motion_pace (const WyrmMotion *motion, int speed, WyrmTv tv)
{
  return motion->speeds[speed] * (wyrm_tv_info (tv)->is_50hz ? 60.0 / 50 : 1) / WYRM_SPEED_UNIT;
}

typedef struct {
  int usual, fourth;
} StepPair;

/* Of the pairs that travel this far in four frames, the one that differs least. */
static StepPair
step_pair (int distance)
{
  const int usual = (distance + 1) / CYCLE;

  return (StepPair){ usual, distance - (CYCLE - 1) * usual };
}

void
wyrm_motion_table_init (WyrmMotionTable *table, const WyrmMotion *motion, WyrmTv tv, bool precise)
{
  const double units[2] = { WYRM_SUBPIXELS, WYRM_SUBPIXELS * wyrm_tv_info (tv)->pixel_aspect };

  for (int speed = 0; speed < WYRM_N_SPEEDS; speed++) {
    for (int n = 0; n < 2 * WYRM_N_ANGLES; n++) {
      const int axis = n / WYRM_N_ANGLES, angle = n % WYRM_N_ANGLES;
      const double ideal =
          wyrm_motion_pace (motion, speed, tv) * units[axis] * cos (radians (angle));
      const StepPair pair =
          step_pair ((int) (precise ? lround (CYCLE * ideal) : CYCLE * lround (ideal)));

      table->steps[speed][axis][0][angle] = pair.usual;
      table->steps[speed][axis][1][angle] = pair.fourth;
    }
  }
}

/* The signed step along an axis, for a direction that is counted from that axis. */
static int
step_along (const uint8_t *angles, int direction)
{
  const int half = WYRM_N_DIRECTIONS / 2;
  const int turn = ABS ((direction + half) % WYRM_N_DIRECTIONS - half);

  if (turn == WYRM_N_ANGLES)
    return 0;
  return turn < WYRM_N_ANGLES ? angles[turn] : -angles[half - turn];
}

/* Adds to a position, and returns its new fraction. */
static int
add (int *whole, int fraction, int step)
{
  const int sum = fraction + step, left = sum & (WYRM_SUBPIXELS - 1);

  *whole += (sum - left) / WYRM_SUBPIXELS;
  return left;
}

void
wyrm_mover_advance (WyrmMover *mover, const WyrmMotionTable *table, int clock)
{
  const int speed = mover->velocity / WYRM_N_DIRECTIONS;
  const int direction = mover->velocity % WYRM_N_DIRECTIONS;
  const bool fourth = clock % CYCLE == CYCLE - 1;
  const int across = step_along (table->steps[speed][0][fourth], direction);
  const int down = step_along (table->steps[speed][1][fourth], direction + WYRM_N_ANGLES);

  mover->fractions = add (&mover->x, mover->fractions >> 4, across) << 4 |
                     add (&mover->y, mover->fractions & 0x0F, down);
}

double
wyrm_mover_x (const WyrmMover *mover)
{
  return mover->x + (double) (mover->fractions >> 4) / WYRM_SUBPIXELS;
}

double
wyrm_mover_y (const WyrmMover *mover)
{
  return mover->y + (double) (mover->fractions & 0x0F) / WYRM_SUBPIXELS;
}

WyrmMotionError
wyrm_motion_error (const WyrmMotion *motion, int speed, WyrmTv tv, bool precise)
{
  const double wanted = CYCLE * wyrm_motion_pace (motion, speed, tv);
  WyrmMotionError worst = { 0 };
  WyrmMotionTable table;

  wyrm_motion_table_init (&table, motion, tv, precise);
  for (int direction = 0; direction < WYRM_N_DIRECTIONS; direction++) {
    WyrmMover mover = { .velocity = wyrm_velocity (speed, direction) };

    for (int clock = 0; clock < CYCLE; clock++)
      wyrm_mover_advance (&mover, &table, clock);

    const double right = wyrm_mover_x (&mover);
    const double up = -wyrm_mover_y (&mover) / wyrm_tv_info (tv)->pixel_aspect;
    const double astray = remainder (atan2 (up, right) - radians (direction), 2 * G_PI);

    worst.speed = fmax (worst.speed, fabs (hypot (right, up) / wanted - 1));
    if (right != 0 || up != 0)
      worst.angle = fmax (worst.angle, fabs (astray) * 180 / G_PI);
  }
  return worst;
}
