#include "ui/game/wyrm-game-window.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/game/wyrm-game-open.h"
#include "ui/game/wyrm-game-settings.h"
#include "ui/game/wyrm-game-widgets.h"
#include "ui/game/wyrm-write-back-dialog.h"
#include "ui/window/wyrm-play.h"

#include <glib/gi18n.h>

static WyrmGameWindow *
part_of (WyrmWindow *window)
{
  return wyrm_window_get_parts (window)->game;
}

WyrmGame *
wyrm_game_window_get_game (WyrmWindow *window)
{
  return part_of (window)->game;
}

static gboolean
has_game (WyrmEditor *editor)
{
  return wyrm_editor_get_document (editor)->game != NULL;
}

static bool
is_on_page (WyrmWindow *window)
{
  GtkWidget *page = part_of (window)->page;

  return page != NULL && gtk_widget_get_parent (page) != NULL;
}

static bool
is_on_linked_sprite (WyrmEditor *editor)
{
  return wyrm_editor_get_scene (editor) == NULL && wyrm_editor_get_sprite (editor)->link != NULL;
}

static GSimpleAction *
page_action (WyrmWindow *window)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), "game-page"));
}

/* The welcome page can take its place too. */
static void
page_moved (GSimpleAction *action, GParamSpec *property, GtkWidget *page)
{
  g_simple_action_set_state (action, g_variant_new_boolean (gtk_widget_get_parent (page) != NULL));
}

void
wyrm_game_window_show_page (WyrmWindow *window, gboolean shown)
{
  GtkWidget *page = part_of (window)->page;

  if (shown == is_on_page (window))
    return;
  if (page == NULL) {
    page = g_object_ref_sink (wyrm_game_page_new (wyrm_game_window_get_game (window)));
    part_of (window)->page = page;
    g_signal_connect_object (page, "notify::parent", G_CALLBACK (page_moved), page_action (window),
                             G_CONNECT_SWAPPED);
  }
  wyrm_window_cover_body (window, shown ? page : NULL);
}

WyrmPreview *
wyrm_game_window_get_preview (WyrmWindow *window)
{
  return is_on_page (window) || is_on_linked_sprite (wyrm_window_get_editor (window))
             ? wyrm_game_get_preview (wyrm_game_window_get_game (window))
             : NULL;
}

/* Stella runs cartridges that the console does not, so the game need not be running here. */
void
wyrm_game_window_play (WyrmWindow *window)
{
  WyrmGame *game = wyrm_game_window_get_game (window);
  const WyrmBuild *build = wyrm_game_get_build (game);
  const GError *problem = wyrm_game_get_problem (game);
  const bool is_program = build != NULL && wyrm_build_check_program (build, NULL);

  if (is_program && (is_on_page (window) || is_on_linked_sprite (wyrm_game_get_editor (game))))
    wyrm_play_rom (window, &(WyrmStellaRom){ .bytes = wyrm_game_get_patch (game)->image,
                                             .is_game = true,
                                             .cartridge = build->setup.cartridge });
  else if (is_on_page (window))
    wyrm_dialog_error (GTK_WIDGET (window), _ ("Could Not Play in Stella"),
                       problem != NULL ? problem->message : _ ("The game is still being built."),
                       NULL);
  else
    wyrm_play_in_stella (window);
}

static void
switch_page (WyrmWindow *window)
{
  wyrm_game_window_show_page (window, !is_on_page (window));
}

static void
choose_page (WyrmWindow *window, GVariant *shown)
{
  wyrm_editor_commit (wyrm_window_get_editor (window));
  wyrm_game_window_show_page (window, g_variant_get_boolean (shown));
}

static void
allow_clicks (gpointer data)
{
  g_autoptr (GtkWidget) body = data;

  gtk_widget_set_can_target (body, TRUE);
}

/* The canvas appears under the pointer, where the second half of a double click would paint. */
static void
edit_taken_sprite (WyrmWindow *window)
{
  enum { DOUBLE_CLICK_MILLISECONDS = 350 };
  GtkWidget *body = wyrm_window_get_body (window);

  if (!is_on_page (window))
    return;
  gtk_widget_set_can_target (body, FALSE);
  g_timeout_add_once (DOUBLE_CLICK_MILLISECONDS, allow_clicks, g_object_ref (body));
  wyrm_game_window_show_page (window, FALSE);
}

