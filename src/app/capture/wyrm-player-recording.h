/* What the two players showed inside a box on the screen, over a run of TV frames.
 *
 * It is read from the TIA's own state and not from the picture, so a player's covered pixels are
 * there, and the playfield, missiles and ball are not.
 */
#pragma once

#include "console/wyrm-console.h"
#include "model/wyrm-rect.h"

#include <glib.h>

/* One player on one row. A blank one is all zero. */
typedef struct {
  int16_t left; /* from the box's left edge */
  uint8_t bits, width;
  uint8_t color, copies;
} WyrmRecordedRow;

/* One picture. Row 0 is the box's top row. */
typedef struct {
  WyrmRecordedRow rows[2][WYRM_VIDEO_MAX_ROWS];
} WyrmRecordedPicture;

typedef struct {
  GPtrArray *pictures; /* the different WyrmRecordedPictures, as they first appeared */
  GArray *order;       /* for each TV frame, the guint index of its picture */
  WyrmRect lit;  /* what is lit in any picture, from the box's corner; no width if nothing is */
  bool has_bars; /* a missile or the ball showed in the box */
  bool has_other_copies; /* a player had copies there that no pattern of NUSIZx gives */
} WyrmPlayerRecording;

/* Records the frame that console and trace have just shown and the n_frames - 1 that would follow
 * with the same inputs. With follow, the box moves with what is lit. */
WyrmPlayerRecording *wyrm_player_recording_new (const WyrmConsole *console, const WyrmTrace *trace,
                                                WyrmRect box, int n_frames, gboolean follow);
void wyrm_player_recording_free (WyrmPlayerRecording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmPlayerRecording, wyrm_player_recording_free)
