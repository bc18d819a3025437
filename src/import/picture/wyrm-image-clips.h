/* The frames of a picture in the order that they play, and the clips that they make. */
#pragma once

#include "import/picture/wyrm-image-sequence.h"

typedef struct {
  guint frame;      /* index in the sprite */
  int milliseconds; /* 0 where the file gives no time */
} WyrmTimedFrame;

/* Adds a clip for each tag, and a clip of the whole timeline if the tags leave anything out. Every
 * image of the sequence must have been cut into the same number of timed frames. */
gboolean wyrm_image_clips_add (const GArray *timeline, const WyrmImageSequence *images,
                               WyrmSprite *sprite, GPtrArray *notes, GError **error);
