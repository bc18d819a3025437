/* How one frame was made: the TIA writes, what drew each pixel, and where the players were.
 *
 * The caller owns the trace, which holds no pointers. It is about 380 KB, so put it on the heap.
 * Rows and columns are those of the frame's pixels; a row's scanline is frame.row0 + row.
 */
#pragma once

#include "console/wyrm-origins.h"
#include "console/wyrm-video.h"

#include <stdint.h>

enum { WYRM_TRACE_MAX_WRITES = 16384, WYRM_TRACE_MAX_COPIES = 12 };

typedef enum {
  WYRM_TIA_P0,
  WYRM_TIA_P1,
  WYRM_TIA_M0,
  WYRM_TIA_M1,
  WYRM_TIA_BALL,
  WYRM_TIA_PLAYFIELD,
  WYRM_TIA_BACKGROUND,
  WYRM_TIA_HMOVE_BAR,
  WYRM_TIA_BLANK, /* VBLANK, or a row that the frame did not reach */
} WyrmTiaObject;

typedef struct {
  uint16_t scanline;
  uint8_t cycle; /* on which the store ends, 1 to 76: after "sta WSYNC", "sta HMOVE" has 3 */
  uint8_t reg;   /* $00 to $3F */
  uint8_t value;
} WyrmTraceWrite;

/* One copy of a player on one row, whether or not something covers it. */
typedef struct {
  uint8_t left;  /* the column of its first pixel, lit or not; past 159 it wraps to 0 */
  uint8_t bits;  /* as shown, after VDEL and REFP; bit 7 is the leftmost pixel */
  uint8_t width; /* color clocks a pixel: 1, 2 or 4 */
  uint8_t color; /* COLUPx at its first lit pixel, or else at its first pixel */
} WyrmTraceCopy;

typedef struct {
  uint8_t n_copies;                            /* blank copies count too; 0 under VBLANK */
  WyrmTraceCopy copies[WYRM_TRACE_MAX_COPIES]; /* by their left edges */
} WyrmTracePlayer;

typedef struct {
  int n_writes;
  WyrmTraceWrite writes[WYRM_TRACE_MAX_WRITES];             /* in the order made */
  uint8_t drawn_by[WYRM_VIDEO_MAX_ROWS * WYRM_VIDEO_WIDTH]; /* a WyrmTiaObject for each pixel */
  WyrmTracePlayer players[WYRM_VIDEO_MAX_ROWS][2];

  /* Only a tracking console fills the rest. */
  WyrmTiaOrigins start;                      /* as the frame began */
  WyrmOrigin origins[WYRM_TRACE_MAX_WRITES]; /* of each write */
  uint8_t uses[WYRM_CART_MAX_SIZE]; /* WyrmUse flags, which add up until the caller clears them */
} WyrmTrace;

/* "GRP0" for $1B and so on, or NULL where no register can be written. */
const char *wyrm_trace_register_name (unsigned reg);
