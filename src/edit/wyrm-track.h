/* Direct edits of one layer's rows in one field of a frame.
 *
 * An edit leaves the rows legal and within the sprite's rules, or changes nothing. Blank rows that
 * are not pinned follow their neighbours, since that is how a player travels. A changed row
 * replaces its line of the sketch. Ranges of rows run from top to bottom, both included. Only a
 * swatch can be set in a layer that is not a player.
 */
#pragma once

#include "model/wyrm-sprite.h"

typedef struct {
  WyrmSprite *sprite;
  WyrmFrame *frame;
  int field, layer;
  WyrmRow *rows;
} WyrmTrack;

WyrmTrack wyrm_track (WyrmSprite *sprite, guint frame_index, int field, int layer);

/* Lights the bit at x, sliding the row's bits in their byte if it must and may. Returns whether the
 * row reaches there. */
bool wyrm_track_light (const WyrmTrack *track, int x, int y);
void wyrm_track_clear (const WyrmTrack *track, int x, int y);

/* These return whether the hardware and the canvas allow it, and the caller answers for the rules.
 * A slant moves the top row by clocks, the bottom row not at all, and those between in proportion.
 */
bool wyrm_track_shift (const WyrmTrack *track, int top, int bottom, int clocks);
bool wyrm_track_slant (const WyrmTrack *track, int top, int bottom, int clocks);
bool wyrm_track_set_width (const WyrmTrack *track, int top, int bottom, int width);
bool wyrm_track_set_copies (const WyrmTrack *track, int top, int bottom, int copies);

/* Gives the rows one position. Their bits slide in their bytes, so that no pixel is lost and each
 * moves as little as it can. */
bool wyrm_track_straighten (const WyrmTrack *track, int top, int bottom, int position);

/* How far that would move the rows' pixels in all, or a huge number if some left the canvas. */
gint64 wyrm_track_straightening_cost (const WyrmTrack *track, int top, int bottom, int position);

/* The swatch also goes to every row that must share it: all those of a layer that has one colour,
 * and the same rows of a font's other digits. A background may take 0, the document's. */
void wyrm_track_set_swatch (const WyrmTrack *track, int top, int bottom, WyrmSwatchId swatch);
void wyrm_track_set_pinned (const WyrmTrack *track, int top, int bottom, bool pinned);

/* Moves blank rows as little as will make every step legal, leaving those from top to bottom
 * alone. Returns false, with nothing moved, if the rows that stay are too far apart. */
bool wyrm_track_route (WyrmRow *rows, WyrmShape shape, int max_step, int top, int bottom);
