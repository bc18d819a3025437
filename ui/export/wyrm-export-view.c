#include "ui/export/wyrm-export-view.h"

#include "app/export/wyrm-export-job.h"

#include <glib/gi18n.h>

enum { MOST_SHOWN = 512 * 1024 }; /* bytes; more would stall the text view */

struct _WyrmExportView {
  AdwBin parent_instance;
  WyrmExportJob *job; /* owned */
  GBytes *text;       /* owned; all of what is shown, or NULL */
  WyrmFormat format;  /* of that text */
  char *refusal;      /* owned, or NULL */
  guint scroll_source;
  bool stale, copy_asked; /* a request is on its way, and Copy waits for it */

  /* Template children. */
  GtkStack *pages;
  GtkTextView *view;
  GtkLabel *size, *command, *warnings;
  GtkWidget *warning_area, *split_offer;
  AdwStatusPage *notice;
};

G_DEFINE_FINAL_TYPE (WyrmExportView, wyrm_export_view, ADW_TYPE_BIN)

/* Replaces the text on either side of the newline above the top line, which thereby stays on top.
 * Returns false, and does nothing, if there is no such newline in the new text. */
static bool
replace_in_place (WyrmExportView *self, const char *text)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  const char *newline = strchr (text, '\n');
  GtkTextIter from, to;
  GdkRectangle visible;

  gtk_text_view_get_visible_rect (self->view, &visible);
  gtk_text_view_get_line_at_y (self->view, &from, visible.y, NULL);

  const int line = gtk_text_iter_get_line (&from);

  for (int i = 1; i < line && newline != NULL; i++)
    newline = strchr (newline + 1, '\n');
  if (line == 0 || newline == NULL)
    return false;

  gtk_text_buffer_get_end_iter (buffer, &to);
  gtk_text_buffer_delete (buffer, &from, &to);
  gtk_text_buffer_insert (buffer, &from, newline + 1, -1);
  gtk_text_buffer_get_start_iter (buffer, &from);
  gtk_text_buffer_get_iter_at_line (buffer, &to, line);
  gtk_text_iter_backward_char (&to);
  gtk_text_buffer_delete (buffer, &from, &to);
  gtk_text_buffer_insert (buffer, &from, text, (int) (newline - text));
  return true;
}

/* This waits until the lines are measured. A scroll that GTK 4.8 has to put off moves the scrollbar
 * in the middle of painting it. */
static gboolean
scroll_to_cursor (gpointer data)
{
  WyrmExportView *self = data;
  GdkRectangle cursor;

  self->scroll_source = 0;
  gtk_text_view_get_cursor_locations (self->view, NULL, &cursor, NULL);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), cursor.y);
  return G_SOURCE_REMOVE;
}

/* Goes to where the first sprite begins, past the colours. */
static void
replace_all (WyrmExportView *self, const char *text)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  const char *sprite = strstr (text, "; wyrm-layout");
  GtkTextIter place;

  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), 0);
  gtk_text_buffer_set_text (buffer, text, -1);
  gtk_text_buffer_get_iter_at_offset (
      buffer, &place, sprite != NULL ? (int) g_utf8_pointer_to_offset (text, sprite) : 0);
  gtk_text_buffer_place_cursor (buffer, &place);
  g_clear_handle_id (&self->scroll_source, g_source_remove);
  self->scroll_source =
      g_idle_add_full (GTK_TEXT_VIEW_PRIORITY_VALIDATE + 1, scroll_to_cursor, self, NULL);
}

static void
show_warnings (WyrmExportView *self, const GPtrArray *warnings)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < warnings->len; i++)
    g_string_append_printf (text, i > 0 ? "\n%s" : "%s", (const char *) warnings->pdata[i]);
  gtk_label_set_text (self->warnings, text->str);
  gtk_widget_set_visible (self->warning_area, warnings->len > 0);
}

