/* A scene on one TV frame: what each object shows, where, and the picture that they make. */
#pragma once

#include "flicker/wyrm-scene-motion.h"

typedef struct {
  const WyrmSprite *sprite;
  const WyrmStep *step;
  int x, y; /* of the origin, as in WyrmObject */
} WyrmPose;

/* It points into the document, and owns nothing. */
typedef struct {
  const WyrmDocument *document;
  WyrmTv tv;
  int frame; /* since the scene began; it chooses the field of a sprite that has two */
  int n_objects;
  WyrmPose poses[WYRM_MAX_OBJECTS];
} WyrmComposition;

/* Fills it in for a scene that nobody plays, under the document's TV standard. */
void wyrm_composition_init (WyrmComposition *composition, const WyrmDocument *document,
                            const WyrmScene *scene, const WyrmSceneMotion *motion, int frame);

/* Draws TIA values over a screen of 160 x n_rows, with the scene's 192 scanlines in its middle.
 * drawn_by says which players draw each object; NULL draws them all, as if nothing flickered. */
void wyrm_composition_draw (const WyrmComposition *composition, const WyrmDrawnBy *drawn_by,
                            uint8_t *screen, int n_rows);
