/* The window's actions and its keys. */
#include "ui/common/wyrm-actions.h"
#include "ui/window/wyrm-window-private.h"

/* What an action's handlers need. The action owns it. */
typedef struct {
  WyrmWindow *window;
  const WyrmWindowCommand *command;
  GSimpleAction *action;
} Binding;

static void
run_command (Binding *binding)
{
  g_autoptr (WyrmWindow) self = g_object_ref (binding->window); /* the command may close it */
  const WyrmWindowCommand *command = binding->command;

  if (!command->keeps_gesture)
    wyrm_editor_commit (self->editor);
  if (command->run != NULL) {
    command->run (self);
  } else {
    WyrmView view = *wyrm_workspace_get_view (self->workspace);

    view.playing = FALSE;
    wyrm_workspace_set_view (self->workspace, view);
    command->edit (GTK_WIDGET (self), self->workspace);
  }
}

static void
refresh_enabled (Binding *binding)
{
  g_simple_action_set_enabled (binding->action,
                               binding->command->is_enabled (binding->window->editor));
}

static void
binding_free (gpointer binding, GClosure *closure)
{
  g_free (binding);
}

void
wyrm_window_add_commands (WyrmWindow *self, const WyrmWindowCommand *commands)
{
  for (const WyrmWindowCommand *command = commands; command->name != NULL; command++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (command->name, NULL);
    Binding *binding = g_memdup2 (&(Binding){ self, command, action }, sizeof (Binding));

    g_signal_connect_data (action, "activate", G_CALLBACK (run_command), binding, binding_free,
                           G_CONNECT_SWAPPED);
    g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    if (command->is_enabled != NULL) {
      GClosure *closure = g_cclosure_new_swap (G_CALLBACK (refresh_enabled), binding, NULL);

      g_object_watch_closure (G_OBJECT (self), closure);
      g_signal_connect_closure (self->editor, "changed", closure, FALSE);
      refresh_enabled (binding);
    }
  }
}

static void
focus_page (WyrmWindow *self)
{
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->pages));
}

static void
search_commands (WyrmWindow *self)
{
  gtk_menu_button_popup (self->search_button);
}

void
wyrm_window_init_commands (WyrmWindow *self)
{
  static const WyrmWindowCommand commands[] = {
    { "focus-page", focus_page, .keeps_gesture = true },
    { "search-commands", .run = search_commands },
    { 0 },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  wyrm_window_add_commands (self, commands);
  wyrm_actions_add_commands (G_ACTION_MAP (actions), self->workspace);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (actions));
  wyrm_actions_add_keys (GTK_WIDGET (self));
}
