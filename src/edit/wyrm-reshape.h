/* Edits that carry whole rows to new places: the size of the canvas, and moving a whole frame. */
#pragma once

#include "solve/fit/wyrm-solver.h"

typedef struct {
  WyrmShape shape; /* the new one; what falls outside is cropped */
  int dx;     /* clocks by which the picture moves right; a playfield always stays in the middle */
  int at_row; /* blank rows are inserted here, or deleted from here down */
  int added_rows;
  bool stretches_rows; /* instead, rows are repeated or dropped evenly to fill the new height */
} WyrmReshape;

/* Changes every frame, the origin and the launch points. Rows are kept as they are wherever they
 * still show the picture; otherwise the frame is left for the solver to fit again. */
void wyrm_reshape_sprite (WyrmSprite *sprite, const WyrmReshape *reshape);

/* The same, for a caller that fits the frames itself: their rows may be illegal. */
void wyrm_reshape_carry (WyrmSprite *sprite, const WyrmReshape *reshape);

/* Whether such a frame falls short of its sketch, is illegal, or cannot be flipped as it must. */
bool wyrm_reshape_needs_fit (const WyrmFrame *frame, const WyrmSolveOptions *options);

/* Stretches players and their canvas to another pixel width. Every byte stays, and so does the
 * picture's shape as far as a step between rows reaches. Hidden cells are forgotten. */
void wyrm_reshape_stretch (WyrmSprite *sprite, int pixel_width);

/* Moves the origin, leaving launch points where they are on the picture. */
void wyrm_reshape_origin (WyrmSprite *sprite, int x, int y);

/* P0 becomes P1, in every frame of a sprite of two players. */
void wyrm_reshape_swap_players (WyrmSprite *sprite);

/* These carry the rows of the players in a bit mask, as a first guess for the solver: the rows
 * that they leave may be illegal, and the sketch is not touched. A player that has one position
 * keeps it, and its bits move. Protection goes along. */
void wyrm_reshape_move_rows (WyrmSprite *sprite, guint frame_index, unsigned players, int dx,
                             int dy);
void wyrm_reshape_flip_rows (WyrmSprite *sprite, guint frame_index, unsigned players,
                             bool horizontally);
