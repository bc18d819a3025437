/* A large preview in a window of its own, for looking into scanlines, playing any ROM and capturing
 * sprites. It has its own console, which starts as a copy of another preview's. */
#pragma once

#include "app/preview/wyrm-preview.h"

#include <adwaita.h>

#define WYRM_TYPE_INSPECTOR (wyrm_inspector_get_type ())
G_DECLARE_FINAL_TYPE (WyrmInspector, wyrm_inspector, WYRM, INSPECTOR, AdwWindow)

/* It goes when its parent does. */
WyrmInspector *wyrm_inspector_new (GtkWindow *parent, WyrmPreview *other);

/* Plays a ROM file, or says why it cannot. With NULL it does nothing. */
void wyrm_inspector_open (WyrmInspector *self, const char *path);

/* Asks for a ROM file, and passes it to chosen. */
void wyrm_inspector_choose_rom (GtkWidget *owner, void (*chosen) (gpointer, const char *));
