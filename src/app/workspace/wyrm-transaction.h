/* One edit of the open document, with what is selected worked out.
 *
 *   WyrmEdit edit = wyrm_edit_begin (workspace, _("Rename Sprite"));
 *   ... change edit.sprite, edit.cursor or edit.view, or set edit.error ...
 *   wyrm_edit_finish (&edit);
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
} WyrmEdit;

/* Looks at the document as it is: for a change of cursor or view, or within an open gesture. */
WyrmEdit wyrm_edit_peek (WyrmWorkspace *workspace);

/* Opens an undo step with a translated name. */
WyrmEdit wyrm_edit_begin (WyrmWorkspace *workspace, const char *name);

/* Commits. If there is an error, or the result is not a valid document, it cancels instead, tells
 * the artist why and returns FALSE. */
gboolean wyrm_edit_finish (WyrmEdit *edit);

/* The indexes, as guint, of the frames that the selected steps show, each once. */
GArray *wyrm_edit_list_frames (const WyrmEdit *edit);

/* The cursor's player and field in one of those frames. */
WyrmTrack wyrm_edit_track (const WyrmEdit *edit, guint frame_index);

const WyrmFrame *wyrm_edit_frame (const WyrmEdit *edit); /* the cursor's */

/* Moves the cursor to the player that shows a cell, if one does. */
void wyrm_edit_choose_player_at (WyrmEdit *edit, WyrmPoint cell);

bool wyrm_edit_has_two_players (const WyrmEdit *edit);

/* A bit mask of the players that are locked or hidden. */
unsigned wyrm_edit_locked_players (const WyrmEdit *edit);

/* Makes a frame show a sketch as well as the hardware can, without changing those players. */
void wyrm_edit_fit (WyrmEdit *edit, guint frame_index, const WyrmCell *sketch);

/* Returns whether the cursor's player may be changed, and sets the error if it is locked. */
gboolean wyrm_edit_check_unlocked (WyrmEdit *edit);

/* Replaces a name in the draft. */
void wyrm_edit_rename (char **name, const char *text);
