#include "ui/game/wyrm-game-settings.h"

#include "ui/common/wyrm-form.h"
#include "ui/common/wyrm-settings.h"
#include "ui/game/wyrm-game-window.h"

#include <glib/gi18n.h>

static WyrmPath
path_of (WyrmEditor *editor)
{
  return wyrm_editor_get_document (editor)->game;
}

/* The settings name files by URI, since a path need not be UTF-8. */
static char *
uri_of (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_get_uri (file);
}

/* Its strings are interned, and empty where nothing is set. */
static WyrmBuildTools
load_tools (const char *path)
{
  g_autoptr (GVariant) commands = g_settings_get_value (wyrm_settings (), "build-commands");
  g_autofree char *dasm = g_settings_get_string (wyrm_settings (), "dasm-program");
  g_autofree char *uri = uri_of (path);
  const char *command = "", *rom = "";

  g_variant_lookup (commands, uri, "(&s&s)", &command, &rom);
  return (WyrmBuildTools){ g_intern_string (dasm), g_intern_string (command),
                           g_intern_string (rom) };
}

static void
save_tools (const char *path, const WyrmBuildTools *tools)
{
  g_autoptr (GVariant) commands = g_settings_get_value (wyrm_settings (), "build-commands");
  g_autoptr (GVariantDict) changed = g_variant_dict_new (commands);
  g_autofree char *uri = uri_of (path);

  if (*tools->command != '\0')
    g_variant_dict_insert (changed, uri, "(ss)", tools->command, tools->rom);
  else
    g_variant_dict_remove (changed, uri);
  g_settings_set_value (wyrm_settings (), "build-commands", g_variant_dict_end (changed));
  g_settings_set_string (wyrm_settings (), "dasm-program", tools->dasm);
}

static void
give_tools (WyrmGame *game)
{
  const char *path = path_of (wyrm_game_get_editor (game));

  if (path != NULL) {
    const WyrmBuildTools tools = load_tools (path);

    wyrm_game_set_tools (game, &tools);
  }
}

/* Another game is built only once the main loop runs, so never with the last one's command. */
static void
game_changed (WyrmGame *game)
{
  if (wyrm_game_get_state (game) == WYRM_GAME_BUILDING)
    give_tools (game);
}

/* The window's entry in "agreed-games", or NULL if its document has no file or no game. */
static char *
dup_agreement (WyrmWindow *window)
{
  const char *document = wyrm_document_file_get_origin (wyrm_window_get_file (window))->path;
  const char *game = path_of (wyrm_window_get_editor (window));

  if (document == NULL || game == NULL)
    return NULL;

  g_autofree char *document_uri = uri_of (document);
  g_autofree char *game_uri = uri_of (game);

  return g_strjoin (" ", document_uri, game_uri, NULL);
}

static bool
is_agreed_here (WyrmWindow *window)
{
  const char *game = path_of (wyrm_window_get_editor (window));

  return game != NULL && wyrm_window_get_parts (window)->game->agreed == game;
}

bool
wyrm_game_consent_is_given (WyrmWindow *window)
{
  g_auto (GStrv) agreed = g_settings_get_strv (wyrm_settings (), "agreed-games");
  g_autofree char *agreement = dup_agreement (window);

  return is_agreed_here (window) ||
         (agreement != NULL && g_strv_contains ((const char *const *) agreed, agreement));
}

void
wyrm_game_consent_give (WyrmWindow *window)
{
  g_auto (GStrv) agreed = g_settings_get_strv (wyrm_settings (), "agreed-games");
  g_autofree char *agreement = dup_agreement (window);

  wyrm_window_get_parts (window)->game->agreed = path_of (wyrm_window_get_editor (window));
  if (agreement == NULL || g_strv_contains ((const char *const *) agreed, agreement))
    return;

  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **) agreed);
  g_strv_builder_add (builder, agreement);

  g_auto (GStrv) longer = g_strv_builder_end (builder);

  g_settings_set_strv (wyrm_settings (), "agreed-games", (const char *const *) longer);
}

/* A document that has changed and yet has no history has taken the place of another. */
static void
editor_changed (WyrmWindow *window, guint changes, WyrmEditor *editor)
{
  if (changes & WYRM_CHANGE_DOCUMENT && changes & WYRM_CHANGE_HISTORY &&
      changes & WYRM_CHANGE_CURSOR && wyrm_editor_get_undo_name (editor) == NULL &&
      wyrm_editor_get_redo_name (editor) == NULL)
    wyrm_window_get_parts (window)->game->agreed = NULL;
}

/* Consent follows a document that is saved. */
static void
file_changed (WyrmWindow *window)
{
  if (is_agreed_here (window))
    wyrm_game_consent_give (window);
}

