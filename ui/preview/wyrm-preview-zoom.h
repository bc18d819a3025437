/* Enlarges a preview's picture, as the settings "preview-zoom" and "preview-follows" ask. The wheel
 * zooms, and a drag pans. */
#pragma once

#include "app/preview/wyrm-preview.h"
#include "ui/preview/wyrm-tv-view.h"

/* It lasts as long as the view. */
void wyrm_preview_zoom_attach (WyrmTvView *view, WyrmPreview *preview);
