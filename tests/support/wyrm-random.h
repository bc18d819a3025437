/* Seeded random documents that are legal for the hardware. */
#pragma once

#include "model/wyrm-document.h"

/* A member left at 0 is chosen at random. */
typedef struct {
  WyrmShape shape; /* at random: up to 56 x 44, one field */
  int n_frames;
  int row_scanlines;
  int pixel_width;
  bool mixed_widths; /* rows change width */
  bool never_flipped;
  WyrmRules rules; /* never at random, and neither is shape.kind */
} WyrmRandomSpec;

/* One sprite and six swatches, which differ from each other and from black in every standard.
 * The first clip loops over every frame in order, unflipped, with holds of 1 to 3. A second clip
 * has random steps, flips and mode. */
WyrmDocument *wyrm_random_document (guint32 seed, WyrmRandomSpec spec);

/* A document in data/examples, by its name without the extension. */
WyrmDocument *wyrm_example_document (const char *name);
