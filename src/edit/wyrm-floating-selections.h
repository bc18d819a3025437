/* Remembers the selection and the floating cells for recent versions of each frame, so that the
 * next edit can go on moving the same cells, even after an undo. A version is identified by its
 * WyrmFrame pointer, which is safe because a shared frame is never changed. */
#pragma once

#include "edit/wyrm-region.h"

typedef struct WyrmFloatingSelections WyrmFloatingSelections;

WyrmFloatingSelections *wyrm_floating_selections_new (void);
void wyrm_floating_selections_free (WyrmFloatingSelections *selections);

/* Takes the region, which is NULL if nothing floats yet. gesture names the undo step. */
void wyrm_floating_selections_put (WyrmFloatingSelections *selections, const WyrmFrame *frame,
                                   const WyrmArea *selection, WyrmRegion *region, guint gesture);

/* A new region with what floats in a frame under that selection, or NULL. */
WyrmRegion *wyrm_floating_selections_take (WyrmFloatingSelections *selections,
                                           const WyrmFrame *frame, const WyrmArea *selection,
                                           guint gesture);

/* Sets selection to what it last was in this state of a frame, if that is known. */
void wyrm_floating_selections_recall (const WyrmFloatingSelections *selections,
                                      const WyrmFrame *frame, WyrmArea *selection);
