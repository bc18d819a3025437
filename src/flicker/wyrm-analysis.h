/* How badly a scene flickers under one method, beside the best that any method could do.
 *
 * An object needs a player for its height and the gap below it. Objects joined by shared scanlines
 * form a cluster. If k players are needed on its busiest scanline and there are p, then some object
 * of it is shown on no more than p/k of the frames, and some object is absent for ceil(k/p) - 1
 * steps running. Those are the bounds. Where objects move, k is the most that any frame had.
 */
#pragma once

#include "flicker/wyrm-scene-motion.h"

enum { WYRM_LAB_FRAMES = 600 }; /* that the lab looks at */

typedef struct {
  int n_shown;         /* TV frames; 0 for a starved object */
  double share;        /* of the TV frames, 0 to 1; times the standard's rate, it is Hz */
  int longest_absence; /* TV frames running */
  int demand;          /* k */
  double share_bound;
  int absence_bound; /* TV frames */
  int field_frames;  /* see wyrm_analysis_field */
} WyrmObjectFigures;

typedef struct {
  int n_objects, n_frames;
  WyrmObjectFigures objects[WYRM_MAX_OBJECTS];
  /* The worst of each figure; with no objects, the shares are 1. */
  double worst_share, share_bound;
  int longest_absence, absence_bound;
  int n_starved;
  int large;     /* the object that takes turns as the large one, or WYRM_NO_OBJECT */
  int n_players; /* p */
  /* The most players that any frame needed on each scanline. More than n_players means flicker. */
  int demand[WYRM_MAX_SCANLINES];
  WyrmDrawnBy chart[]; /* reach it through wyrm_analysis_frame */
} WyrmAnalysis;

/* Runs TV frames 0 to n_frames - 1, at least one. Free the result with g_free. */
WyrmAnalysis *wyrm_analyse (const WyrmSceneMotion *motion, const WyrmFlickerOptions *options,
                            int n_frames);

/* Whether any object is ever hidden, or has two fields. */
bool wyrm_analysis_flickers (const WyrmAnalysis *analysis, const WyrmSceneMotion *motion);

/* The players that draw each object on a TV frame. */
static inline const WyrmDrawnBy *
wyrm_analysis_frame (const WyrmAnalysis *analysis, int frame)
{
  return &analysis->chart[(gsize) frame * analysis->n_objects];
}

/* The field that an object shows on a TV frame, if its sprite has two. The large object changes
 * field each time that it is shown. Any other does so every field_frames TV frames. That is 1,
 * unless its turns would then fall mostly on one field. */
int wyrm_analysis_field (const WyrmAnalysis *analysis, int object, int frame);

/* For one arrangement of objects, raises each entry of scanlines (WYRM_MAX_SCANLINES of them) to
 * the players needed there, and each of clusters (n_objects) to the k of that object's cluster. */
void wyrm_raise_demand (const WyrmSpan *spans, int n_objects, int gap, int *scanlines,
                        int *clusters);
