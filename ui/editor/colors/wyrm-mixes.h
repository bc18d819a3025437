/* The colours that the ink's swatch makes when it flickers with each other swatch, or with the
 * background, as buttons that choose them. It shows only for a sprite of two fields. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

#define WYRM_TYPE_MIXES (wyrm_mixes_get_type ())
G_DECLARE_FINAL_TYPE (WyrmMixes, wyrm_mixes, WYRM, MIXES, GtkBox)

GtkWidget *wyrm_mixes_new (WyrmWorkspace *workspace);
