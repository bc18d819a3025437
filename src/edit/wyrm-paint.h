/* Puts ink on the cells of a mask, in one frame. */
#pragma once

#include "edit/wyrm-mask.h"
#include "model/wyrm-draw.h"

typedef struct {
  WyrmCell ink; /* { 0, 0 } erases */
  int field;    /* or WYRM_ALL_FIELDS, in which bits go to the first field */
  int player;
} WyrmBrush;

/* Sets or clears one player's bits. Returns how many cells the player could not reach. */
int wyrm_paint_bits (WyrmSprite *sprite, guint frame_index, const WyrmBrush *brush,
                     const WyrmMask *mask);