static void
show_text (WyrmExportView *self, const WyrmExportOutcome *outcome)
{
  gsize size = 0;
  const char *whole = g_bytes_get_data (outcome->contents, &size);
  g_autofree char *part = g_utf8_make_valid (whole, (gssize) MIN (size, MOST_SHOWN));
  g_autofree char *text =
      g_strconcat (part, size > MOST_SHOWN ? "…\n\n" : NULL,
                   _ ("The view ends here. Copy and Export give the whole text."), NULL);
  const int bytes = outcome->cost.total;
  g_autofree char *cost =
      g_strdup_printf (ngettext ("%'d ROM byte", "%'d ROM bytes", bytes), bytes);

  if (outcome->format != self->format || self->scroll_source != 0 || !replace_in_place (self, text))
    replace_all (self, text);
  show_warnings (self, outcome->warnings);
  gtk_widget_set_visible (self->split_offer, outcome->cost.overflows);
  gtk_label_set_text (self->size, cost);
  gtk_widget_set_visible (GTK_WIDGET (self->size), bytes > 0);
  gtk_stack_set_visible_child_name (self->pages, "text");
  /* Otherwise GTK 4.8 may first measure the new lines while it paints the scrollbar. */
  gtk_widget_queue_resize (GTK_WIDGET (self->view));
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
  g_free (self->refusal);
  self->refusal = outcome->refusal != NULL ? g_strdup (outcome->refusal->message) : NULL;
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

static void
append_argument (GString *command, const char *option, const char *value)
{
  const bool plain = *value != '\0' &&
                     value[strspn (value, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "._-")] == '\0';
  g_autofree char *quoted = g_shell_quote (value);

  g_string_append_printf (command, " %s %s", option, plain ? value : quoted);
}

/* What the document does not hold, as wyrm-cli's options. */
static void
show_command (WyrmExportView *self, const WyrmDocument *document, const WyrmExportOptions *options)
{
  const WyrmSprite *sprite = wyrm_export_sprite (document, options);
  const WyrmClip *clip = wyrm_sprite_find_clip (sprite, options->animation.clip);
  g_autoptr (GString) command = g_string_new ("wyrm-cli export DOC -o OUT");

  append_argument (command, "--format", wyrm_format_info (options->format)->id);
  if (options->tv != document->tv)
    append_argument (command, "--tv", wyrm_tv_info (options->tv)->id);
  if (options->sprite != 0 && document->sprites->len > 1)
    append_argument (command, "--sprite", sprite->name);
  if (clip != NULL)
    append_argument (command, "--clip", clip->name);
  gtk_label_set_text (self->command, command->str);
  gtk_widget_set_visible (GTK_WIDGET (self->command), wyrm_format_has_layout (options->format));
}

void
wyrm_export_view_show (WyrmExportView *self, const WyrmDocument *document,
                       const WyrmExportOptions *options)
{
  show_command (self, document, options);
  self->stale = true;
  wyrm_export_job_request (self->job, document, options);
}

const char *
wyrm_export_view_get_refusal (WyrmExportView *self)
{
  return self->stale ? NULL : self->refusal;
}

static void
wyrm_export_view_dispose (GObject *object)
{
  WyrmExportView *self = WYRM_EXPORT_VIEW (object);

  g_clear_handle_id (&self->scroll_source, g_source_remove);
  g_clear_object (&self->job);
  g_clear_pointer (&self->refusal, g_free);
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
  gtk_widget_class_bind_template_child (widget_class, WyrmExportView, command);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportView, warnings);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportView, warning_area);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportView, split_offer);
  gtk_widget_class_bind_template_child (widget_class, WyrmExportView, notice);
  gtk_widget_class_install_action (widget_class, "export.copy", NULL, copy_action);
}

static void
wyrm_export_view_init (WyrmExportView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* A click asks for a scroll, which GTK 4.8 would put off until it paints unless it has to lay out
   * the view first. See scroll_to_cursor. */
  g_signal_connect_object (gtk_text_view_get_buffer (self->view), "mark-set",
                           G_CALLBACK (gtk_widget_queue_resize), self->view, G_CONNECT_SWAPPED);
  self->format = WYRM_N_FORMATS;
  self->job = wyrm_export_job_new ();
  g_signal_connect_object (self->job, "done", G_CALLBACK (export_done), self, G_CONNECT_SWAPPED);
}
