/* A live view of what an export gives: its text and size, with Copy, or why it is refused. */
#pragma once

#include "export/wyrm-export.h"

#include <adwaita.h>

#define WYRM_TYPE_EXPORT_VIEW (wyrm_export_view_get_type ())
G_DECLARE_FINAL_TYPE (WyrmExportView, wyrm_export_view, WYRM, EXPORT_VIEW, AdwBin)

/* Returns at once. The view keeps nothing of the document. */
void wyrm_export_view_show (WyrmExportView *self, const WyrmDocument *document,
                            const WyrmExportOptions *options);

/* Why what was last shown cannot be exported, or NULL if it can be or that is not known yet. */
const char *wyrm_export_view_get_refusal (WyrmExportView *self);
