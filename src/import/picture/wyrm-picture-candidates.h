/* The sprites that a picture could become, from the simplest on. */
#pragma once

#include "import/picture/wyrm-picture-import.h"

/* The parts of WyrmPictureOptions that are chosen together. */
typedef struct {
  double scale_x, scale_y;
  WyrmKind kind;
  WyrmRules rules;
  int pixel_width, n_players, row_scanlines;
  bool free_widths;
} WyrmCandidate;

/* A frame's size in pixels, and that of the blocks of one colour that it is made of. */
typedef struct {
  int width, height;
  int block_width, block_height;
} WyrmFrameSize;

/* Two double-width players that may do anything, at one pixel a clock; but as the options say. */
WyrmCandidate wyrm_candidate_usual (const WyrmPictureOptions *options);

/* An array of WyrmCandidate that obey the options and fit the screen. */
GArray *wyrm_candidates_exact (const WyrmPictureOptions *options, WyrmFrameSize size);

/* Those to choose among if none shows every cell. They may be too large, and there are none if
 * the options contradict one another. */
GArray *wyrm_candidates_lossy (const WyrmPictureOptions *options, WyrmFrameSize size);

void wyrm_candidate_apply (const WyrmCandidate *candidate, WyrmPictureOptions *options);
