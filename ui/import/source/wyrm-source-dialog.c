#include "ui/import/source/wyrm-source-dialog.h"

#include "app/game/source/wyrm-game-text.h"
#include "app/wyrm-job.h"
#include "ui/common/wyrm-activity.h"
#include "ui/common/wyrm-dialogs.h"
#include "ui/game/wyrm-game-open.h"
#include "ui/import/report/wyrm-import-report.h"
#include "ui/import/source/wyrm-table-form.h"
#include "ui/import/source/wyrm-table-list.h"

#include <glib/gi18n.h>

enum { RESULT_ZOOM = 4 };

struct _WyrmSourceDialog {
  GtkBox parent_instance;
  WyrmWindow *window; /* these two last as long as it is shown */
  WyrmForm *dialog;
  WyrmTableLook look;

  /* Owned, or NULL. */
  char *path;
  GBytes *contents;
  WyrmJob *reading, *importing;
  WyrmSource *source;
  WyrmImport *import;
  WyrmTableForm *form;

  /* Template children. */
  WyrmImportReport *report;
  WyrmTableList *list;
  GtkToggleButton *bottom_first, *top_first;
  GtkDrawingArea *bottom_picture, *top_picture, *result;
  GtkLabel *current;
  GtkEditable *definitions;
  GtkWidget *open_game;
};

G_DEFINE_FINAL_TYPE (WyrmSourceDialog, wyrm_source_dialog, GTK_TYPE_BOX)

typedef struct {
  char *path;
  GBytes *contents;
  GStrv definitions;
} Request;

static gpointer
read_source (gpointer data, WyrmProgress *progress, GError **error)
{
  const Request *request = data;
  const WyrmSourceOptions options = { request->path != NULL ? wyrm_fetch_file : NULL,
                                      (const char **) request->definitions, progress, NULL };

  return wyrm_source_read (request->contents, request->path != NULL ? request->path : _ ("pasted"),
                           &options, error);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  g_free (request->path);
  g_bytes_unref (request->contents);
  g_strfreev (request->definitions);
  g_free (request);
}

static void
draw_order (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  WyrmSourceDialog *self = data;
  const WyrmTableItem *item = wyrm_table_list_get_current (self->list);
  WyrmTableLook look = self->look;

  look.settings.order = area == self->top_picture ? WYRM_ORDER_TOP_FIRST : WYRM_ORDER_BOTTOM_FIRST;
  if (item != NULL)
    wyrm_table_item_draw (item, &look, cr, width, height);
}

static void
draw_result (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const WyrmSourceDialog *self = data;

  if (self->import != NULL)
    wyrm_draw_frames (self->import->document, &self->look.palette, RESULT_ZOOM, cr, width, height);
}

static void
show_current (WyrmSourceDialog *self)
{
  WyrmTableItem *item = wyrm_table_list_get_current (self->list);
  const WyrmSourceTable *table = item != NULL ? wyrm_table_item_table (item) : NULL;
  const WyrmRowOrder order = self->look.settings.order != WYRM_ORDER_UNKNOWN || table == NULL
                                 ? self->look.settings.order
                                 : table->order;
  const bool faulty = table != NULL && table->fault != NULL;
  const bool has_order = table != NULL && table->sprite == NULL;
  g_autofree char *file = table != NULL ? g_path_get_basename (table->file) : NULL;
  g_autofree char *place =
      table != NULL ? g_strdup_printf ("%s · %s:%d", table->name, file, table->line) : NULL;

  gtk_label_set_text (self->current, faulty ? table->fault : place != NULL ? place : "");
  gtk_widget_set_css_classes (GTK_WIDGET (self->current),
                              (const char *[]){ faulty ? "error" : "dim-label", NULL });
  gtk_toggle_button_set_active (
      order == WYRM_ORDER_TOP_FIRST ? self->top_first : self->bottom_first, TRUE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->bottom_first), has_order);
  gtk_widget_set_sensitive (GTK_WIDGET (self->top_first), has_order);
  gtk_widget_queue_draw (GTK_WIDGET (self->bottom_picture));
  gtk_widget_queue_draw (GTK_WIDGET (self->top_picture));
  wyrm_table_form_set_item (self->form, item);
}

/* With no import, the text says why there is none. */
static void
show_result (WyrmSourceDialog *self, const char *text, WyrmReportState state)
{
  const GPtrArray *notes = self->import   ? self->import->notes
                           : self->source ? self->source->notes
                                          : NULL;

  wyrm_import_report_show (self->report, state, text, notes);
  wyrm_form_set_ready (self->dialog, self->import != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->result));
}

