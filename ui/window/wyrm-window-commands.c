/* The window's actions and its keys. */
#include "ui/common/wyrm-actions.h"
#include "ui/common/wyrm-menus.h"
#include "ui/common/wyrm-settings.h"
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

/* Each preference that a menu sets is the action "settings.KEY". */
static void
add_settings (WyrmWindow *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  const GPtrArray *items = wyrm_menus_list_items ();

  for (guint i = 0; i < items->len; i++) {
    const char *name = ((WyrmMenuItem *) g_ptr_array_index (items, i))->action;

    if (g_str_has_prefix (name, "settings.")) {
      g_autoptr (GAction) action =
          g_settings_create_action (wyrm_settings (), strchr (name, '.') + 1);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
    }
  }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));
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
  add_settings (self);
  wyrm_actions_add_keys (GTK_WIDGET (self));
}
