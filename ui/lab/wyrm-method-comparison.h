/* The four methods as moving pictures, side by side and in step. It starts paused and slow, so that
 * full-speed flicker comes only when the user asks for it. */
#pragma once

#include "app/lab/wyrm-lab-state.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_GALLERY (wyrm_gallery_get_type ())
G_DECLARE_FINAL_TYPE (WyrmGallery, wyrm_gallery, WYRM, GALLERY, GtkBox)

GtkWidget *wyrm_gallery_new (WyrmTrial *trial);
