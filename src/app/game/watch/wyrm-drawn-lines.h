/* What the players and the playfield showed on each row of a traced frame, and where each
 * register's value came from. It takes what was drawn: a write that VBLANK, vertical delay or a
 * second write hid is not here. */
#pragma once

#include "console/wyrm-console.h"

enum {
  WYRM_MAX_DRAWN_COPIES = 3,
  WYRM_N_COLUMNS = 6, /* of the playfield's registers, and of a 48-pixel picture */
};

/* Eight pixels of a player, or one register's share of the playfield. */
typedef struct {
  WyrmOrigin bits; /* as the register held them, before any reflection */
  WyrmOrigin color, background;
  WyrmOrigin shift; /* HMPx, if an HMOVE came since the row above */
  WyrmOrigin size;
  int16_t left;
  uint8_t width;  /* colour clocks a pixel; 0 if nothing was drawn */
  uint8_t copies; /* the low bits of NUSIZx, if all its copies showed one write */
  bool reflected;
  bool is_column; /* the player was written again between its copies */
} WyrmSeenRow;

typedef struct {
  int n_rows;
  /* Copies that show one write are one row, which is the first. */
  WyrmSeenRow players[2][WYRM_MAX_DRAWN_COPIES][WYRM_VIDEO_MAX_ROWS];
  bool has_columns[2]; /* if not, only the first copy is filled */
  /* From the left of the screen. It is filled only if has_playfield. */
  WyrmSeenRow playfield[WYRM_VIDEO_MAX_ROWS][WYRM_N_COLUMNS];
  bool has_playfield; /* a table reached one of its registers */
} WyrmDrawnLines;

/* The trace is of a tracking console. */
void wyrm_drawn_lines_read (WyrmDrawnLines *lines, const WyrmVideoFrame *frame,
                            const WyrmTrace *trace);
