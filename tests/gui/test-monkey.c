/* A seeded monkey works the real window. Nothing may crash, warn or outgrow the screen, and the
 * document that is saved at the end passes wyrm-cli check.
 *
 * For a long run: session.py test-monkey --steps 5000 --monkey-seed 7. The seed fixes the choices,
 * but jobs and the window manager keep their own time, so two runs can part ways.
 */
#include "export/wyrm-export.h"
#include "model/wyrm-file.h"
#include "model/wyrm-io.h"
#include "tests/gui/wyrm-monkey.h"
#include "tests/gui/wyrm-window-driver.h"
#include "tests/support/wyrm-random.h"
#include "ui/common/wyrm-activity.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/common/wyrm-menus.h"

#include <glib/gstdio.h>

enum {
  SCREEN_WIDTH = 1280,
  SCREEN_HEIGHT = 720,
  STEP_MILLISECONDS = 20,
  LONG_NAME = 3000,
  SLOW_MILLISECONDS = 50
};

static int n_steps = 150, seed = 1;
static char *document_path;

/* GTK 4.8 logs the first when a popover opens or closes while a pointer button is down. A window
 * with nothing but two labels and a GtkMenuButton does it too. The second comes now and then while
 * its file chooser opens. */
static bool
is_gtks_own (const char *message)
{
  return g_str_has_prefix (message, "Broken accounting of active state") ||
         (g_str_has_prefix (message, "Trying to snapshot GtkButton") &&
          GTK_IS_FILE_CHOOSER (wyrm_driver_top_window ()));
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++) {
    if (g_str_equal (fields[i].key, "MESSAGE") && is_gtks_own (fields[i].value)) {
      g_test_message ("%s", (const char *) fields[i].value);
      return G_LOG_WRITER_HANDLED;
    }
  }
  return g_log_writer_default (level, fields, n_fields, data);
}

static void
write_input (const WyrmDocument *document, const char *path, WyrmFormat format)
{
  g_autoptr (GBytes) contents =
      wyrm_export (document, &(WyrmExportOptions){ .format = format }, NULL);

  g_assert_true (wyrm_io_write (path, contents, NULL));
}

/* Files to import, and a Stella that ends at once. */
static void
prepare_folder (void)
{
  g_autoptr (WyrmDocument) dolphin = wyrm_example_document ("dolphin");
  g_autofree char *path = g_strconcat (g_get_home_dir (), ":", g_getenv ("PATH"), NULL);
  g_autofree char *stella = g_build_filename (g_get_home_dir (), "stella", NULL);

  g_assert_no_errno (g_chdir (g_get_home_dir ()));
  write_input (dolphin, "in.png", WYRM_FORMAT_PNG);
  write_input (dolphin, "in.asm", WYRM_FORMAT_DASM);
  write_input (dolphin, "in.bin", WYRM_FORMAT_ROM);
  g_assert_true (
      g_file_set_contents_full (stella, "#!/bin/sh\n", -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL));
  g_setenv ("PATH", path, TRUE);
}

static GtkWidget *
widest_child (GtkWidget *widget)
{
  GtkWidget *widest = NULL;
  int most = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    int least;

    gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    widest = least > most ? child : widest;
    most = MAX (least, most);
  }
  return widest;
}

static char *
describe_widest (GtkWidget *widget)
{
  GString *text = g_string_new (NULL);

  for (; widget != NULL; widget = widest_child (widget))
    g_string_append_printf (text, " %s (%d)", G_OBJECT_TYPE_NAME (widget),
                            gtk_widget_get_width (widget));
  return g_string_free (text, FALSE);
}

static void
assert_windows_fit (const char *cause)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *item = windows; item != NULL; item = item->next) {
    g_autoptr (GPtrArray) widgets = wyrm_driver_list_widgets (item->data);

    for (guint i = 0; i < widgets->len; i++) {
      GtkWidget *widget = widgets->pdata[i];

      if (GTK_IS_NATIVE (widget) && gtk_widget_get_width (widget) > SCREEN_WIDTH) {
        g_autofree char *widest = describe_widest (widget);

        g_test_message ("too wide after %s: %s", cause, widest);
        g_test_fail ();
      }
    }
  }
}

