/* A frame's rows as a kernel draws them when the sprite is flipped.
 *
 * A player of one width mirrors by negating its steps. Across a change of width that is wrong, so
 * such a player is solved afresh: bits slide in their byte and blank rows travel until every step
 * is within an HMOVE's reach. The picture is exact, or else it is refused.
 */
#pragma once

#include "model/wyrm-sprite.h"

/* Flags, which the exported tables share. */
typedef enum {
  WYRM_UNFLIPPED = 0,
  WYRM_FLIP_H = 1,
  WYRM_FLIP_V = 2,
  WYRM_N_ORIENTATIONS = 4,
} WyrmOrientation;

/* The column of the screen, 0 to 159, that a clock beyond either side wraps to. */
static inline int
wyrm_wrap_column (int clock)
{
  return (clock % WYRM_SCREEN_WIDTH + WYRM_SCREEN_WIDTH) % WYRM_SCREEN_WIDTH;
}

/* Whether any player has lit rows of different widths. The width of a blank row does not count. */
bool wyrm_sprite_changes_width (const WyrmSprite *sprite);

/* Fills shape.height rows of one player, top first as they appear on the screen, with left edges
 * on the canvas mirrored about the origin. A blank row keeps its position but takes the width and
 * copies of the next lit row, so that they change where nothing shows.
 *
 * Returns -1, or the row of the frame that cannot be reached in a mirror. */
int wyrm_orient_rows (const WyrmSprite *sprite, const WyrmFrame *frame, int field, int player,
                      WyrmOrientation orientation, WyrmRow *rows);

/* Whether that can be done for WYRM_FLIP_H. */
bool wyrm_player_has_mirror (const WyrmFrame *frame, int field, int player);

/* Adds WYRM_FLIP_V to such rows, without solving them again. */
void wyrm_rows_turn_over (WyrmRow *rows, int height);

/* Whether the TIA draws a row exactly below the row above it, with canvas clock 0 at this column
 * of the screen. Only a change of width or copies near a side is inexact. */
bool wyrm_row_is_exact_at (const WyrmRow *row, const WyrmRow *above, int column);

typedef enum {
  WYRM_WIDTH_NO_MIRROR,  /* an export is refused, unless the sprite is never flipped */
  WYRM_WIDTH_NEAR_SIDES, /* the row is exact only from first_column to last_column */
} WyrmWidthProblem;

typedef struct {
  WyrmWidthProblem problem;
  int field, player, row;
  int first_column, last_column; /* of the screen, for the row's position */
} WyrmWidthWarning;

/* An array of WyrmWidthWarning, empty for a frame whose widths do not change. */
GArray *wyrm_width_warnings (const WyrmSprite *sprite, const WyrmFrame *frame);

/* The warning in words, naming the row and the player. */
char *wyrm_width_warning_text (const WyrmWidthWarning *warning);
