#include "ui/preview/wyrm-preview-player-controls.h"

static const struct {
  guint key;
  uint32_t input;
} held_keys[] = {
  { GDK_KEY_Up, WYRM_INPUT_JOY0_UP },      { GDK_KEY_Down, WYRM_INPUT_JOY0_DOWN },
  { GDK_KEY_Left, WYRM_INPUT_JOY0_LEFT },  { GDK_KEY_Right, WYRM_INPUT_JOY0_RIGHT },
  { GDK_KEY_space, WYRM_INPUT_JOY0_FIRE }, { GDK_KEY_s, WYRM_INPUT_SELECT },
  { GDK_KEY_r, WYRM_INPUT_RESET },
};

static const struct {
  guint key;
  const char *action;
} action_keys[] = {
  { GDK_KEY_p, "preview.paused" },
  { GDK_KEY_comma, "preview.back" },
  { GDK_KEY_period, "preview.forward" },
  { GDK_KEY_d, "preview.left-a" },
};

/* Their actions have the names of these inputs. */
static const uint32_t switches[] = { WYRM_INPUT_LEFT_A, WYRM_INPUT_RIGHT_A, WYRM_INPUT_BW };

static void
toggle (GSimpleAction *action, GVariant *parameter, gpointer preview)
{
  const char *name = g_action_get_name (G_ACTION (action));
  WyrmPreviewSettings settings = wyrm_preview_get_settings (preview);

  settings.paused ^= g_str_equal (name, "paused");
  settings.slow ^= g_str_equal (name, "slow");
  settings.phosphor ^= g_str_equal (name, "phosphor");
  settings.switches ^= wyrm_input_from_name (name);
  wyrm_preview_set_settings (preview, settings);
}

static void
choose_tv (GSimpleAction *action, GVariant *id, gpointer preview)
{
  WyrmPreviewSettings settings = wyrm_preview_get_settings (preview);

  if (wyrm_tv_from_id (g_variant_get_string (id, NULL), &settings.tv))
    wyrm_preview_set_settings (preview, settings);
}

static void
step (GSimpleAction *action, GVariant *parameter, gpointer preview)
{
  wyrm_preview_step (preview, g_str_equal (g_action_get_name (G_ACTION (action)), "forward"));
}

static void
tap (GSimpleAction *action, GVariant *parameter, gpointer preview)
{
  wyrm_preview_tap (preview, wyrm_input_from_name (g_action_get_name (G_ACTION (action))));
}

static void
set_state (GActionMap *actions, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)), state);
}

static void
refresh (WyrmPreview *preview, GActionMap *actions)
{
  const WyrmPreviewSettings settings = wyrm_preview_get_settings (preview);

  set_state (actions, "tv", g_variant_new_string (wyrm_tv_info (settings.tv)->id));
  set_state (actions, "slow", g_variant_new_boolean (settings.slow));
  set_state (actions, "phosphor", g_variant_new_boolean (settings.phosphor));
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    set_state (actions, wyrm_input_name (switches[i]),
               g_variant_new_boolean ((settings.switches & switches[i]) != 0));
}

static uint32_t
input_of_key (guint key)
{
  for (gsize i = 0; i < G_N_ELEMENTS (held_keys); i++) {
    if (held_keys[i].key == gdk_keyval_to_lower (key))
      return held_keys[i].input;
  }
  return 0;
}

static gboolean
key_pressed (GtkEventController *keys, guint key, guint code, GdkModifierType modifiers,
             WyrmPreview *preview)
{
  const uint32_t input = input_of_key (key);

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return FALSE;
  if (input != 0) {
    wyrm_preview_hold (preview, input, TRUE);
    return TRUE;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (action_keys); i++) {
    if (action_keys[i].key == gdk_keyval_to_lower (key))
      return gtk_widget_activate_action (gtk_event_controller_get_widget (keys),
                                         action_keys[i].action, NULL);
  }
  return FALSE;
}

static void
key_released (WyrmPreview *preview, guint key)
{
  wyrm_preview_hold (preview, input_of_key (key), FALSE);
}

/* Once the focus has left, the releases of held keys go to another widget. */
static void
release_all (WyrmPreview *preview)
{
  wyrm_preview_hold (preview, UINT32_MAX, FALSE);
}

static void
install_keys (GtkWidget *view, WyrmPreview *preview)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (key_pressed), preview, 0);
  g_signal_connect_object (keys, "key-released", G_CALLBACK (key_released), preview,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "notify::has-focus", G_CALLBACK (release_all), preview,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (gtk_widget_grab_focus), view);
  gtk_widget_add_controller (view, keys);
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (click));
}

void
wyrm_preview_player_controls_install (GtkWidget *preview_player, GtkWidget *view,
                                      WyrmPreview *preview)
{
  static const GActionEntry entries[] = {
    { .name = "paused", .activate = toggle },
    { .name = "slow", .activate = toggle, .state = "false" },
    { .name = "phosphor", .activate = toggle, .state = "false" },
    { .name = "left-a", .activate = toggle, .state = "false" },
    { .name = "right-a", .activate = toggle, .state = "false" },
    { .name = "bw", .activate = toggle, .state = "false" },
    { .name = "tv", .activate = choose_tv, .parameter_type = "s", .state = "'ntsc'" },
    { .name = "back", .activate = step },
    { .name = "forward", .activate = step },
    { .name = "select", .activate = tap },
    { .name = "reset", .activate = tap },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries),
                                   preview);
  gtk_widget_insert_action_group (preview_player, "preview", G_ACTION_GROUP (actions));
  g_signal_connect_object (preview, "changed", G_CALLBACK (refresh), actions, 0);
  refresh (preview, G_ACTION_MAP (actions));
  install_keys (view, preview);
}
