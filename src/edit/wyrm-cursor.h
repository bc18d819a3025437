/* Where in a document the artist is, and what they paint with. */
#pragma once

#include "model/wyrm-draw.h"

typedef struct {
  WyrmId sprite;
  WyrmId scene; /* 0 while the sprite is being edited */
  WyrmId clip;
  int step;
  int player;   /* a layer */
  int field;    /* or WYRM_ALL_FIELDS for the mix */
  WyrmCell ink; /* ink.b is never 0 */
} WyrmCursor;

/* Moves each part of a cursor that names nothing to the nearest thing that exists. */
void wyrm_cursor_settle (WyrmCursor *cursor, const WyrmDocument *document);

bool wyrm_cursor_equal (const WyrmCursor *first, const WyrmCursor *second);
