/* Cells that the hardware draws from one bit: those in a player's copies, or in both halves of a
 * mirrored or repeated playfield. Changing one changes all. */
#pragma once

#include "edit/wyrm-mask.h"

enum { WYRM_MAX_TWINS = 3 };

/* Fills in the clocks of a cell's twins, itself among them, and returns how many there are. Of two
 * players, the one that reaches the cell decides, and of two that do, the preferred one. */
int wyrm_twins_of (const WyrmSprite *sprite, const WyrmFrame *frame, int preferred_player,
                   WyrmPoint cell, int *clocks);

/* Touches the twins of every cell that is touched, even outside the mask's clip. */
void wyrm_twins_touch (const WyrmSprite *sprite, const WyrmFrame *frame, int preferred_player,
                       WyrmMask *mask);

/* Gives each cell of a sketch that differs from `before` to its twins as well. Where twins changed
 * in different ways, a cell that was painted outranks one that was cleared. */
void wyrm_twins_follow (const WyrmSprite *sprite, const WyrmFrame *frame, const WyrmCell *before,
                        WyrmCell *sketch);
