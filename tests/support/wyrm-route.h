/* The three tests of the route from a document's first sprite to the screen. */
#pragma once

#include "tests/support/wyrm-sprite-rom-fixture.h"

/* dasm must turn the ROM's source into the linker's bytes. */
void wyrm_route_assert_source (const WyrmDocument *document, WyrmTv tv);

/* The console must show the direct drawing at every x in every orientation. Frames, fields, heights
 * and scores change along the way, and so do the standards, which move nothing sideways. Returns
 * the rows excused. */
int wyrm_route_sweep (const WyrmDocument *document, int x_step);

/* Stella must agree with the console, and its own RAM must describe its own next picture. */
void wyrm_route_judge (const WyrmSpriteRomFixture *fixture, GBytes *rom, WyrmOracleOptions options);

/* Judges a flight from a hostile power-on, in an orientation, for some frames; 160 of them show
 * every x. */
void wyrm_route_fly (const WyrmDocument *document, WyrmTv tv, int turn, int n_frames);
