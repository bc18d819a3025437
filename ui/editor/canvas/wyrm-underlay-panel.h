/* The underlay's settings, in a small window that leaves the canvas usable. Its buttons use the
 * actions "underlay.*". It emits "changed" (WyrmUnderlayPanel *). */
#pragma once

#include <adwaita.h>

#define WYRM_TYPE_UNDERLAY_PANEL (wyrm_underlay_panel_get_type ())
G_DECLARE_FINAL_TYPE (WyrmUnderlayPanel, wyrm_underlay_panel, WYRM, UNDERLAY_PANEL, AdwWindow)

typedef enum {
  WYRM_UNDERLAY_OPACITY, /* per cent */
  WYRM_UNDERLAY_LEFT,    /* this and the next three are in clocks and rows */
  WYRM_UNDERLAY_TOP,
  WYRM_UNDERLAY_WIDTH,
  WYRM_UNDERLAY_HEIGHT,
  WYRM_UNDERLAY_COLUMNS, /* of frames in a sheet */
  WYRM_UNDERLAY_ROWS,
  WYRM_UNDERLAY_FIRST, /* the frame under the clip's first step, from 1 */
  WYRM_N_UNDERLAY_SETTINGS,
} WyrmUnderlaySetting;

double wyrm_underlay_panel_get (WyrmUnderlayPanel *self, WyrmUnderlaySetting setting);
void wyrm_underlay_panel_set (WyrmUnderlayPanel *self, WyrmUnderlaySetting setting, double value);

GtkProgressBar *wyrm_underlay_panel_get_progress (WyrmUnderlayPanel *self);
