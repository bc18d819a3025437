/* The window's actions, its main menu and its keys. */
#include "ui/common/wyrm-actions.h"
#include "ui/window/wyrm-window-private.h"

#define MENUS "/org/wyrm/Wyrm/window/menus/"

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

/* A menu that closes on a submenu goes back to its first page and takes the focus along, after
 * which no key would reach the window. */
static void
menu_closed (WyrmWindow *self)
{
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->pages));
}

/* The menu's many widgets are made when it is first opened, so that the launch is quick. */
static void
build_menu (GtkMenuButton *button, gpointer window)
{
  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  gtk_menu_button_set_menu_model (button, WYRM_WINDOW (window)->menu);
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (menu_closed),
                           window, G_CONNECT_SWAPPED);
}

static GMenuModel *
menu_in (GtkBuilder *builder, const char *id)
{
  return G_MENU_MODEL (gtk_builder_get_object (builder, id));
}

void
wyrm_window_init_commands (WyrmWindow *self)
{
  static const char *const submenus[] = { "edit",  "draw",   "rows", "frames",
                                          "clips", "sprite", "view", "preview" };
  g_autoptr (GtkBuilder) top = gtk_builder_new_from_resource (MENUS "main.ui");
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  for (int i = 0; i < (int) G_N_ELEMENTS (submenus); i++) {
    g_autofree char *path = g_strdup_printf (MENUS "%s.ui", submenus[i]);
    g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (path);
    g_autoptr (GMenuItem) submenu = g_menu_item_new_from_model (menu_in (builder, "menu"), 0);

    g_menu_insert_item (G_MENU (menu_in (top, "editing")), i, submenu);
  }
  self->menu = g_object_ref (menu_in (top, "menu"));
  self->all_items = g_object_ref (G_MENU (menu_in (top, "unlisted")));
  g_menu_append_section (self->all_items, NULL, self->menu);
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self, NULL);

  wyrm_actions_add_commands (G_ACTION_MAP (actions), self->workspace);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (actions));
  wyrm_actions_add_keys (GTK_WIDGET (self), G_MENU_MODEL (self->all_items));
}