/* Dismisses every dialog, and discards every other document. */
static void
close_all_but (WyrmWindow *kept)
{
  for (GtkWindow *top; (top = wyrm_driver_top_window ()) != GTK_WINDOW (kept);) {
    if (WYRM_IS_WINDOW (top))
      wyrm_editor_mark_saved (wyrm_window_get_editor (WYRM_WINDOW (top)), TRUE);
    gtk_window_close (top);
    wyrm_driver_run (STEP_MILLISECONDS);
  }
}

static gboolean
refuse_to_close (GtkWindow *window)
{
  return GDK_EVENT_STOP;
}

static void
save_and_check (WyrmWindow *window)
{
  WyrmDocumentFile *file = wyrm_window_get_file (window);
  g_autofree char *cli = g_test_build_filename (G_TEST_BUILT, "src", "cli", "wyrm-cli", NULL);
  int status;

  close_all_but (window);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.save", NULL);
  wyrm_driver_run_until_quiet ();
  while (wyrm_activity_is_busy (GTK_WIDGET (window)))
    wyrm_driver_run (STEP_MILLISECONDS);
  g_assert_cmpint (wyrm_document_file_get_disk_state (file), ==, WYRM_DISK_SAME);
  g_assert_false (wyrm_document_file_is_unsaved (file));

  char *path = wyrm_document_file_get_origin (file)->path;
  g_autoptr (WyrmDocument) saved = wyrm_document_load (path, NULL);

  g_assert_true (
      wyrm_document_equal (saved, wyrm_editor_get_document (wyrm_window_get_editor (window))));
  g_assert_true (g_spawn_sync (NULL, (char *[]){ cli, "check", path, NULL }, NULL,
                               G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static WyrmWindow *
open_and_keep (const WyrmDocument *document, const char *name)
{
  g_assert_true (wyrm_document_save (document, name, NULL));

  WyrmWindow *window = wyrm_driver_open (name);

  g_signal_connect (window, "close-request", G_CALLBACK (refuse_to_close), NULL);
  return window;
}

static void
test_monkey (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (WyrmDocument) document = document_path != NULL
                                          ? wyrm_document_load (document_path, NULL)
                                          : wyrm_example_document (seed % 2 ? "dolphin" : "swarm");
  WyrmWindow *window = open_and_keep (document, "monkey.wyrm");

  for (int step = 0; step < n_steps; step++) {
    wyrm_driver_take_longest_stall ();

    g_autofree char *done = wyrm_monkey_step (random);

    wyrm_driver_run (STEP_MILLISECONDS);

    const double stall = wyrm_driver_take_longest_stall ();

    if (stall > SLOW_MILLISECONDS)
      g_test_message ("stalled for %.0f ms: %s", stall, done);
    assert_windows_fit (done);
    if (step % 40 == 0)
      close_all_but (window);
  }
  save_and_check (window);
  close_all_but (window);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
lengthen (char **name, guint number)
{
  g_free (*name);
  *name = g_strnfill (LONG_NAME + number, 'W');
}

static WyrmDocument *
document_with_long_names (void)
{
  WyrmDocument *document = wyrm_example_document ("swarm");

  for (guint i = 0; i < document->swatches->len; i++)
    lengthen (&wyrm_document_swatch (document, i)->name, i);
  for (guint i = 0; i < document->scenes->len; i++)
    lengthen (&wyrm_document_scene (document, i)->name, i);
  for (guint i = 0; i < document->sprites->len; i++) {
    WyrmSprite *sprite = wyrm_document_sprite (document, i);

    lengthen (&sprite->name, i);
    wyrm_clip_add_step (wyrm_sprite_add_clip (sprite, ""), wyrm_sprite_frame (sprite, 0)->id, 1);
    for (guint j = 0; j < sprite->clips->len; j++)
      lengthen (&wyrm_sprite_clip (sprite, j)->name, j);
  }
  return document;
}

static void
close_popovers (GtkWidget *root)
{
  g_autoptr (GPtrArray) widgets = wyrm_driver_list_widgets (root);

  for (guint i = 0; i < widgets->len; i++) {
    if (GTK_IS_POPOVER (widgets->pdata[i]))
      gtk_popover_popdown (widgets->pdata[i]);
  }
}

static void
assert_lists_fit (GtkWindow *dialog, const char *cause)
{
  g_autoptr (GPtrArray) widgets = wyrm_driver_list_widgets (GTK_WIDGET (dialog));

  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];

    if ((GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget)) &&
        wyrm_driver_is_in_view (widget)) {
      gtk_widget_activate (widget);
      wyrm_driver_run (2 * STEP_MILLISECONDS);
      assert_windows_fit (cause);
      close_popovers (widget);
    }
  }
}

static void
assert_message_fits (WyrmWindow *window, const char *name)
{
  g_autofree char *message = g_strdup_printf ("%s: sprite “%s”: the cause", name, name);
  g_autofree char *shortened = wyrm_dialog_shorten (message);

  g_assert_true (g_str_has_suffix (shortened, "WW”: the cause"));
  wyrm_dialog_error (GTK_WIDGET (window), "Failure", message, NULL);
  wyrm_driver_run (3 * STEP_MILLISECONDS);
  assert_windows_fit ("a message");
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (wyrm_driver_top_window ())), <,
                   SCREEN_HEIGHT);
  close_all_but (window);
}

