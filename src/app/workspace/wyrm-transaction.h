/* The one way to edit the open document: a draft, with the cursor and the selection at hand.
 *
 *   WyrmTransaction edit = wyrm_transaction_begin (workspace, _("Rename Sprite"));
 *   ... change edit.sprite, edit.cursor or edit.view, or set edit.error ...
 *   wyrm_transaction_finish (&edit);
 *
 * A drag spans events. It begins once and keeps the token of wyrm_editor_get_gesture. While that
 * token is current, each event resumes, changes the draft and calls wyrm_editor_update, and the
 * last one finishes.
 *
 * Code that changes many frames may leave them to wyrm_fit_later. Finishing fits them, at once or
 * through wyrm-fitter.h.
 */
#pragma once

#include "app/workspace/wyrm-workspace.h"
#include "edit/wyrm-track.h"
#include "model/wyrm-error.h"

typedef struct {
  WyrmEditor *editor;
  bool is_draft; /* if not, the next three must not be changed */
  WyrmDocument *document;
  WyrmSprite *sprite;
  WyrmClip *clip;
  WyrmCursor cursor;
  GError *error;
  gint64 effort; /* that its fits have taken so far */

  /* The rest is zero in a transaction that was made from an editor alone. */
  WyrmWorkspace *workspace;
  WyrmView view;
  int first_step, last_step; /* the selected steps, or the cursor's */
  int top, bottom;           /* the selected rows, or the caret's */
} WyrmTransaction;

/* Looks at the document as it is: for a change of cursor or view, or within an open gesture. */
WyrmTransaction wyrm_transaction_peek (WyrmWorkspace *workspace);

/* Opens an undo step with a translated name. */
WyrmTransaction wyrm_transaction_begin (WyrmWorkspace *workspace, const char *name);

/* The same, for an edit that needs no view or selection. */
WyrmTransaction wyrm_transaction_begin_for_editor (WyrmEditor *editor, const char *name);

/* Continues the undo step that is open. */
WyrmTransaction wyrm_transaction_resume (WyrmEditor *editor);

/* Commits. If there is an error, or the result is not a valid document, it cancels instead, tells
 * the artist why and returns FALSE. */
gboolean wyrm_transaction_finish (WyrmTransaction *edit);

/* The same, for a caller that shows the error itself. */
gboolean wyrm_transaction_try_finish (WyrmTransaction *edit, GError **error);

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

/* Makes a frame show a sketch as well as the hardware can, without changing those players. A fit
 * that would hold up the window is put off: the frame then has the sketch, and older rows. */
void wyrm_transaction_fit (WyrmTransaction *edit, guint frame_index, const WyrmCell *sketch);

/* For an edit that replaces a sketch by what the rows show, which would drop any paint that they do
 * not show yet. Finishes the sprite's fits if that is quick, and otherwise sets the error
 * G_IO_ERROR_PENDING. Returns whether the transaction has no error. */
gboolean wyrm_transaction_check_fitted (WyrmTransaction *edit);

/* Returns whether the cursor's player may be changed, and sets the error if it is locked. */
gboolean wyrm_transaction_check_unlocked (WyrmTransaction *edit);

/* Replaces a name in the draft. */
void wyrm_transaction_rename (char **name, const char *text);
