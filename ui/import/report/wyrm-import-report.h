/* What both import dialogs have in common: their form, and the words under the result's picture. */
#pragma once

#include "import/wyrm-import.h"
#include "ui/common/wyrm-form.h"
#include "ui/window/wyrm-window.h"

#define WYRM_TYPE_IMPORT_REPORT (wyrm_import_report_get_type ())
G_DECLARE_FINAL_TYPE (WyrmImportReport, wyrm_import_report, WYRM, IMPORT_REPORT, GtkBox)

/* A form whose button is Import, with view beside its fields. It is not yet shown. */
WyrmForm *wyrm_import_form_new (WyrmWindow *window, const char *title, GtkWidget *view,
                                WyrmFormAccepted accepted);

/* Adds the field "kind", and reads it. */
void wyrm_import_form_add_kind (WyrmForm *form);
WyrmImportTarget wyrm_import_form_get_target (WyrmForm *form);

/* Hands an import to the window, or tells the user why it cannot have it. */
gboolean wyrm_import_deliver (WyrmWindow *window, const WyrmImport *import);

typedef enum { WYRM_REPORT_BUSY, WYRM_REPORT_PLAIN, WYRM_REPORT_FAULT } WyrmReportState;

/* notes may be NULL. */
void wyrm_import_report_show (WyrmImportReport *self, WyrmReportState state, const char *summary,
                              const GPtrArray *notes);

/* A WyrmJobWatcher. */
void wyrm_import_report_set_progress (gpointer self, double fraction);