/* An ellipsis in a menu marks a command that opens a dialog. */
static void
test_long_names (void)
{
  g_autoptr (WyrmDocument) document = document_with_long_names ();
  WyrmWindow *window = open_and_keep (document, "long-names.wyrm");
  WyrmEditor *editor = wyrm_window_get_editor (window);
  const GPtrArray *items = wyrm_menus_list_items ();
  int n_dialogs = 0;

  for (guint i = 0; i < items->len; i++) {
    const WyrmMenuItem *item = items->pdata[i];
    WyrmCursor cursor = *wyrm_editor_get_cursor (editor);

    if (!g_str_has_suffix (item->title, "…"))
      continue;
    cursor.scene = strstr (item->group, "Scene") ? wyrm_document_scene (document, 0)->id : 0;
    wyrm_editor_set_cursor (editor, cursor);
    gtk_widget_activate_action_variant (GTK_WIDGET (window), item->action, item->target);
    wyrm_driver_run (3 * STEP_MILLISECONDS);
    n_dialogs += wyrm_driver_top_window () != GTK_WINDOW (window);
    assert_windows_fit (item->title);
    if (!GTK_IS_FILE_CHOOSER (wyrm_driver_top_window ()) &&
        !WYRM_IS_WINDOW (wyrm_driver_top_window ()))
      assert_lists_fit (wyrm_driver_top_window (), item->title);
    close_all_but (window);
  }
  assert_message_fits (window, wyrm_document_sprite (document, 0)->name);
  g_assert_cmpint (n_dialogs, >, 10);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  const GOptionEntry options[] = {
    { "steps", 0, 0, G_OPTION_ARG_INT, &n_steps, "How many things the monkey does", "N" },
    { "monkey-seed", 0, 0, G_OPTION_ARG_INT, &seed, "Which things", "N" },
    { "document", 0, 0, G_OPTION_ARG_FILENAME, &document_path, "Start from a copy of it", "PATH" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_test_init (&argc, &argv, NULL);
  g_option_context_add_main_entries (context, options, NULL);
  g_assert_true (g_option_context_parse (context, &argc, &argv, NULL));
  g_log_set_writer_func (write_log, NULL, NULL);
  g_assert_nonnull (g_getenv ("WYRM_TEST_SESSION"));
  prepare_folder ();
  wyrm_driver_start ();
  g_test_add_func ("/window/long-names", test_long_names);
  g_test_add_func ("/window/monkey", test_monkey);
  return g_test_run ();
}
