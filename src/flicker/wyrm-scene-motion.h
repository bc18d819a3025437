/* Where a scene's objects are on each TV frame, exactly as the scene ROM moves them until something
 * is hit or somebody plays.
 *
 * Objects move on every second TV frame. They wrap at the sides, and from the top to the bottom and
 * back as soon as any row would leave the 192 scanlines. One that starts partly above or below is
 * brought inside. Ships wait for the joystick, whatever their velocity.
 */
#pragma once

#include "flicker/wyrm-scheduler.h"
#include "model/wyrm-document.h"

typedef struct {
  WyrmSpan span; /* on frame 0 */
  int x;         /* of the origin, on frame 0 */
  int origin;    /* scanlines from span.top down to the origin */
  int vx, vy;    /* sixteenths, each TV frame */
  bool has_two_fields, favored;
  bool turned; /* it takes both players and goes left, so it is mirrored */
} WyrmMovingObject;

/* It holds no pointers. One that is filled in by hand needs only n_objects and the spans. */
typedef struct {
  int n_objects;
  WyrmMovingObject objects[WYRM_MAX_OBJECTS];
} WyrmSceneMotion;

/* The document must be valid. An object's span covers every step that its clip leads to, and its
 * launch clip. */
void wyrm_scene_motion_init (WyrmSceneMotion *motion, const WyrmDocument *document,
                             const WyrmScene *scene);

bool wyrm_scene_motion_is_still (const WyrmSceneMotion *motion);

/* The large object: the only one that takes both players, or else the first of them that is
 * favoured, or else WYRM_NO_OBJECT. */
int wyrm_scene_motion_large (const WyrmSceneMotion *motion);

/* The clip that the fire button plays if a two-player ship shows this sprite: the object's own if
 * that has a launch point, or else the first that has. NULL for any other object, or if none has.
 */
const WyrmClip *wyrm_launch_clip (const WyrmSprite *sprite, const WyrmObject *object);

/* Fills n_objects spans for a TV frame, counted from 0. */
void wyrm_scene_motion_spans (const WyrmSceneMotion *motion, int frame, WyrmSpan *spans);

/* Where an object's origin is on a TV frame, as in WyrmObject. */
void wyrm_scene_motion_origin (const WyrmSceneMotion *motion, int object, int frame, int *x,
                               int *y);

/* The whole clocks or scanlines that a velocity has covered by a TV frame. */
int wyrm_travel (int velocity, int frame);
