/* One edit of the open document, with what is selected worked out.
 *
 *   WyrmTransaction edit = wyrm_transaction_begin (workspace, _("Rename Sprite"));
 *   ... change edit.sprite, edit.cursor or edit.view, or set edit.error ...
 *   wyrm_transaction_finish (&edit);
 */
#pragma once

#include "app/workspace/wyrm-workspace.h"
#include "edit/wyrm-track.h"
#include "model/wyrm-error.h"

typedef struct {
  WyrmWorkspace *workspace;
  bool is_draft; /* if not, the next three must not be changed */
  WyrmDocument *document;
  WyrmSprite *sprite;
  WyrmClip *clip;
  WyrmCursor cursor;
  WyrmView view;
  int first_step, last_step; /* the selected steps, or the cursor's */
  int top, bottom;           /* the selected rows, or the caret's */
  GError *error;
} WyrmTransaction;

/* Looks at the document as it is: for a change of cursor or view, or within an open gesture. */
WyrmTransaction wyrm_transaction_peek (WyrmWorkspace *workspace);

/* Opens an undo step with a translated name. */
WyrmTransaction wyrm_transaction_begin (WyrmWorkspace *workspace, const char *name);

/* Commits. If there is an error, or the result is not a valid document, it cancels instead, tells
 * the artist why and returns FALSE. */
gboolean wyrm_transaction_finish (WyrmTransaction *edit);

/* The indexes, as guint, of the frames that the selected steps show, each once. */
GArray *wyrm_transaction_list_frames (const WyrmTransaction *edit);

/* The cursor's player and field in one of those frames. */
WyrmTrack wyrm_transaction_track (const WyrmTransaction *edit, guint frame_index);

const WyrmFrame *wyrm_transaction_frame (const WyrmTransaction *edit); /* the cursor's */

/* Moves the cursor to the player that shows a cell, if one does. */
void wyrm_transaction_choose_player_at (WyrmTransaction *edit, WyrmPoint cell);

bool wyrm_transaction_has_two_players (const WyrmTransaction *edit);

/* A bit mask of the players that are locked or hidden. */
unsigned wyrm_transaction_locked_players (const WyrmTransaction *edit);

/* Makes a frame show a sketch as well as the hardware can, without changing those players. */
void wyrm_transaction_fit (WyrmTransaction *edit, guint frame_index, const WyrmCell *sketch);

/* Returns whether the cursor's player may be changed, and sets the error if it is locked. */
gboolean wyrm_transaction_check_unlocked (WyrmTransaction *edit);

/* Replaces a name in the draft. */
void wyrm_transaction_rename (char **name, const char *text);
