/* The live preview beside the canvas, and the way to the inspector and to Check.
 *
 * It emits "linked" (WyrmPreviewPane *) whenever the ROM or its problem has changed.
 */
#pragma once

#include "app/preview/wyrm-preview.h"

#include <adwaita.h>

#define WYRM_TYPE_PREVIEW_PANE (wyrm_preview_pane_get_type ())
G_DECLARE_FINAL_TYPE (WyrmPreviewPane, wyrm_preview_pane, WYRM, PREVIEW_PANE, AdwBin)

/* The ROM is linked when this returns. */
GtkWidget *wyrm_preview_pane_new (WyrmEditor *editor);

/* Shows the inspector, on a running game or with NULL on the document's ROM. */
void wyrm_preview_pane_inspect (WyrmPreviewPane *self, WyrmPreview *game);

/* The test ROM, or NULL if there is a problem or a scene is shown. A problem that comes with a ROM
 * is why Export would refuse it. Both last until "linked". problem may be NULL. */
const WyrmRom *wyrm_preview_pane_get_rom (WyrmPreviewPane *self, const GError **problem);
