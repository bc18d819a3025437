/* The open document: the only thing that writes to it, and the place that the artist is at.
 *
 * Widgets redraw from the signal "changed" (WyrmEditor *, guint changes) and keep no copies.
 * Pointers into the document last until the next signal.
 */
#pragma once

#include "edit/wyrm-cursor.h"
#include "model/wyrm-draw.h"

#include <glib-object.h>

#define WYRM_TYPE_EDITOR (wyrm_editor_get_type ())
G_DECLARE_FINAL_TYPE (WyrmEditor, wyrm_editor, WYRM, EDITOR, GObject)

typedef enum {
  WYRM_CHANGE_DOCUMENT = 1 << 0, /* its contents, also in the middle of a gesture */
  WYRM_CHANGE_HISTORY = 1 << 1,  /* what undo and redo would do, or whether it is modified */
  WYRM_CHANGE_CURSOR = 1 << 2,
  WYRM_CHANGE_PALETTE = 1 << 3, /* the RGB of TIA values */
  WYRM_CHANGE_UNDO = 1 << 4,    /* the change is an undo or a redo */
} WyrmChange;

/* Takes a valid document, which counts as saved. */
WyrmEditor *wyrm_editor_new (WyrmDocument *document);

/* Takes another document in place of this one, and forgets the history. */
void wyrm_editor_reset (WyrmEditor *self, WyrmDocument *document);

const WyrmDocument *wyrm_editor_get_document (WyrmEditor *self);

/* The editor keeps the cursor valid, and undo takes it back to where an edit was made. */
const WyrmCursor *wyrm_editor_get_cursor (WyrmEditor *self);
void wyrm_editor_set_cursor (WyrmEditor *self, WyrmCursor cursor);

/* What the cursor is on. Only the scene can be NULL. */
const WyrmSprite *wyrm_editor_get_sprite (WyrmEditor *self);
const WyrmClip *wyrm_editor_get_clip (WyrmEditor *self);
const WyrmStep *wyrm_editor_get_step (WyrmEditor *self);
const WyrmFrame *wyrm_editor_get_frame (WyrmEditor *self);
const WyrmScene *wyrm_editor_get_scene (WyrmEditor *self);

const WyrmPalette *wyrm_editor_get_palette (WyrmEditor *self);
void wyrm_editor_set_palette (WyrmEditor *self, const WyrmPalette *palette);

/* The swatches' RGB under the document's standard. */
const WyrmInks *wyrm_editor_get_inks (WyrmEditor *self);

/* One gesture is one undo step: begin, change the draft, update to show it, and commit or cancel.
 * Edits go through wyrm-transaction.h, which calls these and validates the result.
 *
 * name is translated, as in "Undo Shift Row". Beginning commits any gesture that is open, and
 * undo, redo, mark_saved and reset end it too. So a gesture that spans events keeps the token of
 * wyrm_editor_get_gesture, and stops when that changes. Committing an unchanged draft adds no
 * step. The draft must be valid at each update and commit. One that is too large to be saved is
 * cancelled in place of being committed, with a notice. */
WyrmDocument *wyrm_editor_begin (WyrmEditor *self, const char *name);
void wyrm_editor_update (WyrmEditor *self);
void wyrm_editor_commit (WyrmEditor *self);
void wyrm_editor_cancel (WyrmEditor *self);

/* A token for the open gesture, or 0. */
guint wyrm_editor_get_gesture (WyrmEditor *self);

/* The document without the open gesture's changes. */
const WyrmDocument *wyrm_editor_get_committed (WyrmEditor *self);

/* The open gesture's draft. */
WyrmDocument *wyrm_editor_get_draft (WyrmEditor *self);

/* Commits, and moves the cursor as part of the same step. */
void wyrm_editor_commit_at (WyrmEditor *self, WyrmCursor cursor);

/* Whether edits may leave long fits to wyrm-fitter.h. */
gboolean wyrm_editor_get_fits_later (WyrmEditor *self);
void wyrm_editor_set_fits_later (WyrmEditor *self, gboolean fits_later);

/* Replaces the unfitted frames whose answers have arrived. That is no step of the history. */
void wyrm_editor_collect_fits (WyrmEditor *self);

/* The name of the step that would be undone or redone, or NULL if there is none. */
const char *wyrm_editor_get_undo_name (WyrmEditor *self);
const char *wyrm_editor_get_redo_name (WyrmEditor *self);
void wyrm_editor_undo (WyrmEditor *self);
void wyrm_editor_redo (WyrmEditor *self);

/* The saved state is a place in the history. With saved false there is no such place, as for
 * recovered work. */
gboolean wyrm_editor_is_modified (WyrmEditor *self);
void wyrm_editor_mark_saved (WyrmEditor *self, gboolean saved);

/* For a save that ends later than it began. Marking leaves an open gesture alone. */
guint wyrm_editor_get_place (WyrmEditor *self);
void wyrm_editor_mark_place_saved (WyrmEditor *self, guint place);

/* Tells the artist why something could not be done, through the signal
 * "notice" (WyrmEditor *, const char *text). The text is plain, not markup. */
void wyrm_editor_notice (WyrmEditor *self, const char *text);
