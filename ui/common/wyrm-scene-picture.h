/* Draws a scene's objects as they stand on its first TV frame, with none hidden by flicker. */
#pragma once

#include "app/wyrm-editor.h"
#include "flicker/wyrm-scene-motion.h"

#include <gtk/gtk.h>

/* It owns nothing. */
typedef struct {
  WyrmEditor *editor;
  const WyrmScene *scene;
  const WyrmSceneMotion *motion;
  graphene_rect_t screen; /* where the 160 clocks and 192 scanlines lie */
} WyrmScenePicture;

/* The box of an object's canvas. */
graphene_rect_t wyrm_scene_picture_box (const WyrmScenePicture *picture, int object);

void wyrm_scene_picture_draw (const WyrmScenePicture *picture, cairo_t *cr, int object);

/* Fills a box with the background and every object. */
void wyrm_scene_thumbnail (cairo_t *cr, WyrmEditor *editor, const WyrmScene *scene,
                           const graphene_rect_t *box);
