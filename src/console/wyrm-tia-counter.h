/* What the five movable objects share: a position counter, and the mask they draw into.
 *
 * An object has no x register. It has a counter that wraps after 160 clocks and starts a copy at
 * fixed counts. The counter rests in horizontal blank, where HMOVE can feed it extra clocks.
 */
#pragma once

#include "console/wyrm-video.h"

#include <stdbool.h>
#include <stdint.h>

/* One bit for each column of a scanline; column 0 is bit 0 of the first word. */
enum { WYRM_TIA_MASK_WORDS = 3 };

typedef struct {
  uint64_t words[WYRM_TIA_MASK_WORDS];
} WyrmTiaMask;

typedef struct {
  int position; /* 0 to 159; the main copy starts at 0 */
  int starts;   /* bit n is set if a copy starts at position 16 n */
  int age;      /* clocks since the copy being drawn was started */
  int pulses;   /* extra clocks that HMOVE gives, 0 to 15: 8 leaves the object in place */
  bool drawing;
  bool lit; /* in horizontal blank: the output that the last clock left standing */
} WyrmTiaCounter;

/* Lights the columns from X on by BITS, lowest first. */
static inline void
wyrm_tia_mask_add (WyrmTiaMask *mask, unsigned x, uint32_t bits)
{
  mask->words[x / 64] |= (uint64_t) bits << (x % 64);
  if (x % 64 > 32)
    mask->words[x / 64 + 1] |= (uint64_t) bits >> (64 - x % 64);
}

/* The lowest N bits, for N from 0 to 32. */
static inline uint32_t
wyrm_tia_low_bits (int n)
{
  return (uint32_t) ((UINT64_C (1) << n) - 1);
}

static inline uint8_t
wyrm_tia_reverse (uint8_t bits)
{
  bits = (bits & 0x55) << 1 | (bits >> 1 & 0x55);
  bits = (bits & 0x33) << 2 | (bits >> 2 & 0x33);
  return bits << 4 | bits >> 4;
}

static inline int
wyrm_tia_min (int a, int b)
{
  return a < b ? a : b;
}

static inline void
wyrm_tia_counter_set_copies (WyrmTiaCounter *counter, uint8_t nusiz)
{
  enum { MAIN = 1 << 0 | 1 << 10, CLOSE = 1 << 1, MEDIUM = 1 << 2, FAR = 1 << 4 };
  static const int copies[8] = { 0, CLOSE, MEDIUM, CLOSE | MEDIUM, FAR, 0, MEDIUM | FAR, 0 };

  counter->starts = MAIN | copies[nusiz & 7];
}

/* Clocks to go before the one that starts a copy. */
static inline int
wyrm_tia_counter_until_start (const WyrmTiaCounter *counter)
{
  const int slot = (counter->position + 15) >> 4;

  return (slot + __builtin_ctz (counter->starts >> slot)) * 16 - counter->position;
}

static inline void
wyrm_tia_counter_add (WyrmTiaCounter *counter, int clocks)
{
  const int position = counter->position + clocks;

  counter->position = position >= WYRM_VIDEO_WIDTH ? position - WYRM_VIDEO_WIDTH : position;
}

/* Runs the clocks and returns true if the object has nothing to do in them. */
static inline bool
wyrm_tia_counter_coast (WyrmTiaCounter *counter, int clocks)
{
  if (counter->drawing || clocks > wyrm_tia_counter_until_start (counter))
    return false;
  wyrm_tia_counter_add (counter, clocks);
  return true;
}

/* Missiles and the ball are solid bars, which appear this many clocks after their start. */
enum { WYRM_TIA_BAR_DELAY = 4 };

static inline bool
wyrm_tia_counter_in_bar (const WyrmTiaCounter *counter)
{
  return counter->drawing && counter->age >= WYRM_TIA_BAR_DELAY;
}

/* Continues a bar that has started, for CLOCKS columns from X. If WIDTH has shrunk below what is
 * already drawn, the bar ends one clock later. */
static inline void
wyrm_tia_counter_draw_bar (WyrmTiaCounter *counter, int width, int x, int clocks, WyrmTiaMask *mask)
{
  const int end = WYRM_TIA_BAR_DELAY + width;
  const int left = end > counter->age ? end - counter->age : 1;
  const int run = wyrm_tia_min (clocks, left);
  const int dark = WYRM_TIA_BAR_DELAY - wyrm_tia_min (counter->age, WYRM_TIA_BAR_DELAY);

  wyrm_tia_mask_add (mask, x, wyrm_tia_low_bits (run) & ~wyrm_tia_low_bits (dark));
  counter->age += run;
  counter->drawing = run < left;
}
