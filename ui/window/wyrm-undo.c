#include "ui/window/wyrm-undo.h"

#include <glib/gi18n.h>

static void
undo (WyrmWindow *window)
{
  wyrm_editor_undo (wyrm_window_get_editor (window));
}

static void
redo (WyrmWindow *window)
{
  wyrm_editor_redo (wyrm_window_get_editor (window));
}

/* Undo in the middle of the very first stroke takes that stroke back. */
static void
enable_undo (WyrmEditor *editor, guint changes, GSimpleAction *action)
{
  g_simple_action_set_enabled (action, wyrm_editor_get_undo_name (editor) != NULL ||
                                           wyrm_editor_get_gesture (editor) != 0);
}

static void
enable_redo (WyrmEditor *editor, guint changes, GSimpleAction *action)
{
  g_simple_action_set_enabled (action, wyrm_editor_get_redo_name (editor) != NULL);
}

void
wyrm_undo_attach (WyrmWindow *window)
{
  WyrmEditor *editor = wyrm_window_get_editor (window);
  GSimpleAction *undo_action =
      wyrm_window_add_command (window, WYRM_MENU_NONE, "undo", _ ("_Undo"), "<Control>z", undo);
  GSimpleAction *redo_action = wyrm_window_add_command (window, WYRM_MENU_NONE, "redo", _ ("_Redo"),
                                                        "<Control><Shift>z|<Control>y", redo);

  g_signal_connect_object (editor, "changed", G_CALLBACK (enable_undo), undo_action, 0);
  g_signal_connect_object (editor, "changed", G_CALLBACK (enable_redo), redo_action, 0);
  enable_undo (editor, 0, undo_action);
  enable_redo (editor, 0, redo_action);
}
