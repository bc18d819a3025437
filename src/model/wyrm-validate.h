/* Checks that a document is whole and that the hardware can show every row of it.
 *
 * Messages count sprites, frames, rows and steps from 1, as the window does.
 */
#pragma once

#include "model/wyrm-document.h"

/* Where a fault lies, as the keys and indexes that lead there in the .wyrm file. */
typedef struct {
  int depth;
  struct {
    const char *key; /* NULL for an array inside an array */
    int index;
  } path[5];
} WyrmPlace;

/* Checks one frame's geometry: its steps, and that lit pixels stay on the canvas. */
gboolean wyrm_frame_validate (const WyrmFrame *frame, int max_step, GError **error);

/* Checks limits, ids, references and every frame. place may be NULL. */
gboolean wyrm_document_validate (const WyrmDocument *document, WyrmPlace *place, GError **error);

/* The same for an edited copy of a valid document. It does not read the frames that the two share,
 * unless the edit has changed what they must keep to. */
gboolean wyrm_document_validate_edit (const WyrmDocument *document, const WyrmDocument *original,
                                      GError **error);
