/* What the parts of the TIA call in one another. Times are color clocks into the current line. */
#pragma once

#include "console/wyrm-tia.h"

#include <limits.h>
#include <stddef.h>

enum {
  CLOCKS_PER_CYCLE = 3,
  LINE_CLOCKS = 228,
  BLANK_CLOCKS = 68,
  BAR_CLOCKS = 8,   /* by which HMOVE lengthens the blank */
  PULSE_CLOCKS = 4, /* HMOVE pulses on every clock that is a multiple of this */
  NO_HMOVE = INT_MAX,
  N_MOVABLE = WYRM_TIA_BALL + 1,
  N_DRAWN = WYRM_TIA_PLAYFIELD + 1,
};

/* What the objects show in a run of columns. */
typedef struct {
  unsigned present; /* bit n: the WyrmTiaObject n may show something, and its mask is valid */
  WyrmTiaMask masks[N_DRAWN];
} WyrmTiaSpan;

static inline WyrmTiaCounter *
wyrm_tia_counter (WyrmTia *tia, int object)
{
  if (object <= WYRM_TIA_P1)
    return &tia->players[object].counter;
  return object == WYRM_TIA_BALL ? &tia->ball.counter
                                 : &tia->missiles[object - WYRM_TIA_M0].counter;
}

/* wyrm-tia-beam.c */

/* Draws up to CLOCK. A line that only repeats the one above is left until its end. */
void wyrm_tia_draw_to (WyrmTia *tia, const WyrmTiaOutput *output, int clock);

/* Draws up to CLOCK in any case, because something is about to change there. */
void wyrm_tia_change_at (WyrmTia *tia, const WyrmTiaOutput *output, int clock);

/* Latches the collisions that an object just switched on or reshaped has in horizontal blank. */
void wyrm_tia_collide_in_blank (WyrmTia *tia, const WyrmTiaOutput *output);

/* Skips to the line's last cycle, as RSYNC does. */
void wyrm_tia_cut_line (WyrmTia *tia, const WyrmTiaOutput *output);

/* wyrm-tia-mixer.c */

void wyrm_tia_collide (WyrmTia *tia, const WyrmTiaSpan *span);

/* These three do nothing outside the picture. X and WIDTH are columns of the current row. */
void wyrm_tia_paint (const WyrmTia *tia, const WyrmTiaOutput *output, const WyrmTiaSpan *span,
                     int x, int width);
void wyrm_tia_paint_black (const WyrmTia *tia, const WyrmTiaOutput *output, WyrmTiaObject cause,
                           int x, int width);
void wyrm_tia_repeat_row (const WyrmTia *tia, const WyrmTiaOutput *output);

/* wyrm-trace.c */

void wyrm_trace_clear (WyrmTrace *trace);
void wyrm_trace_add_write (WyrmTrace *trace, int scanline, int cycle, unsigned reg, uint8_t value);

/* Notes the copies that the players are about to draw in WIDTH columns from X. */
void wyrm_trace_add_players (WyrmTrace *trace, const WyrmTia *tia, int x, int width);

/* Joins the two parts of each copy that wraps around the edge. */
void wyrm_trace_finish (WyrmTrace *trace);
