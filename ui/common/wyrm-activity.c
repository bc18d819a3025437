#include "ui/common/wyrm-activity.h"

#include "ui/common/wyrm-accessibility.h"

#include <glib/gi18n.h>

enum { QUIET_MILLISECONDS = 300, TEXT_COLUMNS = 24 };

typedef struct {
  GtkWidget *window;
  WyrmJobKind kind;
  gpointer owner;
  WyrmJob *job;
  char *text;
  bool can_cancel;
  guint timer;          /* until the indicator is shown */
  GtkWidget *indicator; /* owned, or NULL */
} Run;

static AdwHeaderBar *
find_header_bar (GtkWidget *window)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();

  g_ptr_array_add (widgets, window);
  for (guint i = 0; i < widgets->len; i++) {
    if (ADW_IS_HEADER_BAR (widgets->pdata[i]))
      return widgets->pdata[i];
    for (GtkWidget *child = gtk_widget_get_first_child (widgets->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      g_ptr_array_add (widgets, child);
  }
  return NULL;
}

static void
run_free (Run *run)
{
  g_signal_handlers_disconnect_by_data (run->window, run);
  g_clear_handle_id (&run->timer, g_source_remove);
  wyrm_job_drop (run->job);
  if (run->indicator != NULL) {
    GtkWidget *bar = gtk_widget_get_ancestor (run->indicator, ADW_TYPE_HEADER_BAR);

    if (bar != NULL)
      adw_header_bar_remove (ADW_HEADER_BAR (bar), run->indicator);
    g_object_unref (run->indicator);
  }
  g_free (run->text);
  g_free (run);
}

static void
end (gpointer data, gpointer result, const GError *error)
{
  const Run ended = *(Run *) data;

  run_free (data);
  ended.kind.done (ended.owner, result, error);
}

static void
cancel (Run *run)
{
  g_autoptr (GError) error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_CANCELLED, run->text);

  end (run, NULL, error);
}

/* Some work cannot tell how far it is. */
static void
show_progress (gpointer bar, double fraction)
{
  if (fraction > 0)
    gtk_progress_bar_set_fraction (bar, fraction);
  else
    gtk_progress_bar_pulse (bar);
}

static void
show_indicator (gpointer data)
{
  Run *run = data;
  AdwHeaderBar *header = find_header_bar (run->window);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   3, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", run->text, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", TEXT_COLUMNS, NULL);
  GtkWidget *bar = gtk_progress_bar_new ();
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Stop"), "focus-on-click", FALSE,
                                    "visible", run->can_cancel, NULL);

  run->timer = 0;
  run->indicator = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_widget_add_css_class (label, "caption");
  wyrm_set_accessible_name (bar, run->text);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (cancel), run);
  gtk_box_append (GTK_BOX (lines), label);
  gtk_box_append (GTK_BOX (lines), bar);
  gtk_box_append (GTK_BOX (run->indicator), lines);
  gtk_box_append (GTK_BOX (run->indicator), button);
  if (header != NULL)
    adw_header_bar_pack_end (header, run->indicator);
  wyrm_job_watch (run->job, show_progress, bar);
}

static void
start (GtkWidget *widget, const char *text, Run model, gpointer input)
{
  Run *run = g_memdup2 (&model, sizeof model);
  WyrmJobKind kind = run->kind;

  kind.done = end;
  run->window = GTK_WIDGET (gtk_widget_get_root (widget));
  run->text = g_strdup (text);
  run->job = wyrm_job_start (&kind, input, run);
  run->timer = g_timeout_add_once (QUIET_MILLISECONDS, show_indicator, run);
  /* "destroy" would wait for the last reference to the window. */
  g_signal_connect_swapped (run->window, "unrealize", G_CALLBACK (run_free), run);
}

void
wyrm_activity_run (GtkWidget *widget, const char *text, const WyrmJobKind *kind, gpointer input,
                   gpointer owner)
{
  start (widget, text, (Run){ .kind = *kind, .owner = owner, .can_cancel = true }, input);
}

void
wyrm_activity_run_to_end (GtkWidget *widget, const char *text, const WyrmJobKind *kind,
                          gpointer input, gpointer owner)
{
  start (widget, text, (Run){ .kind = *kind, .owner = owner }, input);
}

bool
wyrm_activity_is_busy (GtkWidget *widget)
{
  /* Each run is connected to its window until it ends. */
  return g_signal_handler_find (gtk_widget_get_root (widget), G_SIGNAL_MATCH_FUNC, 0, 0, NULL,
                                run_free, NULL) != 0;
}
