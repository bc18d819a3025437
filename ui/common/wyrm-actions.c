#include "ui/common/wyrm-actions.h"

#include "app/workspace/wyrm-commands.h"
#include "ui/common/wyrm-accessibility.h"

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

/* Every GMenuItem with an action, from all sections and submenus. */
static GPtrArray *
list_items (GMenuModel *menu)
{
  static const char *const links[] = { G_MENU_LINK_SECTION, G_MENU_LINK_SUBMENU };
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) models = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (models, g_object_ref (menu));
  for (guint m = 0; m < models->len; m++) {
    GMenuModel *model = g_ptr_array_index (models, m);

    for (int i = 0; i < g_menu_model_get_n_items (model); i++) {
      g_autoptr (GVariant) action =
          g_menu_model_get_item_attribute_value (model, i, "action", NULL);

      if (action != NULL)
        g_ptr_array_add (items, g_menu_item_new_from_model (model, i));
      for (size_t l = 0; l < G_N_ELEMENTS (links); l++) {
        GMenuModel *inner = g_menu_model_get_item_link (model, i, links[l]);

        if (inner != NULL)
          g_ptr_array_add (models, inner);
      }
    }
  }
  return items;
}

/* The text lasts as long as the item. */
static const char *
text_of (GMenuItem *item, const char *attribute)
{
  g_autoptr (GVariant) value =
      g_menu_item_get_attribute_value (item, attribute, G_VARIANT_TYPE_STRING);

  return value ? g_variant_get_string (value, NULL) : NULL;
}

void
wyrm_actions_add_keys (GtkWidget *window, GMenuModel *menu)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();
  g_autoptr (GPtrArray) items = list_items (menu);

  for (guint i = 0; i < items->len; i++) {
    GMenuItem *item = g_ptr_array_index (items, i);

    if (text_of (item, "accel") == NULL)
      continue;

    g_autoptr (GVariant) target = g_menu_item_get_attribute_value (item, "target", NULL);
    g_autofree char *keys = g_strjoin ("|", text_of (item, "accel"), text_of (item, "also"), NULL);
    GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys),
                                              gtk_named_action_new (text_of (item, "action")));

    gtk_shortcut_set_arguments (shortcut, target);
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
  }
  gtk_widget_add_controller (window, controller);
}

static void
label_button (GtkActionable *button, GMenuItem *item)
{
  g_autoptr (GVariant) target = g_menu_item_get_attribute_value (item, "target", NULL);
  GVariant *own_target = gtk_actionable_get_action_target_value (button);

  if (g_strcmp0 (gtk_actionable_get_action_name (button), text_of (item, "action")) != 0 ||
      (target != NULL && own_target != NULL && !g_variant_equal (target, own_target)))
    return;

  g_autoptr (GString) label = g_string_new (text_of (item, "label"));
  GdkModifierType modifiers;
  guint key;

  g_string_replace (label, "_", "", 0);
  if (gtk_button_get_label (GTK_BUTTON (button)) == NULL)
    wyrm_set_accessible_name (button, label->str);
  if (text_of (item, "accel") &&
      gtk_accelerator_parse (text_of (item, "accel"), &key, &modifiers)) {
    g_autofree char *keys = gtk_accelerator_get_label (key, modifiers);

    g_string_append_printf (label, " (%s)", keys);
  }
  if (text_of (item, "hint") != NULL)
    g_string_append_printf (label, "\n%s", text_of (item, "hint"));
  wyrm_set_tooltip (GTK_WIDGET (button), label->str);
  /* The canvas keeps the keyboard. */
  gtk_widget_set_focus_on_click (GTK_WIDGET (button), FALSE);
}

void
wyrm_actions_label_buttons (GtkWidget *root, GMenuModel *menu)
{
  g_autoptr (GPtrArray) items = list_items (menu);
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