void
wyrm_game_settings_follow (WyrmWindow *window, WyrmGame *game)
{
  g_signal_connect (game, "changed", G_CALLBACK (game_changed), NULL);
  g_signal_connect_object (wyrm_settings (), "changed::build-commands", G_CALLBACK (give_tools),
                           game, G_CONNECT_SWAPPED);
  g_signal_connect_object (wyrm_settings (), "changed::dasm-program", G_CALLBACK (give_tools), game,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (wyrm_window_get_editor (window), "changed", G_CALLBACK (editor_changed),
                           window, G_CONNECT_SWAPPED);
  g_signal_connect_object (wyrm_window_get_file (window), "changed", G_CALLBACK (file_changed),
                           window, G_CONNECT_SWAPPED);
}

/* Interns the items of a field into a list, which is all NULL. With a folder they are paths from
 * there. Returns FALSE if there are more than most. */
static gboolean
read_list (const char *text, const char *separators, const char *folder, const char **list,
           int most)
{
  g_auto (GStrv) items = g_strsplit_set (text, separators, -1);
  int count = 0;

  for (char **item = items; *item != NULL; item++) {
    if (*g_strstrip (*item) == '\0')
      continue;
    if (count == most)
      return FALSE;

    g_autofree char *path = folder != NULL ? g_canonicalize_filename (*item, folder) : NULL;

    list[count++] = path != NULL ? wyrm_path (path) : g_intern_string (*item);
  }
  return TRUE;
}

static gboolean
read_setup (WyrmForm *form, WyrmGame *game, WyrmGameSetup *setup)
{
  const WyrmCartType type = wyrm_form_get_int (form, "cartridge");
  g_autofree char *folder = g_path_get_dirname (path_of (wyrm_game_get_editor (game)));

  *setup = (WyrmGameSetup){
    .cartridge = type != WYRM_CART_AUTO ? g_intern_string (wyrm_cart_type_name (type)) : NULL,
  };
  return read_list (wyrm_form_get_text (form, "folders"), G_SEARCHPATH_SEPARATOR_S, folder,
                    setup->folders, WYRM_MAX_GAME_FOLDERS) &&
         read_list (wyrm_form_get_text (form, "definitions"), " ,", NULL, setup->definitions,
                    WYRM_MAX_GAME_DEFINITIONS);
}

static void
form_changed (WyrmForm *form, WyrmGame *game)
{
  WyrmGameSetup setup;
  g_autofree char *problem =
      g_strdup_printf (_ ("A game can have at most %d folders and %d definitions."),
                       WYRM_MAX_GAME_FOLDERS, WYRM_MAX_GAME_DEFINITIONS);

  wyrm_form_set_problem (form, read_setup (form, game, &setup) ? NULL : problem);
}

static void
accepted (gpointer game, WyrmForm *form)
{
  WyrmGameSetup setup;

  save_tools (path_of (wyrm_game_get_editor (game)),
              &(WyrmBuildTools){ wyrm_form_get_text (form, "dasm"),
                                 wyrm_form_get_text (form, "command"),
                                 wyrm_form_get_text (form, "rom") });
  if (read_setup (form, game, &setup))
    wyrm_game_set_setup (game, &setup);
}

static void
add_field (WyrmForm *form, const char *key, const char *title, const char *hint, const char *text)
{
  enum { COLUMNS = 28 };
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  wyrm_form_add_text (form, key, title, valid);
  wyrm_form_set_hint (form, key, hint);
  gtk_editable_set_width_chars (GTK_EDITABLE (wyrm_form_get_field (form, key)), COLUMNS);
}

void
wyrm_game_settings_show (GtkWidget *parent, WyrmGame *game)
{
  enum { WIDTH = 640 };
  const WyrmDocument *document = wyrm_editor_get_document (wyrm_game_get_editor (game));
  const WyrmGameSetup *setup = &document->game_setup;
  const WyrmBuildTools tools = load_tools (document->game);
  const char *types[WYRM_N_CART_TYPES + 1] = { _ ("Detect") };
  g_autofree char *folders = g_strjoinv (G_SEARCHPATH_SEPARATOR_S, (char **) setup->folders);
  g_autofree char *definitions = g_strjoinv (" ", (char **) setup->definitions);
  WyrmForm *form = wyrm_form_new (parent, _ ("Game Settings"), _ ("_Apply"), accepted, game);

  for (WyrmCartType type = WYRM_CART_AUTO + 1; type < WYRM_N_CART_TYPES; type++)
    types[type] = wyrm_cart_type_name (type);
  add_field (form, "command", _ ("Build Command"),
             _ ("Runs in the game’s folder in place of dasm, with the game’s file as $1"),
             tools.command);
  add_field (form, "rom", _ ("ROM That It Writes"),
             _ ("If empty, the newest ROM that is named after the game"), tools.rom);
  add_field (form, "dasm", _ ("dasm Program"), _ ("If empty, the dasm that is installed"),
             tools.dasm);
  add_field (form, "folders", _ ("Include Folders"),
             _ ("Where vcs.h and the like are, with colons between them"), folders);
  add_field (form, "definitions", _ ("Definitions"), _ ("Such as PAL=1"), definitions);
  wyrm_form_add_choice (form, "cartridge", _ ("Cartridge Type"),
                        (int) wyrm_game_setup_cartridge (setup), types);
  g_signal_connect_object (form, "changed", G_CALLBACK (form_changed), game, 0);
  gtk_window_set_default_size (GTK_WINDOW (form), WIDTH, -1);
  gtk_window_present (GTK_WINDOW (form));
}
