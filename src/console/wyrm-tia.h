/* The TIA's picture and inputs.
 *
 * It runs behind the CPU, and catches up only when a write changes something, a collision is read
 * or a line ends. It then draws the whole span since the last such moment at once.
 *
 *   wyrm-tia.c        the registers
 *   wyrm-tia-beam.c   catching up: spans, horizontal blank and HMOVE
 *   wyrm-tia-mixer.c  from the objects' masks to colors and collisions
 */
#pragma once

#include "console/wyrm-tia-ball.h"
#include "console/wyrm-tia-missile.h"
#include "console/wyrm-tia-player.h"
#include "console/wyrm-tia-playfield.h"
#include "console/wyrm-trace.h"
#include "console/wyrm-video.h"

/* In the order of their addresses. */
/* clang-format off */
typedef enum {
  WYRM_VSYNC, WYRM_VBLANK, WYRM_WSYNC, WYRM_RSYNC, WYRM_NUSIZ0, WYRM_NUSIZ1,
  WYRM_COLUP0, WYRM_COLUP1, WYRM_COLUPF, WYRM_COLUBK, WYRM_CTRLPF, WYRM_REFP0, WYRM_REFP1,
  WYRM_PF0, WYRM_PF1, WYRM_PF2, WYRM_RESP0, WYRM_RESP1, WYRM_RESM0, WYRM_RESM1, WYRM_RESBL,
  WYRM_GRP0 = 0x1B, WYRM_GRP1, WYRM_ENAM0, WYRM_ENAM1, WYRM_ENABL,
  WYRM_HMP0, WYRM_HMP1, WYRM_HMM0, WYRM_HMM1, WYRM_HMBL, WYRM_VDELP0, WYRM_VDELP1, WYRM_VDELBL,
  WYRM_RESMP0, WYRM_RESMP1, WYRM_HMOVE, WYRM_HMCLR, WYRM_CXCLR,
} WyrmTiaRegister;
/* clang-format on */

typedef enum { WYRM_TIA_NORMAL, WYRM_TIA_SCORE, WYRM_TIA_PLAYFIELD_FIRST } WyrmTiaPriority;

typedef struct {
  WyrmTiaPlayer players[2];
  WyrmTiaMissile missiles[2];
  WyrmTiaBall ball;
  WyrmTiaPlayfield playfield;
  WyrmVideo video;

  uint8_t colors[4]; /* COLUP0, COLUP1, COLUPF, COLUBK */
  WyrmTiaPriority priority;
  bool vblank;
  uint64_t collisions; /* bit 8 a + b for the objects a < b */

  uint8_t fire;         /* the buttons that are down; bit 0 is the left stick's */
  bool fire_latching;   /* VBLANK bit 6 */
  uint8_t fire_latched; /* the buttons seen down since that was set */

  uint64_t line_start; /* the CPU cycle on which this line began */
  int clock;           /* how far it has been drawn, 0 to 228 */
  int blank_end;       /* the first clock that is drawn */
  int column_zero;     /* the clock of column 0, which only RSYNC moves */
  int quiet_lines;     /* line ends since anything changed, up to 2 */

  int hmove_at;    /* the clock at which a strobed HMOVE takes hold */
  unsigned moving; /* bit n: HMOVE is still pulsing the WyrmTiaObject n */
  int pulse;       /* pulses since HMOVE, up to 16 */
} WyrmTia;

/* Where the picture goes. It stands apart so that the TIA holds no pointers. */
typedef struct {
  WyrmVideoFrame *frame;
  WyrmTrace *trace; /* or NULL */
} WyrmTiaOutput;

void wyrm_tia_init (WyrmTia *tia, WyrmVideoFrame *frame, bool fifty_hertz, bool color_loss);

/* CYCLE counts the CPU cycles since power-on, this access included. It never goes back. */
void wyrm_tia_write (WyrmTia *tia, const WyrmTiaOutput *output, uint64_t cycle, unsigned reg,
                     uint8_t value);

/* Only bits 7 and 6 are driven; the others are returned as 0. */
uint8_t wyrm_tia_read (WyrmTia *tia, const WyrmTiaOutput *output, uint64_t cycle, unsigned reg);

void wyrm_tia_end_line (WyrmTia *tia, const WyrmTiaOutput *output);

/* Finishes the lines that are over by CYCLE. */
static inline void
wyrm_tia_end_lines (WyrmTia *tia, const WyrmTiaOutput *output, uint64_t cycle)
{
  while (cycle >= tia->line_start + WYRM_CYCLES_PER_LINE)
    wyrm_tia_end_line (tia, output);
}
