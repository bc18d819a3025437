/* Guesses the colour that stands for transparency in a picture that has none. */
#pragma once

#include "import/picture/wyrm-picture-import.h"

/* What the edge of the first picture shows. */
typedef struct {
  bool has_transparency, has_magenta; /* anywhere in any picture */
  WyrmRgb commonest;
  bool surrounds; /* the commonest colour lies all around a figure */
  bool has_black;
} WyrmEdge;

WyrmEdge wyrm_edge_survey (const WyrmImageSequence *images, WyrmRect crop);

/* Returns whether there is a key colour. is_wide says that a frame is wider than its players. */
bool wyrm_key_color_guess (const WyrmEdge *edge, WyrmKind kind, bool is_wide, WyrmRgb *rgb);
