/* Private to the board: where things lie on it, and what they look like. */
#pragma once

#include "app/lab/wyrm-lab-state.h"

#include <gtk/gtk.h>

typedef struct {
  GtkWidget *widget;
  WyrmTrial *trial;
  graphene_rect_t screen, chart;
  float clock, line; /* in pixels */
} WyrmBoardLook;

WyrmBoardLook wyrm_board_look (GtkWidget *widget, WyrmTrial *trial);

/* The box of an object's canvas on the first TV frame. */
graphene_rect_t wyrm_board_object_box (const WyrmBoardLook *look, int object);

void wyrm_board_draw_screen (const WyrmBoardLook *look, cairo_t *cr);
void wyrm_board_draw_chart (const WyrmBoardLook *look, cairo_t *cr);
