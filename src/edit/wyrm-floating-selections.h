/* What was selected and floating in recent states of frames, so that an edit can go on with the
 * same floating cells, also after an undo. A state is known by its frame, which is never changed
 * while it is shared. */
#pragma once

#include "edit/wyrm-region.h"

typedef struct WyrmFloats WyrmFloats;

WyrmFloats *wyrm_floats_new (void);
void wyrm_floats_free (WyrmFloats *floats);

/* Takes the region, which is NULL if nothing floats yet. gesture names the undo step. */
void wyrm_floats_put (WyrmFloats *floats, const WyrmFrame *frame, WyrmRect selection,
                      WyrmRegion *region, guint gesture);

/* A new region with what floats in a frame under that selection, or NULL. */
WyrmRegion *wyrm_floats_take (WyrmFloats *floats, const WyrmFrame *frame, WyrmRect selection,
                              guint gesture);

/* Sets selection to what it last was in this state of a frame, if that is known. */
void wyrm_floats_recall (const WyrmFloats *floats, const WyrmFrame *frame, WyrmRect *selection);
