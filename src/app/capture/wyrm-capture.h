/* Makes a sprite from a recording of a running ROM.
 *
 * Each different picture becomes a frame with the bits, positions, widths and colors that the TIA
 * had, on the smallest canvas that holds them all. Their order becomes a clip, cut to one cycle if
 * the recording shows at least two. The sprite is built as those of a game are, but has no link.
 */
#pragma once

#include "app/capture/wyrm-player-recording.h"
#include "model/wyrm-document.h"

/* Appends the sprite, and any swatches that it needs for colors that were seen under tv. After an
 * error the document may have gained swatches, so give it a draft. */
WyrmSprite *wyrm_capture (WyrmDocument *document, const WyrmPlayerRecording *recording, WyrmTv tv,
                          const char *name, GError **error);

/* A sentence on what was in the box but is not in the sprite, or NULL. */
const char *wyrm_capture_omission (const WyrmPlayerRecording *recording);
