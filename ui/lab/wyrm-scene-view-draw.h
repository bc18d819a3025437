/* Private to the scene view: where things lie on it, and what they look like. */
#pragma once

#include "app/lab/wyrm-lab-state.h"

#include <gtk/gtk.h>

typedef struct {
  GtkWidget *widget;
  WyrmLabState *lab;
  graphene_rect_t screen, chart;
  float clock, line; /* in pixels */
} WyrmSceneViewLook;

WyrmSceneViewLook wyrm_scene_view_look (GtkWidget *widget, WyrmLabState *lab);

/* The box of an object's canvas on the first TV frame. */
graphene_rect_t wyrm_scene_view_object_box (const WyrmSceneViewLook *look, int object);

void wyrm_scene_view_draw_screen (const WyrmSceneViewLook *look, cairo_t *cr);
void wyrm_scene_view_draw_chart (const WyrmSceneViewLook *look, cairo_t *cr);
