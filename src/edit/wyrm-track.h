/* Direct edits of one player's rows in one field of a frame.
 *
 * An edit leaves the rows legal or changes nothing. Blank rows that are not pinned follow their
 * neighbours, since that is how a player travels. A changed row replaces its line of the sketch.
 * Ranges of rows run from top to bottom, both included.
 */
#pragma once

#include "model/wyrm-sprite.h"

typedef struct {
  WyrmFrame *frame;
  WyrmRow *rows;
  int max_step;
} WyrmTrack;

WyrmTrack wyrm_track (WyrmSprite *sprite, guint frame_index, int field, int player);

/* Lights the bit at x, sliding the row's bits in their byte if it must. A blank row takes the
 * swatch. Returns whether the row reaches there. */
bool wyrm_track_light (const WyrmTrack *track, int x, int y, WyrmSwatchId swatch);
void wyrm_track_clear (const WyrmTrack *track, int x, int y);

/* These return whether the hardware and the canvas allow it. A slant moves the top row by clocks,
 * the bottom row not at all, and those between in proportion. */
bool wyrm_track_shift (const WyrmTrack *track, int top, int bottom, int clocks);
bool wyrm_track_slant (const WyrmTrack *track, int top, int bottom, int clocks);
bool wyrm_track_set_width (const WyrmTrack *track, int top, int bottom, int width);

void wyrm_track_set_swatch (const WyrmTrack *track, int top, int bottom, WyrmSwatchId swatch);
void wyrm_track_set_pinned (const WyrmTrack *track, int top, int bottom, bool pinned);

/* Moves blank rows as little as will make every step legal, leaving those from top to bottom
 * alone. Returns false, with nothing moved, if the rows that stay are too far apart. */
bool wyrm_track_route (WyrmRow *rows, WyrmShape shape, int max_step, int top, int bottom);
