#include "app/workspace/wyrm-stroke.h"

#include "app/workspace/wyrm-tools.h"

#include <glib/gi18n.h>

struct WyrmStroke {
  WyrmWorkspace *workspace; /* owned */
  WyrmEditor *editor;
  const WyrmToolClass *tool;
  guint gesture;
  int step;
  WyrmSprite *before; /* the sprite at the start */
  WyrmToolState state;
};

static bool
is_live (const WyrmStroke *stroke)
{
  return wyrm_editor_get_cursor (stroke->editor)->sprite == stroke->before->id &&
         (stroke->tool->undo_name == NULL ||
          wyrm_editor_get_gesture (stroke->editor) == stroke->gesture);
}

static void
restore_frames (const WyrmStroke *stroke, WyrmSprite *sprite)
{
  for (guint i = 0; i < sprite->frames->len; i++) {
    WyrmFrame *changed = g_ptr_array_index (sprite->frames, i);

    g_ptr_array_index (sprite->frames, i) = wyrm_frame_ref (wyrm_sprite_frame (stroke->before, i));
    wyrm_frame_unref (changed);
  }
}

void
wyrm_stroke_move (WyrmStroke *stroke, WyrmPoint cell)
{
  WyrmTransaction edit = wyrm_transaction_peek (stroke->workspace);

  /* Only playback carries a stroke on to another frame. */
  if (!is_live (stroke) || (edit.cursor.step != stroke->step && !edit.view.playing))
    return;
  stroke->step = edit.cursor.step;
  stroke->state.previous = stroke->state.now;
  stroke->state.now = cell;
  edit.view.caret = cell;
  if (stroke->tool->starts_afresh)
    restore_frames (stroke, edit.sprite);
  stroke->tool->apply (&edit, &stroke->state);
  if (edit.error != NULL) {
    wyrm_transaction_rename (&stroke->state.complaint, edit.error->message);
    g_clear_error (&edit.error);
  }
  if (stroke->tool->undo_name != NULL)
    wyrm_editor_update (stroke->editor);
  wyrm_transaction_finish (&edit);
}

WyrmStroke *
wyrm_stroke_begin (WyrmWorkspace *workspace, WyrmTool tool, WyrmPoint cell, unsigned flags)
{
  const bool erase = flags & WYRM_STROKE_ERASE;
  WyrmStroke *stroke = g_new0 (WyrmStroke, 1);

  if (erase && tool == WYRM_TOOL_PENCIL)
    tool = WYRM_TOOL_ERASER;
  stroke->workspace = g_object_ref (workspace);
  stroke->editor = wyrm_workspace_get_editor (workspace);
  stroke->tool = &wyrm_tool_classes[tool];
  stroke->step = wyrm_editor_get_cursor (stroke->editor)->step;
  stroke->state.start = stroke->state.now = cell;
  stroke->state.selection = wyrm_workspace_get_view (workspace)->selected;
  stroke->state.adds = flags & WYRM_STROKE_ADD;
  stroke->state.erase = erase || tool == WYRM_TOOL_ERASER;
  if (stroke->tool->undo_name != NULL) {
    wyrm_transaction_begin (workspace, _ (stroke->tool->undo_name));
    stroke->gesture = wyrm_editor_get_gesture (stroke->editor);
  }
  stroke->before = wyrm_sprite_copy (wyrm_editor_get_sprite (stroke->editor));
  wyrm_stroke_move (stroke, cell);
  return stroke;
}

static void
finish (WyrmStroke *stroke, void (*end_gesture) (WyrmEditor *))
{
  if (stroke->gesture != 0 && wyrm_editor_get_gesture (stroke->editor) == stroke->gesture)
    end_gesture (stroke->editor);
  wyrm_sprite_free (stroke->before);
  g_free (stroke->state.complaint);
  g_object_unref (stroke->workspace);
  g_free (stroke);
}

static void
commit (WyrmEditor *editor)
{
  WyrmTransaction edit = wyrm_transaction_resume (editor);

  wyrm_transaction_finish (&edit);
}

void
wyrm_stroke_end (WyrmStroke *stroke)
{
  if (stroke->state.complaint != NULL)
    wyrm_editor_notice (stroke->editor, stroke->state.complaint);
  finish (stroke, commit);
}

void
wyrm_stroke_cancel (WyrmStroke *stroke)
{
  WyrmView view = *wyrm_workspace_get_view (stroke->workspace);

  view.selected = stroke->state.selection;
  if (is_live (stroke))
    wyrm_workspace_set_view (stroke->workspace, view);
  finish (stroke, wyrm_editor_cancel);
}
