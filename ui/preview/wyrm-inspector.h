/* A large preview in a window of its own, for looking into scanlines and capturing sprites. */
#pragma once

#include "app/preview/wyrm-preview.h"

#include <adwaita.h>

#define WYRM_TYPE_INSPECTOR (wyrm_inspector_get_type ())
G_DECLARE_FINAL_TYPE (WyrmInspector, wyrm_inspector, WYRM, INSPECTOR, AdwWindow)

/* preview must keep a trace. It goes when its parent does. */
WyrmInspector *wyrm_inspector_new (GtkWindow *parent, WyrmPreview *preview);
