/* A clip as pictures for people: an animated GIF, or a PNG sheet. Pixels have the TV's shape. */
#pragma once

#include "model/wyrm-document.h"

enum { WYRM_USUAL_SCALE = 4, WYRM_MAX_SCALE = 16 };

/* { 0 } is the first clip at the usual scale, with flicker mixed. */
typedef struct {
  WyrmId clip;
  int scale; /* pixels for each scanline; 0: the usual, or less if the limits need it */
  bool raw;  /* two fields are shown in turn */
} WyrmAnimationOptions;
