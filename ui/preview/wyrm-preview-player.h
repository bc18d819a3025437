/* A preview's picture with its controls, keys and menu. It runs the preview while it is in view. */
#pragma once

#include "app/preview/wyrm-preview.h"
#include "ui/preview/wyrm-tv-view.h"

#define WYRM_TYPE_MONITOR (wyrm_monitor_get_type ())
G_DECLARE_FINAL_TYPE (WyrmMonitor, wyrm_monitor, WYRM, MONITOR, GtkBox)

/* label names the picture for screen readers. */
WyrmMonitor *wyrm_monitor_new (WyrmPreview *preview, const char *label);

WyrmTvView *wyrm_monitor_get_view (WyrmMonitor *self);

/* Lays a widget over the view, with the same coordinates. The pointer passes through it. */
void wyrm_monitor_add_overlay (WyrmMonitor *self, GtkWidget *widget);

/* Puts a section at the top of the menu. */
void wyrm_monitor_add_menu (WyrmMonitor *self, GMenuModel *section);
