/* The status bar: what is under the pointer, what is wrong with the frame, and what it costs. */
#pragma once

#include "app/workspace/wyrm-workspace.h"
#include "ui/preview/wyrm-preview-pane.h"

#define WYRM_TYPE_STATUS (wyrm_status_get_type ())
G_DECLARE_FINAL_TYPE (WyrmStatus, wyrm_status, WYRM, STATUS, GtkBox)

/* The bytes are those of the exported tables, and the cycles those of the preview's ROM. */
GtkWidget *wyrm_status_new (WyrmWorkspace *workspace, WyrmPreviewPane *preview);
