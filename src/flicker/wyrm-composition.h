/* A scene on one TV frame: what each object shows, where, and the picture that they make. */
#pragma once

#include "flicker/wyrm-analysis.h"

typedef struct {
  const WyrmSprite *sprite;
  const WyrmStep *step;
  int x, y;    /* of the origin, as in WyrmObject */
  int field;   /* if the sprite has two */
  bool turned; /* mirrored, on top of the step's own flips */
} WyrmPose;

/* It points into the document, and owns nothing. */
typedef struct {
  const WyrmDocument *document;
  WyrmTv tv;
  int n_objects;
  WyrmPose poses[WYRM_MAX_OBJECTS];
} WyrmComposition;

/* Fills it in for a TV frame of a scene that nobody plays. The fields follow the frame's parity. */
void wyrm_composition_init (WyrmComposition *composition, const WyrmDocument *document,
                            const WyrmScene *scene, const WyrmSceneMotion *motion, WyrmTv tv,
                            int frame);

/* Draws TIA values over a screen of 160 x n_rows, with the scene's 192 scanlines in its middle.
 * drawn_by says which players draw each object; NULL draws them all, as if nothing flickered. */
void wyrm_composition_draw (const WyrmComposition *composition, const WyrmDrawnBy *drawn_by,
                            uint8_t *screen, int n_rows);

/* Fills the standard's rows of a screen as the scene ROM does: on a background, which is a TIA
 * value, and with the black bar of HMOVE. */
void wyrm_composition_draw_as_rom (const WyrmComposition *composition, const WyrmDrawnBy *drawn_by,
                                   int background, uint8_t *screen);

/* The lab's prediction: a scene that nobody plays, and what one method shows of it. Nothing in it
 * is owned. */
typedef struct {
  const WyrmDocument *document;
  const WyrmScene *scene;
  const WyrmSceneMotion *motion;
  const WyrmAnalysis *analysis;
  WyrmTv tv;
} WyrmPrediction;

/* Fills the standard's rows of a screen with one of the analysis's TV frames. */
void wyrm_prediction_draw (const WyrmPrediction *prediction, int frame, uint8_t *screen);