typedef struct {
  WyrmTableImportOptions settings;
  WyrmSource *source;
  GArray *picks;
} Choice;

static Choice *
read_choice (WyrmSourceDialog *self)
{
  wyrm_table_form_read (self->form, &self->look.settings);

  const Choice choice = { self->look.settings, wyrm_source_ref (self->source),
                          wyrm_table_list_dup_picks (self->list) };

  return g_memdup2 (&choice, sizeof choice);
}

static void
free_choice (gpointer data)
{
  Choice *choice = data;

  wyrm_source_unref (choice->source);
  g_array_unref (choice->picks);
  g_free (choice);
}

static gpointer
import_choice (gpointer data, WyrmProgress *progress, GError **error)
{
  const Choice *choice = data;
  WyrmImport *import = wyrm_import_tables (&choice->settings, choice->source, choice->picks, error);

  if (import != NULL)
    wyrm_source_name_invalid (choice->source, import->notes);
  return import;
}

static void
show_import (gpointer owner, gpointer import, const GError *error)
{
  WyrmSourceDialog *self = owner;
  g_autofree char *summary = import != NULL ? wyrm_table_import_summary (import) : NULL;

  g_clear_pointer (&self->import, wyrm_import_free);
  self->import = import;
  show_result (self,
               summary ? summary
               : error ? error->message
                       : _ ("Tick the tables to import"),
               error != NULL ? WYRM_REPORT_FAULT : WYRM_REPORT_PLAIN);
}

/* The last result stays on show until the next arrives. */
static void
refresh (WyrmSourceDialog *self)
{
  static const WyrmJobKind kind = { import_choice, show_import, free_choice,
                                    (GDestroyNotify) wyrm_import_free };

  if (self->source == NULL)
    return;

  Choice *choice = read_choice (self);

  wyrm_table_list_set_look (self->list, &self->look);
  show_current (self);
  g_clear_pointer (&self->importing, wyrm_job_drop);
  if (choice->picks->len > 0) {
    self->importing = wyrm_job_start (&kind, choice, self);
  } else {
    free_choice (choice);
    show_import (self, NULL, NULL);
  }
}

static void
order_clicked (WyrmSourceDialog *self, GtkToggleButton *button)
{
  self->look.settings.order =
      button == self->top_first ? WYRM_ORDER_TOP_FIRST : WYRM_ORDER_BOTTOM_FIRST;
  refresh (self);
}

static void
source_read (gpointer owner, gpointer source, const GError *error)
{
  WyrmSourceDialog *self = owner;

  if (source == NULL && self->source == NULL) {
    wyrm_dialog_error (GTK_WIDGET (self->window), _ ("Could Not Import"), error->message, NULL);
    gtk_window_destroy (GTK_WINDOW (self->dialog));
  } else if (source == NULL) {
    show_result (self, error->message, WYRM_REPORT_FAULT);
  } else {
    g_clear_pointer (&self->source, wyrm_source_unref);
    self->source = source;
    wyrm_table_list_set_source (self->list, source);
    gtk_widget_set_visible (
        self->open_game, self->path != NULL && self->source->exported == NULL &&
                             (self->source->is_game ||
                              (!self->source->is_c && wyrm_game_is_other_language (self->path))));
    gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self->dialog)));
  }
}

static void
start_reading (WyrmSourceDialog *self)
{
  static const WyrmJobKind kind = { read_source, source_read, free_request,
                                    (GDestroyNotify) wyrm_source_unref };

  if (self->form == NULL)
    return;

  const Request request = { g_strdup (self->path), g_bytes_ref (self->contents),
                            g_strsplit_set (gtk_editable_get_text (self->definitions), " ,", -1) };

  g_clear_pointer (&self->reading, wyrm_job_drop);
  g_clear_pointer (&self->importing, wyrm_job_drop);
  g_clear_pointer (&self->import, wyrm_import_free);
  show_result (self, _ ("Reading…"), WYRM_REPORT_BUSY);
  self->reading = wyrm_job_start (&kind, g_memdup2 (&request, sizeof request), self);
  wyrm_job_watch (self->reading, wyrm_import_report_set_progress, self->report);
}

static void
deliver (gpointer window, gpointer result, const GError *error)
{
  g_autoptr (WyrmImport) import = result;

  if (import != NULL)
    wyrm_import_deliver (window, import);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    wyrm_dialog_error (window, _ ("Could Not Import"), error->message, NULL);
}

