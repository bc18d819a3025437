#include "ui/wyrm-application.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/editor/wyrm-editor-view.h"
#include "ui/export/wyrm-export-dialog.h"
#include "ui/game/wyrm-game-window.h"
#include "ui/import/wyrm-importing.h"
#include "ui/lab/wyrm-field-panel.h"
#include "ui/motion/wyrm-motion-panel.h"
#include "ui/window/wyrm-disk-banner.h"
#include "ui/window/wyrm-help.h"
#include "ui/window/wyrm-open.h"
#include "ui/window/wyrm-preferences.h"
#include "ui/window/wyrm-recovery-offer.h"
#include "ui/window/wyrm-save.h"
#include "ui/window/wyrm-shortcuts.h"
#include "ui/window/wyrm-welcome.h"

#include <glib/gi18n.h>

struct _WyrmApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (WyrmApplication, wyrm_application, ADW_TYPE_APPLICATION)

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
static gboolean
can_undo (WyrmEditor *editor)
{
  return wyrm_editor_get_undo_name (editor) != NULL || wyrm_editor_get_gesture (editor) != 0;
}

static gboolean
can_redo (WyrmEditor *editor)
{
  return wyrm_editor_get_redo_name (editor) != NULL;
}

static void
close_window (WyrmWindow *window)
{
  gtk_window_close (GTK_WINDOW (window));
}

static void
show_about (WyrmWindow *window)
{
  wyrm_dialog_about (GTK_WIDGET (window));
}

/* A new command is a row here, and an item with its label and key in a file of window/menus. */
static const WyrmWindowCommand commands[] = {
  { "about", .run = show_about },
  { "close", .run = close_window },
  { "export", .run = wyrm_export_dialog_show },
  { "export-again", .run = wyrm_export_again },
  { "export-animation", .run = wyrm_export_dialog_show_animation },
  { "help", .run = wyrm_help_show },
  { "flicker-timing", .run = wyrm_field_panel_show },
  { "import", .run = wyrm_importing_choose_file },
  { "motion", .run = wyrm_motion_panel_show },
  { "new", .run = wyrm_open_blank },
  { "open", .run = wyrm_open_choose },
  { "paste-import", .run = wyrm_importing_paste },
  { "play", .run = wyrm_game_window_play },
  { "preferences", .run = wyrm_preferences_show },
  { "quit", .run = wyrm_save_and_quit },
  { "redo", .run = redo, .is_enabled = can_redo },
  { "save", .run = wyrm_save },
  { "save-as", .run = wyrm_save_as },
  { "shortcuts", .run = wyrm_shortcuts_show },
  { "undo", .run = undo, .is_enabled = can_undo },
  { "welcome", .run = wyrm_welcome_show_in_unused_window },
  { 0 },
};

/* Gives each new document window its commands and its contents, before it is shown. */
static void
wyrm_application_window_added (GtkApplication *application, GtkWindow *added)
{
  GTK_APPLICATION_CLASS (wyrm_application_parent_class)->window_added (application, added);
  if (!WYRM_IS_WINDOW (added))
    return;

  WyrmWindow *window = WYRM_WINDOW (added);

  wyrm_window_add_commands (window, commands);
  wyrm_open_attach (window);
  wyrm_welcome_attach (window);
  wyrm_save_attach (window);
  wyrm_disk_banner_attach (window);
  wyrm_importing_attach (window);
  wyrm_editor_view_attach (window);
}

static void
wyrm_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (wyrm_application_parent_class)->startup (application);
  wyrm_preferences_follow_style ();
}

static void
wyrm_application_activate (GApplication *application)
{
  WyrmWindow *window = wyrm_window_new (GTK_APPLICATION (application));

  wyrm_welcome_show (window);
  wyrm_recovery_offer (window);
}

static void
wyrm_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  WyrmWindow *window = NULL;

  for (int i = 0; i < n_files; i++)
    window = wyrm_open_argument (GTK_APPLICATION (application), files[i]);
  if (window != NULL)
    wyrm_recovery_offer (window);
}

static int
wyrm_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("wyrm %s\n", WYRM_VERSION);
  return EXIT_SUCCESS;
}

static void
wyrm_application_class_init (WyrmApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  GTK_APPLICATION_CLASS (klass)->window_added = wyrm_application_window_added;
  application_class->startup = wyrm_application_startup;
  application_class->activate = wyrm_application_activate;
  application_class->open = wyrm_application_open;
  application_class->handle_local_options = wyrm_application_handle_local_options;
}

static void
wyrm_application_init (WyrmApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_set_application_name ("Wyrm");
  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (application,
                                            _ ("Draw and animate sprites for the Atari 2600."));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
}

WyrmApplication *
wyrm_application_new (void)
{
  return g_object_new (WYRM_TYPE_APPLICATION, "application-id", WYRM_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
