#include "ui/game/wyrm-game-open.h"

#include "edit/wyrm-template.h"
#include "model/wyrm-io.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/game/wyrm-game-settings.h"
#include "ui/game/wyrm-game-window.h"
#include "ui/window/wyrm-open.h"

#include <glib/gi18n.h>

#define EXAMPLE "/org/wyrm/Wyrm/game/examples/moth/"

static void
show_opened (WyrmWindow *window)
{
  wyrm_game_consent_give (window);
  wyrm_game_window_show_page (window, TRUE);
}

/* The document counts as saved, so a game that was only looked at closes without a question. */
static void
open_in_new_document (WyrmWindow *window, const char *path)
{
  WyrmWindow *target = wyrm_open_unused_window (window);
  WyrmDocument *document = wyrm_template_new (WYRM_TEMPLATE_BLANK);
  g_autofree char *stem = wyrm_path_stem (path);
  g_auto (WyrmFileOrigin) origin = { .name = g_strconcat (stem, WYRM_DOCUMENT_SUFFIX, NULL) };

  document->game = wyrm_path (path);
  wyrm_document_file_adopt (wyrm_window_get_file (target), document, &origin, TRUE);
  show_opened (target);
}

static void
answered (gpointer window, const char *id)
{
  g_autofree char *path = g_steal_pointer (&wyrm_window_get_parts (window)->game->offered);

  if (path != NULL && g_str_equal (id, "new")) {
    open_in_new_document (window, path);
  } else if (path != NULL && g_str_equal (id, "this")) {
    wyrm_game_open (wyrm_game_window_get_game (window), path);
    show_opened (window);
  }
}

void
wyrm_game_open_file (WyrmWindow *window, const char *path)
{
  const WyrmAnswer answers[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "this", _ ("In _This Document"), ADW_RESPONSE_DEFAULT },
    { "new", _ ("In a _New Window"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  const char *present = wyrm_editor_get_document (wyrm_window_get_editor (window))->game;
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body = g_strdup_printf (
      present != NULL ? _ ("“%s” can take the place of this document’s game, or open by itself.")
                      : _ ("“%s” can become this document’s game, or open by itself."),
      name);

  if (g_strcmp0 (path, present) == 0) {
    show_opened (window);
  } else if (wyrm_open_is_unused (window)) {
    open_in_new_document (window, path);
  } else {
    WyrmGameWindow *part = wyrm_window_get_parts (window)->game;

    g_free (part->offered);
    part->offered = g_strdup (path);
    wyrm_dialog_ask (GTK_WIDGET (window), _ ("Open as Game"), body, answers, answered, window);
  }
}

static void
file_chosen (gpointer window, const char *path)
{
  if (path != NULL)
    wyrm_game_open_file (window, path);
}

void
wyrm_game_open_choose (WyrmWindow *window)
{
  g_autofree char *folder = wyrm_window_dup_folder (window);
  const WyrmFileRequest request = {
    .title = _ ("Open Game"),
    .filter_name = _ ("Source Files and ROMs"),
    .suffixes = (const char *const[]){ "asm", "a", "s", "dasm", "bas", "bb", "c", "bin", "a26",
                                       "rom", NULL },
    .folder = folder,
  };

  wyrm_dialog_open_file (GTK_WIDGET (window), &request, file_chosen, window);
}

/* A file that is there already may hold the user's edits. */
static gboolean
copy_example (const char *folder, GError **error)
{
  g_auto (GStrv) names = g_resources_enumerate_children (EXAMPLE, 0, NULL);

  g_mkdir_with_parents (folder, 0700);
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *resource = g_strconcat (EXAMPLE, *name, NULL);
    g_autofree char *path = g_build_filename (folder, *name, NULL);
    g_autoptr (GBytes) contents = g_resources_lookup_data (resource, 0, NULL);

    if (!g_file_test (path, G_FILE_TEST_EXISTS) && !wyrm_io_write (path, contents, error))
      return FALSE;
  }
  return TRUE;
}

void
wyrm_game_open_example (WyrmWindow *window)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "wyrm", "moth", NULL);
  g_autofree char *path = g_build_filename (folder, "moth.asm", NULL);
  g_autoptr (GError) error = NULL;

  if (copy_example (folder, &error))
    open_in_new_document (window, path);
  else
    wyrm_dialog_error (GTK_WIDGET (window), _ ("Could Not Copy the Example"), error->message, NULL);
}
