/* A preview's picture with its controls, keys and menu. It runs the preview while it is in view. */
#pragma once

#include "app/preview/wyrm-preview.h"
#include "ui/preview/wyrm-tv-view.h"

#define WYRM_TYPE_PREVIEW_PLAYER (wyrm_preview_player_get_type ())
G_DECLARE_FINAL_TYPE (WyrmPreviewPlayer, wyrm_preview_player, WYRM, PREVIEW_PLAYER, GtkBox)

/* label names the picture for screen readers. */
WyrmPreviewPlayer *wyrm_preview_player_new (WyrmPreview *preview, const char *label);

WyrmTvView *wyrm_preview_player_get_view (WyrmPreviewPlayer *self);

/* Lays a widget over the view, with the same coordinates. The pointer passes through it. */
void wyrm_preview_player_add_overlay (WyrmPreviewPlayer *self, GtkWidget *widget);

/* Puts a section at the top of the menu. */
void wyrm_preview_player_add_menu (WyrmPreviewPlayer *self, GMenuModel *section);

/* Puts a section under the choice of standards. */
void wyrm_preview_player_add_standards (WyrmPreviewPlayer *self, GMenuModel *section);

/* The box that holds the picture, for another to go beside it. */
GtkBox *wyrm_preview_player_get_pictures (WyrmPreviewPlayer *self);
