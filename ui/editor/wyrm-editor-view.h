/* The body of the window: sprites and scenes, the sprite page, the colours and the status bar. */
#pragma once

#include "ui/window/wyrm-window.h"

#define WYRM_TYPE_EDITOR_VIEW (wyrm_editor_view_get_type ())
G_DECLARE_FINAL_TYPE (WyrmEditorView, wyrm_editor_view, WYRM, EDITOR_VIEW, GtkBox)

GtkWidget *wyrm_editor_view_new (WyrmWorkspace *workspace);

/* Makes a new editor view the window's body, and gives the window its commands. */
void wyrm_editor_view_attach (WyrmWindow *window);
