/* A television picture: 4:3, sharp at any size, and centred in the room that it is given.
 *
 * Name it for screen readers with GTK_ACCESSIBLE_PROPERTY_LABEL.
 */
#pragma once

#include "app/preview/wyrm-preview.h"
#include "app/preview/wyrm-screen.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_TV_VIEW (wyrm_tv_view_get_type ())
G_DECLARE_FINAL_TYPE (WyrmTvView, wyrm_tv_view, WYRM, TV_VIEW, GtkWidget)

GtkWidget *wyrm_tv_view_new (void);

/* Shows the next TV frame: 160 TIA values for each row of the standard's picture. Show every
 * frame, also those between two repaints, since each leaves its afterglow. */
void wyrm_tv_view_show (WyrmTvView *self, const uint8_t *values, const WyrmPalette *palette,
                        WyrmTv tv, int blend);

/* The same, with the frame that a preview's console holds. */
void wyrm_tv_view_show_preview (WyrmTvView *self, WyrmPreview *preview, int blend);

/* Fills the picture with only these clocks and rows of the screen. */
void wyrm_tv_view_set_area (WyrmTvView *self, WyrmRect area);

/* Goes black. */
void wyrm_tv_view_clear (WyrmTvView *self);

/* The rectangle, in the widget's coordinates, of a box of clocks and rows. */
graphene_rect_t wyrm_tv_view_place (WyrmTvView *self, int clock, int row, int width, int height);

/* The pixel nearest to a point. Returns whether the point is on the picture. */
gboolean wyrm_tv_view_locate (WyrmTvView *self, double x, double y, int *clock, int *row);
