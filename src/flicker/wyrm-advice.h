/* Where objects would flicker less. Only up and down matter, since the players are shared by
 * scanline. */
#pragma once

#include "flicker/wyrm-analysis.h"

typedef struct {
  int object;   /* or WYRM_NO_OBJECT, if no move was found that helps */
  int lines;    /* downward */
  int n_hidden; /* after the move; see wyrm_analysis_n_hidden */
} WyrmMove;

/* The TV frames for which objects are hidden, summed over the objects. */
int wyrm_analysis_n_hidden (const WyrmAnalysis *analysis);

/* The move of one object that hides objects least often. It estimates every move from the crowding
 * of scanlines, and then runs the method on the few best. analysis is that of the same motion and
 * options. */
WyrmMove wyrm_best_move (const WyrmSceneMotion *motion, const WyrmFlickerOptions *options,
                         const WyrmAnalysis *analysis);

/* The shortest move, in scanlines downward, to where an object meets the least crowding. */
int wyrm_least_crowded (const WyrmSceneMotion *motion, const WyrmFlickerOptions *options,
                        int object);
