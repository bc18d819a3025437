/* Captures what is in a box on a preview's picture as a new sprite of the document.
 *
 * Its number fields are the box. It emits "box-changed" (WyrmCapturePanel *) when they change.
 */
#pragma once

#include "app/capture/wyrm-player-recording.h"
#include "app/preview/wyrm-preview.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_CAPTURE_PANEL (wyrm_capture_panel_get_type ())
G_DECLARE_FINAL_TYPE (WyrmCapturePanel, wyrm_capture_panel, WYRM, CAPTURE_PANEL, GtkBox)

/* preview must keep a trace. */
WyrmCapturePanel *wyrm_capture_panel_new (WyrmPreview *preview);

/* It has no width or no height until one is drawn. */
WyrmRect wyrm_capture_panel_get_box (WyrmCapturePanel *self);
void wyrm_capture_panel_set_box (WyrmCapturePanel *self, WyrmRect box);
