/* Exports a snapshot of a document on another thread, to show what an export would give.
 *
 * The signal "done" (WyrmTrialExport *, const WyrmExportOutcome *) answers the latest request.
 * Requests that are overtaken get no answer.
 */
#pragma once

#include "export/include/wyrm-include.h"

#include <gio/gio.h>

#define WYRM_TYPE_TRIAL_EXPORT (wyrm_trial_export_get_type ())
G_DECLARE_FINAL_TYPE (WyrmTrialExport, wyrm_trial_export, WYRM, TRIAL_EXPORT, GObject)

typedef struct {
  WyrmFormat format;
  GBytes *contents; /* or else a refusal */
  GError *refusal;
  WyrmCost cost; /* of tables for dasm or ca65; otherwise 0 */
} WyrmExportOutcome;

WyrmTrialExport *wyrm_trial_export_new (void);

/* Pictures get the default palette. */
void wyrm_trial_export_request (WyrmTrialExport *self, const WyrmDocument *document,
                                const WyrmExportOptions *options);
