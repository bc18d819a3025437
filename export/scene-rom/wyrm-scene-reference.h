/* What a running scene ROM is to show on its next frame, and the reference picture of it, which
 * is drawn from the document without a console. */
#pragma once

#include "export/scene-rom/wyrm-scene-rom.h"
#include "model/wyrm-playback.h"

/* The caller fills the first four, none of which is owned. Assignment takes a snapshot. */
typedef struct {
  const WyrmDocument *document;
  const WyrmScene *scene;
  const WyrmSceneRom *rom;
  WyrmTv tv;

  int frame;      /* since the scene began */
  int background; /* a TIA value */
  WyrmSceneObject objects[WYRM_SCENE_MAX_OBJECTS];
  WyrmPlayhead playheads[WYRM_SCENE_MAX_OBJECTS];
  WyrmLargeLook large; /* which the joystick decides */
} WyrmSceneReference;

/* Call it after each frame, with $80 to $FF. The scene begins after power-on and RESET. */
void wyrm_scene_reference_follow (WyrmSceneReference *reference, const uint8_t *ram, bool begins);

/* Fills the standard's rows of a screen, as they are if these players draw the objects. */
void wyrm_scene_reference_draw (const WyrmSceneReference *reference, const WyrmDrawnBy *drawn_by,
                                uint8_t *screen);
