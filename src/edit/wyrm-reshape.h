/* Edits that carry whole rows to new places: the size of the canvas, and moving a whole frame. */
#pragma once

#include "solve/fit/wyrm-solver.h"

typedef struct {
  WyrmShape shape; /* the new one; what falls outside is cropped */
  int dx;          /* clocks by which the picture moves right */
  int at_row;      /* blank rows are inserted here, or deleted from here down */
  int added_rows;
} WyrmReshape;

/* Changes every frame, the origin and the launch points. Rows are kept as they are wherever they
 * still show the picture; otherwise the solver fits the frame again. */
void wyrm_reshape_sprite (WyrmSprite *sprite, WyrmSolver *solver, const WyrmReshape *reshape);

typedef struct {
  int n_players, n_fields, pixel_width;
  bool free_widths, never_flipped;
} WyrmHardware;

/* Changes what the sprite may use of the TIA, and fits its frames to that. */
void wyrm_reshape_hardware (WyrmSprite *sprite, WyrmSolver *solver, WyrmHardware hardware);

/* Moves the origin, leaving launch points where they are on the picture. */
void wyrm_reshape_origin (WyrmSprite *sprite, int x, int y);

/* P0 becomes P1, in every frame of a sprite of two players. */
void wyrm_reshape_swap_players (WyrmSprite *sprite);

/* These carry the rows of the players in a bit mask, as a first guess for the solver: the rows
 * that they leave may be illegal, and the sketch is not touched. */
void wyrm_reshape_move_rows (WyrmFrame *frame, unsigned players, int dx, int dy);
void wyrm_reshape_flip_rows (WyrmFrame *frame, unsigned players, bool horizontally);
