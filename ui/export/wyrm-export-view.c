#include "ui/export/wyrm-export-view.h"

#include "app/preview/wyrm-trial-export.h"

#include <glib/gi18n.h>

enum { MOST_SHOWN = 512 * 1024 }; /* bytes; more would stall the text view */

struct _WyrmExportView {
  AdwBin parent_instance;
  WyrmTrialExport *trial; /* owned */
  GBytes *text;           /* owned; all of what is shown, or NULL */
  WyrmFormat format;      /* of that text */
  bool stale, copy_asked; /* a request is on its way, and Copy waits for it */

  /* Template children. */
  GtkStack *pages;
  GtkTextView *view;
  GtkLabel *size;
  AdwStatusPage *notice;
};

G_DEFINE_FINAL_TYPE (WyrmExportView, wyrm_export_view, ADW_TYPE_BIN)

/* The line to have at the top: the same one as before, or in a new format the first sprite's. */
static int
top_line (WyrmExportView *self, const char *text, WyrmFormat format)
{
  const char *sprite = strstr (text, "; wyrm-layout");
  GdkRectangle visible;
  GtkTextIter top;
  int line = 0;

  if (format == self->format) {
    gtk_text_view_get_visible_rect (self->view, &visible);
    gtk_text_view_get_line_at_y (self->view, &top, visible.y + 1, NULL);
    return gtk_text_iter_get_line (&top);
  }
  for (; sprite != NULL && text < sprite; text++)
    line += *text == '\n';
  return line;
}

static void
show_text (WyrmExportView *self, const WyrmExportOutcome *outcome)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  gsize size = 0;
  const char *whole = g_bytes_get_data (outcome->contents, &size);
  g_autofree char *text = g_utf8_make_valid (whole, (gssize) MIN (size, MOST_SHOWN));
  const int line = top_line (self, text, outcome->format);
  const int bytes = outcome->cost.total;
  g_autofree char *cost =
      g_strdup_printf (ngettext ("%'d ROM byte", "%'d ROM bytes", bytes), bytes);
  GtkTextIter place;

  gtk_text_buffer_set_text (buffer, text, -1);
  gtk_text_buffer_get_end_iter (buffer, &place);
  if (size > MOST_SHOWN)
    gtk_text_buffer_insert (buffer, &place, _ ("…\n\nCopy and Export take the rest too."), -1);
  gtk_text_buffer_get_iter_at_line (buffer, &place, line);
  gtk_text_buffer_place_cursor (buffer, &place);
  gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (buffer), 0, TRUE, 1, 0);
  gtk_label_set_text (self->size, bytes > 0 ? cost : "");
  gtk_stack_set_visible_child_name (self->pages, "text");
  self->text = g_bytes_ref (outcome->contents);
  self->format = outcome->format;
}

static void
show_notice (WyrmExportView *self, const char *icon, const char *title, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  g_object_set (self->notice, "icon-name", icon, "title", title, "description", markup, NULL);
  gtk_stack_set_visible_child_name (self->pages, "notice");
}

static void
copy_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  WyrmExportView *self = WYRM_EXPORT_VIEW (widget);

  self->copy_asked = self->stale;
  if (!self->stale && self->text != NULL) {
    g_autofree char *text =
        g_strndup (g_bytes_get_data (self->text, NULL), g_bytes_get_size (self->text));

    gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
    adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (adw_bin_get_child (ADW_BIN (self))),
                                 adw_toast_new (_ ("Copied")));
  }
}

static void
export_done (WyrmExportView *self, const WyrmExportOutcome *outcome)
{
  g_clear_pointer (&self->text, g_bytes_unref);
  self->stale = false;
  if (outcome->refusal != NULL)
    show_notice (self, "dialog-warning-symbolic", _ ("Cannot Export This Way"),
                 outcome->refusal->message);
  else if (wyrm_format_info (outcome->format)->is_text)
    show_text (self, outcome);
  else
    show_notice (self, "document-save-symbolic", _ ("Ready to Export"),
                 _ ("This format has no text to show."));
  if (self->copy_asked)
    copy_action (GTK_WIDGET (self), NULL, NULL);
}

void
wyrm_export_view_show (WyrmExportView *self, const WyrmDocument *document,
                       const WyrmExportOptions *options)
{
  self->stale = true;
  wyrm_trial_export_request (self->trial, document, options);
}

static void
wyrm_export_view_dispose (GObject *object)
{
  WyrmExportView *self = WYRM_EXPORT_VIEW (object);

  g_clear_object (&self->trial);
  g_clear_pointer (&self->text, g_bytes_unref);

  G_OBJECT_CLASS (wyrm_export_view_parent_class)->dispose (object);
}

static void
wyrm_export_view_class_init (WyrmExportViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wyrm_export_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wyrm/Wyrm/export/wyrm-export-view.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmExportView, pages);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportView, view);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportView, size);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportView, notice);
  gtk_widget_class_install_action (widget_class, "export.copy", NULL, copy_action);
}

static void
wyrm_export_view_init (WyrmExportView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->format = WYRM_N_FORMATS;
  self->trial = wyrm_trial_export_new ();
  g_signal_connect_object (self->trial, "done", G_CALLBACK (export_done), self, G_CONNECT_SWAPPED);
}
