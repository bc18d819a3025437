/* Redefines a swatch or the background, and so recolours everything that uses it. */
#pragma once

#include "app/workspace/wyrm-workspace.h"

#include <gtk/gtk.h>

/* An id of 0 is the background. The form starts on the value for one encoding. */
void wyrm_swatch_form_show (GtkWidget *parent, WyrmWorkspace *workspace, WyrmSwatchId id,
                            WyrmEncoding encoding);

/* For the swatch that the artist paints with, in the document's standard. */
void wyrm_swatch_form_show_ink (GtkWidget *parent, WyrmWorkspace *workspace);
