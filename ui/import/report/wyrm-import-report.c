#include "ui/import/report/wyrm-import-report.h"

#include "ui/common/wyrm-dialogs.h"
#include "ui/window/wyrm-open.h"

#include <glib/gi18n.h>

struct _WyrmImportReport {
  GtkBox parent_instance;

  /* Template children. */
  GtkLabel *summary, *notes;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (WyrmImportReport, wyrm_import_report, GTK_TYPE_BOX)

WyrmForm *
wyrm_import_form_new (WyrmWindow *window, const char *title, GtkWidget *view,
                      WyrmFormAccepted accepted)
{
  WyrmForm *form = wyrm_form_new (GTK_WIDGET (window), title, _ ("_Import"), accepted, view);

  gtk_window_set_default_size (GTK_WINDOW (form), 1010, 640);
  wyrm_form_set_picture (form, view);
  wyrm_form_set_ready (form, FALSE);
  return form;
}

void
wyrm_import_form_add_kind (WyrmForm *form)
{
  const char *names[1 + WYRM_N_KINDS + 1] = { _ ("Automatic") };

  for (WyrmKind kind = 0; kind < WYRM_N_KINDS; kind++)
    names[1 + kind] = _ (wyrm_kinds[kind].name);
  wyrm_form_add_choice (form, "kind", _ ("Kind"), 0, names);
}

WyrmImportTarget
wyrm_import_form_get_target (WyrmForm *form)
{
  const int chosen = wyrm_form_get_int (form, "kind");

  return (WyrmImportTarget){ .has_kind = chosen > 0, .kind = MAX (chosen - 1, 0) };
}

gboolean
wyrm_import_deliver (WyrmWindow *window, const WyrmImport *import)
{
  g_autoptr (GError) error = NULL;

  if (!wyrm_open_import (window, import, &error))
    wyrm_dialog_error (GTK_WIDGET (window), _ ("Could Not Import"), error->message, NULL);
  return error == NULL;
}

void
wyrm_import_report_show (WyrmImportReport *self, WyrmReportState state, const char *summary,
                         const GPtrArray *notes)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; notes != NULL && i < notes->len; i++)
    g_string_append_printf (lines, i > 0 ? "\n• %s" : "• %s", (char *) notes->pdata[i]);
  gtk_label_set_text (self->notes, lines->str);
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->summary),
      (const char *[]){ state == WYRM_REPORT_FAULT ? "error" : "heading", NULL });
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), state == WYRM_REPORT_BUSY);
}

void
wyrm_import_report_set_progress (gpointer self, double fraction)
{
  gtk_progress_bar_set_fraction (WYRM_IMPORT_REPORT (self)->progress, fraction);
}

static void
wyrm_import_report_class_init (WyrmImportReportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/wyrm/Wyrm/import/report/wyrm-import-report.ui");
  gtk_widget_class_bind_template_child (widget_class, WyrmImportReport, summary);
  gtk_widget_class_bind_template_child (widget_class, WyrmImportReport, notes);
  gtk_widget_class_bind_template_child (widget_class, WyrmImportReport, progress);
}

static void
wyrm_import_report_init (WyrmImportReport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
