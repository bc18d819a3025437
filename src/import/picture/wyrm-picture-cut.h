/* The first half of an import: a picture cut into frames, scaled, and mapped to tones. */
#pragma once

#include "import/picture/wyrm-image-clips.h"
#include "import/picture/wyrm-quantizer.h"

/* Which frames to cut, where it is not the one at an index. A sample is a few, spread over all. */
enum { WYRM_CUT_ALL = -1, WYRM_CUT_SAMPLE = -2 };

typedef struct {
  int width, height;   /* in clocks and rows */
  GPtrArray *pictures; /* of GBytes: the tones of each distinct frame */
  GArray *timeline;    /* of WyrmTimedFrame */
  gsize counts[WYRM_N_TONES];
  uint8_t key_tone;
  GPtrArray *notes;
} WyrmCut;

/* The options must have a scale, scanlines, and a key colour that is not left to a guess. */
WyrmCut *wyrm_cut_new (const WyrmImageSequence *images, const WyrmPictureOptions *options,
                       int which, WyrmProgress *progress, GError **error);
void wyrm_cut_free (WyrmCut *cut);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmCut, wyrm_cut_free)