/* It imports again, since the result on show may be older than the form. */
static void
accepted (gpointer owner, WyrmForm *form)
{
  static const WyrmJobKind kind = { import_choice, deliver, free_choice,
                                    (GDestroyNotify) wyrm_import_free };
  WyrmSourceDialog *self = owner;

  wyrm_activity_run (GTK_WIDGET (self->window), _ ("Importing the tables"), &kind,
                     read_choice (self), self->window);
}

static void
open_as_game (WyrmSourceDialog *self)
{
  WyrmWindow *window = self->window;
  g_autofree char *path = g_strdup (self->path);

  gtk_window_destroy (GTK_WINDOW (self->dialog));
  wyrm_game_open_file (window, path);
}

/* Reading must stop as soon as it is closed, whoever still holds it. */
static void
wyrm_source_dialog_unrealize (GtkWidget *widget)
{
  WyrmSourceDialog *self = WYRM_SOURCE_DIALOG (widget);

  g_signal_handlers_disconnect_by_data (self->list, self);
  g_clear_object (&self->form);
  g_clear_pointer (&self->reading, wyrm_job_drop);
  g_clear_pointer (&self->importing, wyrm_job_drop);
  g_clear_pointer (&self->source, wyrm_source_unref);
  g_clear_pointer (&self->import, wyrm_import_free);
  g_clear_pointer (&self->contents, g_bytes_unref);
  g_clear_pointer (&self->path, g_free);

  GTK_WIDGET_CLASS (wyrm_source_dialog_parent_class)->unrealize (widget);
}

static void
wyrm_source_dialog_class_init (WyrmSourceDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unrealize = wyrm_source_dialog_unrealize;

  g_type_ensure (WYRM_TYPE_TABLE_LIST);
  g_type_ensure (WYRM_TYPE_IMPORT_REPORT);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/wyrm/Wyrm/import/source/wyrm-source-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmSourceDialog, report);
  gtk_widget_class_bind_template_child (widget_class, WyrmSourceDialog, list);
  gtk_widget_class_bind_template_child (widget_class, WyrmSourceDialog, bottom_first);
  gtk_widget_class_bind_template_child (widget_class, WyrmSourceDialog, top_first);
  gtk_widget_class_bind_template_child (widget_class, WyrmSourceDialog, bottom_picture);
  gtk_widget_class_bind_template_child (widget_class, WyrmSourceDialog, top_picture);
  gtk_widget_class_bind_template_child (widget_class, WyrmSourceDialog, result);
  gtk_widget_class_bind_template_child (widget_class, WyrmSourceDialog, current);
  gtk_widget_class_bind_template_child (widget_class, WyrmSourceDialog, definitions);
  gtk_widget_class_bind_template_child (widget_class, WyrmSourceDialog, open_game);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, show_current);
  gtk_widget_class_bind_template_callback (widget_class, open_as_game);
  gtk_widget_class_bind_template_callback (widget_class, order_clicked);
  gtk_widget_class_bind_template_callback (widget_class, start_reading);
}

static void
wyrm_source_dialog_init (WyrmSourceDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->bottom_picture, draw_order, self, NULL);
  gtk_drawing_area_set_draw_func (self->top_picture, draw_order, self, NULL);
  gtk_drawing_area_set_draw_func (self->result, draw_result, self, NULL);
}

static void
add_form (GtkWidget *widget)
{
  WyrmSourceDialog *self = WYRM_SOURCE_DIALOG (widget);

  self->form = wyrm_table_form_new (self->dialog);
  g_signal_connect_swapped (self->form, "changed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (self->form, "pair-all", G_CALLBACK (wyrm_table_list_pair_all),
                            self->list);
  start_reading (self);
}

void
wyrm_source_dialog_show (WyrmWindow *window, const char *path, GBytes *contents)
{
  WyrmSourceDialog *self = g_object_new (WYRM_TYPE_SOURCE_DIALOG, NULL);

  self->window = window;
  self->path = g_strdup (path);
  self->contents = g_bytes_ref (contents);
  self->look.palette = *wyrm_editor_get_palette (wyrm_window_get_editor (window));
  self->dialog = wyrm_import_form_new (window, _ ("Import Tables"), GTK_WIDGET (self), accepted);
  wyrm_dialog_add_rest_later (GTK_WIDGET (self), add_form);
  gtk_window_present (GTK_WINDOW (self->dialog));
}
