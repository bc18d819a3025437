/* The frames of a picture in the order that they play, and the clips that they make. */
#pragma once

#include "import/picture/wyrm-image-sequence.h"

typedef struct {
  guint frame;      /* index in the sprite */
  int milliseconds; /* 0 where the file gives no time */
} WyrmShot;

/* Adds a clip for each tag, and one of every shot if the tags leave any out. Each frame of the
 * film has the same number of shots. */
gboolean wyrm_shots_add_clips (const GArray *shots, const WyrmFilm *film, WyrmSprite *sprite,
                               GPtrArray *notes, GError **error);
