/* The picture of a preview's twin, with the name of its standard. It runs while it is mapped. */
#pragma once

#include "app/preview/wyrm-preview.h"

#include <adwaita.h>

#define WYRM_TYPE_TWIN_VIEW (wyrm_twin_view_get_type ())
G_DECLARE_FINAL_TYPE (WyrmTwinView, wyrm_twin_view, WYRM, TWIN_VIEW, AdwBin)

GtkWidget *wyrm_twin_view_new (WyrmPreview *leader);
