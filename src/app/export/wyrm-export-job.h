/* Exports a snapshot of a document on another thread, to show what an export would give.
 *
 * The signal "done" (WyrmExportJob *, const WyrmExportOutcome *) answers the latest request.
 * Requests that are overtaken get no answer.
 */
#pragma once

#include "export/include/wyrm-include.h"
#include "export/wyrm-export.h"

#include <gio/gio.h>

#define WYRM_TYPE_EXPORT_JOB (wyrm_export_job_get_type ())
G_DECLARE_FINAL_TYPE (WyrmExportJob, wyrm_export_job, WYRM, EXPORT_JOB, GObject)

typedef struct {
  WyrmFormat format;
  GBytes *contents; /* or else a refusal */
  GError *refusal;
  GPtrArray *warnings; /* of strings */
  WyrmCost cost;       /* of tables for dasm or ca65; otherwise 0 */
} WyrmExportOutcome;

WyrmExportJob *wyrm_export_job_new (void);

/* Pictures get the default palette. */
void wyrm_export_job_request (WyrmExportJob *self, const WyrmDocument *document,
                              const WyrmExportOptions *options);
