#include "app/workspace/wyrm-transaction.h"

#include "model/wyrm-validate.h"
#include "solve/fit/wyrm-fit-sprite.h"

#include <glib/gi18n.h>

/* What one event may spend on fits, as wyrm_solve_effort counts. */
enum { MOST_EFFORT = 20000 };

static WyrmTransaction
at_cursor (WyrmEditor *editor)
{
  return (WyrmTransaction){
    .editor = editor,
    .document = (WyrmDocument *) wyrm_editor_get_document (editor),
    .sprite = (WyrmSprite *) wyrm_editor_get_sprite (editor),
    .clip = (WyrmClip *) wyrm_editor_get_clip (editor),
    .cursor = *wyrm_editor_get_cursor (editor),
  };
}

WyrmTransaction
wyrm_transaction_peek (WyrmWorkspace *workspace)
{
  WyrmTransaction edit = at_cursor (wyrm_workspace_get_editor (workspace));

  edit.workspace = workspace;
  edit.view = *wyrm_workspace_get_view (workspace);

  const int other = edit.view.other_step >= 0 ? edit.view.other_step : edit.cursor.step;
  const WyrmRect rows = wyrm_rect_clip (edit.view.selection, edit.sprite->shape);

  edit.first_step = MIN (edit.cursor.step, other);
  edit.last_step = MAX (edit.cursor.step, other);
  edit.top = rows.width > 0 ? rows.y : edit.view.caret.y;
  edit.bottom = rows.width > 0 ? rows.y + rows.height - 1 : edit.view.caret.y;
  return edit;
}

WyrmTransaction
wyrm_transaction_begin (WyrmWorkspace *workspace, const char *name)
{
  wyrm_editor_begin (wyrm_workspace_get_editor (workspace), name);

  WyrmTransaction edit = wyrm_transaction_peek (workspace);

  edit.is_draft = true;
  return edit;
}

WyrmTransaction
wyrm_transaction_begin_for_editor (WyrmEditor *editor, const char *name)
{
  wyrm_editor_begin (editor, name);
  return wyrm_transaction_resume (editor);
}

WyrmTransaction
wyrm_transaction_resume (WyrmEditor *editor)
{
  WyrmTransaction edit = at_cursor (editor);

  edit.is_draft = wyrm_editor_get_gesture (editor) != 0;
  return edit;
}

/* Whether there is time for more fits on this thread. */
static bool
can_afford (WyrmTransaction *edit, gint64 effort)
{
  edit->effort += effort;
  return edit->effort <= MOST_EFFORT || !wyrm_editor_get_fits_later (edit->editor);
}

gboolean
wyrm_transaction_try_finish (WyrmTransaction *edit, GError **error)
{
  const WyrmCursor before = *wyrm_editor_get_cursor (edit->editor);

  if (edit->error == NULL && edit->is_draft) {
    if (can_afford (edit, wyrm_fit_effort_due (edit->document)))
      wyrm_fit_document (edit->document, NULL, NULL);
    wyrm_document_validate_edit (edit->document, wyrm_editor_get_committed (edit->editor),
                                 &edit->error);
  }
  if (edit->error != NULL) {
    if (edit->is_draft)
      wyrm_editor_cancel (edit->editor);
    g_propagate_error (error, g_steal_pointer (&edit->error));
    return FALSE;
  }

  if (edit->is_draft)
    wyrm_editor_commit_at (edit->editor, edit->cursor);
  else
    wyrm_editor_set_cursor (edit->editor, edit->cursor);
  /* Selections belong to the clip that they were made in. */
  if (edit->workspace && before.sprite == edit->cursor.sprite && before.clip == edit->cursor.clip)
    wyrm_workspace_set_view (edit->workspace, edit->view);
  return TRUE;
}

gboolean
wyrm_transaction_finish (WyrmTransaction *edit)
{
  g_autoptr (GError) error = NULL;

  if (wyrm_transaction_try_finish (edit, &error))
    return TRUE;
  wyrm_editor_notice (edit->editor, error->message);
  return FALSE;
}

