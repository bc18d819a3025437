/* Undo and redo, as a line of snapshots that share their unchanged frames. */
#pragma once

#include "edit/wyrm-cursor.h"

enum { WYRM_MAX_UNDO_STEPS = 2000 }; /* older ones are forgotten */

typedef struct WyrmHistory WyrmHistory;

/* Takes the first snapshot, which counts as saved. */
WyrmHistory *wyrm_history_new (WyrmDocument *document);
void wyrm_history_free (WyrmHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WyrmHistory, wyrm_history_free)

const WyrmDocument *wyrm_history_current (const WyrmHistory *history);

/* Takes the result of an edit, and drops whatever could be redone. */
void wyrm_history_push (WyrmHistory *history, WyrmDocument *document, const char *name,
                        WyrmCursor before, WyrmCursor after);

/* NULL when there is no such step. */
const char *wyrm_history_undo_name (const WyrmHistory *history);
const char *wyrm_history_redo_name (const WyrmHistory *history);

/* These move the cursor to where the edit was, and return whether there was a step. */
bool wyrm_history_undo (WyrmHistory *history, WyrmCursor *cursor);
bool wyrm_history_redo (WyrmHistory *history, WyrmCursor *cursor);

bool wyrm_history_is_saved (const WyrmHistory *history);

/* Names the current snapshot. No other in any history has that number, and none has 0. */
guint wyrm_history_place (const WyrmHistory *history);

/* Makes the snapshot at a place the saved one, or with 0 none of them. */
void wyrm_history_mark_saved (WyrmHistory *history, guint place);
