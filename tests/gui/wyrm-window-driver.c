#include "tests/gui/wyrm-window-driver.h"

#include "bench/wyrm-clock.h"
#include "ui/common/wyrm-activity.h"
#include "ui/window/wyrm-open.h"
#include "ui/wyrm-application.h"

#include <glib/gstdio.h>

enum { QUIET_MILLISECONDS = 400, CHOOSER_MILLISECONDS = 300 };

static double last_poll, longest_stall;

static void
measure_stall (void)
{
  longest_stall = MAX (longest_stall, wyrm_cpu_ms () - last_poll);
}

static int
timed_poll (GPollFD *files, guint n_files, int timeout)
{
  measure_stall ();

  const int result = g_poll (files, n_files, timeout);

  last_poll = wyrm_cpu_ms ();
  return result;
}

double
wyrm_driver_take_longest_stall (void)
{
  measure_stall ();

  const double stall = longest_stall;

  longest_stall = 0;
  last_poll = wyrm_cpu_ms ();
  return stall;
}

void
wyrm_driver_start (void)
{
  g_assert_nonnull (g_getenv ("WYRM_TEST_SESSION"));
  g_assert_no_errno (g_chdir (g_get_home_dir ()));
  g_setenv ("GTK_A11Y", "none", TRUE);

  GApplication *application = G_APPLICATION (wyrm_application_new ());

  g_assert_true (g_application_register (application, NULL, NULL));
  g_main_context_set_poll_func (NULL, timed_poll);
}

WyrmWindow *
wyrm_driver_open (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  WyrmWindow *window = wyrm_open_argument (GTK_APPLICATION (g_application_get_default ()), file);

  while (wyrm_activity_is_busy (GTK_WIDGET (window)) || !gtk_window_is_active (GTK_WINDOW (window)))
    wyrm_driver_run (10);
  return window;
}

static void
set_flag (gpointer flag)
{
  *(bool *) flag = true;
}

void
wyrm_driver_run (int milliseconds)
{
  bool ended = false;

  g_timeout_add_once (milliseconds, set_flag, &ended);
  while (!ended)
    g_main_context_iteration (NULL, TRUE);
}

static double
other_threads_ms (void)
{
  return 1e3 * (double) clock () / CLOCKS_PER_SEC - wyrm_cpu_ms ();
}

void
wyrm_driver_run_until_quiet (void)
{
  double before;

  do {
    before = other_threads_ms ();
    wyrm_driver_run (QUIET_MILLISECONDS);
  } while (other_threads_ms () - before > 5);
}

GtkWindow *
wyrm_driver_top_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i - 1);

    if (gtk_widget_get_visible (GTK_WIDGET (window)))
      return window;
  }
  return NULL;
}

GPtrArray *
wyrm_driver_list_widgets (GtkWidget *root)
{
  GPtrArray *widgets = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (widgets, g_object_ref (root));
  for (guint i = 0; i < widgets->len; i++) {
    for (GtkWidget *child = gtk_widget_get_first_child (widgets->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child)) {
      if (gtk_widget_get_mapped (child) && gtk_widget_is_sensitive (child))
        g_ptr_array_add (widgets, g_object_ref (child));
    }
  }
  return widgets;
}

bool
wyrm_driver_is_in_view (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, native, &bounds) &&
         gtk_widget_contains (native, bounds.origin.x, bounds.origin.y);
}

/* The chooser takes a place, and an answer, only after it has looked at the folder. */
void
wyrm_driver_choose_file (GtkWindow *chooser, const char *name)
{
  g_autoptr (GtkWindow) held = g_object_ref (chooser);
  g_autoptr (GFile) folder = g_file_new_for_path (g_get_home_dir ());
  g_autoptr (GFile) file = g_file_get_child (folder, name);

  if (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (held)) == GTK_FILE_CHOOSER_ACTION_SAVE) {
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (held), folder, NULL);
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (held), name);
  } else {
    gtk_file_chooser_set_file (GTK_FILE_CHOOSER (held), file, NULL);
  }
  wyrm_driver_run (CHOOSER_MILLISECONDS);
  gtk_dialog_response (GTK_DIALOG (held), GTK_RESPONSE_ACCEPT);
  wyrm_driver_run (CHOOSER_MILLISECONDS);
}

void
wyrm_driver_xdotool (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *words = g_strdup_vprintf (format, arguments);

  va_end (arguments);

  g_autofree char *line = g_strconcat ("xdotool ", words, NULL);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_autoptr (GSubprocess) process =
      g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);

  g_assert_nonnull (process);
  while (g_subprocess_get_identifier (process) != NULL)
    wyrm_driver_run (5);
}