GArray *
wyrm_transaction_list_frames (const WyrmTransaction *edit)
{
  GArray *indexes = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (int i = edit->first_step; i <= edit->last_step; i++) {
    const WyrmId id = wyrm_clip_step (edit->clip, i)->frame;
    const guint index = wyrm_sprite_frame_index (edit->sprite, id);

    if (g_hash_table_add (seen, GUINT_TO_POINTER (id)))
      g_array_append_val (indexes, index);
  }
  return indexes;
}

WyrmTrack
wyrm_transaction_track (const WyrmTransaction *edit, guint frame_index)
{
  return wyrm_track (edit->sprite, frame_index, MAX (edit->cursor.field, 0), edit->cursor.player);
}

const WyrmFrame *
wyrm_transaction_frame (const WyrmTransaction *edit)
{
  return wyrm_sprite_find_frame (edit->sprite,
                                 wyrm_clip_step (edit->clip, edit->cursor.step)->frame);
}

void
wyrm_transaction_choose_player_at (WyrmTransaction *edit, WyrmPoint cell)
{
  const WyrmFrame *frame = wyrm_transaction_frame (edit);

  if (!wyrm_rect_contains (wyrm_rect_of_canvas (frame->shape), cell))
    return;
  for (int player = frame->shape.n_players - 1; player >= 0; player--) {
    const WyrmRow *row = &wyrm_frame_rows (frame, MAX (edit->cursor.field, 0), player)[cell.y];

    if (!edit->view.hidden[player] && row->bits & wyrm_row_bit_at (row, cell.x))
      edit->cursor.player = player;
  }
}

bool
wyrm_transaction_has_two_players (const WyrmTransaction *edit)
{
  return edit->sprite->shape.n_players > 1;
}

unsigned
wyrm_transaction_locked_players (const WyrmTransaction *edit)
{
  const WyrmView *view = &edit->view;

  return (view->locked[0] || view->hidden[0]) | (view->locked[1] || view->hidden[1]) << 1;
}

void
wyrm_transaction_fit (WyrmTransaction *edit, guint frame_index, const WyrmCell *sketch)
{
  WyrmFrame *frame = wyrm_sprite_edit_frame (edit->sprite, frame_index);
  WyrmSolveOptions options = wyrm_solve_options_for_frame (edit->sprite, frame_index);

  options.locked_players = wyrm_transaction_locked_players (edit);
  if (can_afford (edit, wyrm_solve_effort (frame, &options)))
    wyrm_solver_fit (wyrm_workspace_get_solver (edit->workspace), frame, sketch, &options);
  else
    wyrm_fit_later (frame, sketch, &options);
}

gboolean
wyrm_transaction_check_fitted (WyrmTransaction *edit)
{
  if (edit->error != NULL || !wyrm_fit_is_due (edit->sprite))
    return edit->error == NULL;
  wyrm_fit_collect (edit->document);
  if (!wyrm_fit_is_due (edit->sprite))
    return TRUE;
  if (can_afford (edit, wyrm_fit_effort_due (edit->document)))
    return wyrm_fit_document (edit->document, NULL, &edit->error);
  g_set_error_literal (&edit->error, G_IO_ERROR, G_IO_ERROR_PENDING,
                       _ ("The picture is still being fitted. Try again when that has finished."));
  return FALSE;
}

gboolean
wyrm_transaction_check_unlocked (WyrmTransaction *edit)
{
  const int player = edit->cursor.player;

  if (edit->view.locked[player])
    return wyrm_fail (&edit->error, WYRM_ERROR_IMPOSSIBLE, _ ("P%d is locked"), player);
  if (edit->view.hidden[player])
    return wyrm_fail (&edit->error, WYRM_ERROR_IMPOSSIBLE, _ ("P%d is hidden"), player);
  return TRUE;
}

void
wyrm_transaction_rename (char **name, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*name);
  *name = copy;
}
