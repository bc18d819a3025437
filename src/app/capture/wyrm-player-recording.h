/* What the two players showed inside a box on the screen, over a run of TV frames.
 *
 * It is read from the TIA's own state and not from the picture, so a player's covered pixels are
 * there, and the playfield, missiles and ball are not.
 */
#pragma once

#include "console/wyrm-console.h"

#include <glib.h>

/* In color clocks and rows of the picture. */
typedef struct {
  int x, y, width, height;
} WyrmBox;

/* One player on one row. A blank one is all zero. */
typedef struct {
  int16_t left; /* from the box's left edge */
  uint8_t bits, width;
  uint16_t color;
} WyrmSighting;

/* One picture. Row 0 is the box's top row. */
typedef struct {
  WyrmSighting rows[2][WYRM_VIDEO_MAX_ROWS];
} WyrmStill;

typedef struct {
  GPtrArray *stills; /* the different WyrmStills, as they first appeared */
  GArray *order;     /* for each TV frame, the guint index of its still */
  WyrmBox lit;       /* what is lit in any still, from the box's corner; no width if nothing is */
} WyrmFootage;

/* Films the frame that console and trace have just shown and the n_frames - 1 that would follow
 * with the same inputs. With follow, the box keeps what is lit in its middle. */
WyrmFootage *wyrm_footage_new (const WyrmConsole *console, const WyrmTrace *trace, WyrmBox box,
                               int n_frames, gboolean follow);
void wyrm_footage_free (WyrmFootage *footage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmFootage, wyrm_footage_free)
