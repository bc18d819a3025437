#include "ui/common/wyrm-actions.h"

#include "app/workspace/wyrm-commands.h"
#include "ui/common/wyrm-accessibility.h"
#include "ui/common/wyrm-menus.h"

static GVariant *
state_of (const WyrmCommand *command, const WyrmTransaction *at)
{
  if (command->kind == WYRM_COMMAND_PLAIN)
    return NULL;

  const int state = wyrm_command_get_state (command, at);

  return command->kind == WYRM_COMMAND_TOGGLE ? g_variant_new_boolean (state)
                                              : g_variant_new_int32 (state);
}

static void
refresh (GActionMap *map, guint changes, WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  const WyrmCommand *command;

  for (guint i = 0; changes != WYRM_CHANGE_POINTER && (command = wyrm_command_at (i)); i++) {
    GSimpleAction *action = G_SIMPLE_ACTION (g_action_map_lookup_action (map, command->name));

    g_simple_action_set_enabled (action, wyrm_command_is_enabled (command, &at));
    if (command->kind != WYRM_COMMAND_PLAIN)
      g_simple_action_set_state (action, state_of (command, &at));
  }
}

static void
activate (GAction *action, GVariant *choice, WyrmWorkspace *workspace)
{
  wyrm_command_run (wyrm_command_find (g_action_get_name (action)), workspace,
                    choice ? g_variant_get_int32 (choice) : 0);
}

void
wyrm_actions_add_commands (GActionMap *map, WyrmWorkspace *workspace)
{
  const WyrmTransaction at = wyrm_transaction_peek (workspace);
  const WyrmCommand *command;

  for (guint i = 0; (command = wyrm_command_at (i)) != NULL; i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
        command->name, command->kind == WYRM_COMMAND_CHOICE ? G_VARIANT_TYPE_INT32 : NULL,
        state_of (command, &at));

    g_signal_connect_object (action, "activate", G_CALLBACK (activate), workspace, 0);
    g_action_map_add_action (map, G_ACTION (action));
  }
  wyrm_workspace_watch (workspace, G_CALLBACK (refresh), map);
  refresh (map, WYRM_CHANGE_VIEW, workspace);
}

void
wyrm_actions_add_keys (GtkWidget *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();
  const GPtrArray *items = wyrm_menus_list_items ();

  for (guint i = 0; i < items->len; i++) {
    const WyrmMenuItem *item = g_ptr_array_index (items, i);

    if (item->accel == NULL)
      continue;

    g_autofree char *keys = g_strjoin ("|", item->accel, item->also, NULL);
    GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys),
                                              gtk_named_action_new (item->action));

    gtk_shortcut_set_arguments (shortcut, item->target);
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  }
  gtk_widget_add_controller (window, controller);
}

static void
label_button (GtkActionable *button, const WyrmMenuItem *item)
{
  GVariant *target = gtk_actionable_get_action_target_value (button);

  if (g_strcmp0 (gtk_actionable_get_action_name (button), item->action) != 0 ||
      (item->target != NULL && target != NULL && !g_variant_equal (item->target, target)))
    return;

  g_autoptr (GString) tooltip = g_string_new (item->title);
  g_autofree char *keys = wyrm_menu_item_dup_keys (item);

  if (gtk_button_get_label (GTK_BUTTON (button)) == NULL)
    wyrm_set_accessible_name (button, item->title);
  if (keys != NULL)
    g_string_append_printf (tooltip, " (%s)", keys);
  if (item->hint != NULL)
    g_string_append_printf (tooltip, "\n%s", item->hint);
  wyrm_set_tooltip (GTK_WIDGET (button), tooltip->str);
  /* The canvas keeps the keyboard. */
  gtk_widget_set_focus_on_click (GTK_WIDGET (button), FALSE);
}

void
wyrm_actions_label_buttons (GtkWidget *root)
{
  const GPtrArray *items = wyrm_menus_list_items ();
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();

  g_ptr_array_add (widgets, root);
  for (guint w = 0; w < widgets->len; w++) {
    GtkWidget *widget = g_ptr_array_index (widgets, w);

    for (guint i = 0;
         i < items->len && GTK_IS_BUTTON (widget) && !gtk_widget_get_has_tooltip (widget); i++)
      label_button (GTK_ACTIONABLE (widget), g_ptr_array_index (items, i));
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      g_ptr_array_add (widgets, child);
  }
}