static void
rebuild (WyrmWindow *window)
{
  wyrm_game_rebuild (wyrm_game_window_get_game (window));
}

static void
restart (WyrmWindow *window)
{
  wyrm_game_restart (wyrm_game_window_get_game (window));
}

static void
rewind_game (WyrmWindow *window)
{
  WyrmPreview *preview = wyrm_game_get_preview (wyrm_game_window_get_game (window));

  if (preview != NULL)
    wyrm_preview_rewind_game (preview);
}

static void
close_game (WyrmWindow *window)
{
  wyrm_game_open (wyrm_game_window_get_game (window), NULL);
}

static void
show_settings (WyrmWindow *window)
{
  wyrm_game_settings_show (GTK_WIDGET (window), wyrm_game_window_get_game (window));
}

static void
write_back (WyrmWindow *window)
{
  wyrm_write_back_dialog_show (window, wyrm_game_window_get_game (window));
}

static const WyrmWindowCommand commands[] = {
  { "open-game", .run = wyrm_game_open_choose },
  { "open-example-game", .run = wyrm_game_open_example },
  { "edit-taken-sprite", .run = edit_taken_sprite },
  { "switch-game-page", .run = switch_page, .is_enabled = has_game },
  { "rebuild-game", .run = rebuild, .is_enabled = has_game },
  { "restart-game", .run = restart, .is_enabled = has_game },
  { "rewind-game", .run = rewind_game, .is_enabled = has_game },
  { "game-settings", .run = show_settings, .is_enabled = has_game },
  { "write-back", .run = write_back, .is_enabled = has_game },
  { "close-game", .run = close_game, .is_enabled = has_game },
  { 0 },
};

static void
choose_preview (GtkStack *previews)
{
  GtkWidget *stack = GTK_WIDGET (previews);
  GtkRoot *window = gtk_widget_get_root (stack);

  if (window == NULL)
    return;

  WyrmGame *game = wyrm_game_window_get_game (WYRM_WINDOW (window));
  const bool shows_game =
      wyrm_game_get_preview (game) != NULL && is_on_linked_sprite (wyrm_game_get_editor (game));

  if (shows_game && gtk_stack_get_child_by_name (previews, "game") == NULL)
    gtk_stack_add_named (previews, wyrm_game_tv_new (game, _ ("Game Preview")), "game");
  gtk_stack_set_visible_child (previews, shows_game ? gtk_widget_get_last_child (stack)
                                                    : gtk_widget_get_first_child (stack));
}

static void
leave_page_of_no_game (WyrmWindow *window)
{
  if (!has_game (wyrm_window_get_editor (window)))
    wyrm_game_window_show_page (window, FALSE);
}

static void
window_destroyed (WyrmWindow *window)
{
  g_clear_object (&part_of (window)->page);
}

static void
part_free (gpointer part, GObject *window)
{
  g_object_unref (((WyrmGameWindow *) part)->game);
  g_free (((WyrmGameWindow *) part)->offered);
  g_free (part);
}

void
wyrm_game_window_attach (WyrmWindow *window, GtkStack *previews)
{
  WyrmEditor *editor = wyrm_window_get_editor (window);
  WyrmGame *game = wyrm_game_new (editor);
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
      "game-page", G_VARIANT_TYPE_BOOLEAN, g_variant_new_boolean (FALSE));

  wyrm_window_get_parts (window)->game =
      g_memdup2 (&(WyrmGameWindow){ .game = game }, sizeof (WyrmGameWindow));
  g_object_weak_ref (G_OBJECT (window), part_free, part_of (window));
  g_signal_connect (window, "destroy", G_CALLBACK (window_destroyed), NULL);
  wyrm_game_settings_follow (window, game);

  g_signal_connect_swapped (action, "activate", G_CALLBACK (choose_page), window);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  wyrm_window_add_commands (window, commands);
  wyrm_window_add_banner (window, wyrm_game_bar_new (game, G_ACTION (action)));
  g_signal_connect_object (game, "changed", G_CALLBACK (leave_page_of_no_game), window,
                           G_CONNECT_SWAPPED);

  g_signal_connect_object (game, "changed", G_CALLBACK (choose_preview), previews,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "changed", G_CALLBACK (choose_preview), previews,
                           G_CONNECT_SWAPPED);
}
