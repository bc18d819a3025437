/* The eight speeds that a moving object chooses between with three bits.
 *
 * A speed counts 64ths of a colour clock for each TV frame at 60 Hz. It is a distance on the
 * screen, so it takes more scanlines than clocks, and more of either at 50 Hz.
 */
#pragma once

#include <glib.h>
#include <stdint.h>

enum {
  WYRM_N_SPEEDS = 8,
  WYRM_SPEED_UNIT = 64, /* one colour clock a frame */
  WYRM_MAX_SPEED = 4 * WYRM_SPEED_UNIT,
};

typedef struct {
  uint16_t speeds[WYRM_N_SPEEDS]; /* the first is 0, which holds an object; no other is */
  int fireball;                   /* which of them the test ROM launches at, from 1 */
} WyrmMotion;

extern const WyrmMotion wyrm_default_motion;

/* The optional member "motion" of a file's root. The default is not written. */
struct WyrmJson;
WyrmMotion wyrm_motion_read (struct WyrmJson *json);
void wyrm_motion_write (const WyrmMotion *motion, GString *out);
